//! The words that mean something, in English, Spanish and Chinese.

use std::sync::LazyLock;

use super::{
    Role,
    tokens::{Axis, Kind},
};

/// A word that ends in `*` stands for every word that starts so.
const WORDS: &[(Kind, &str)] = &[
    (Kind::Axis(Axis::X), "x file 横坐标"),
    (Kind::Axis(Axis::Y), "y rank 纵坐标"),
    (Kind::Axis(Axis::Column), "c col column columna 列"),
    (Kind::Axis(Axis::Row), "r row fila renglón 行"),
    (
        Kind::Axis(Axis::Width),
        "w width wide across cols columns files ancho anchura columnas 宽 宽度 列数",
    ),
    (Kind::Axis(Axis::Height), "h height high tall deep rows ranks alto altura filas 高 高度 行数"),
    (
        Kind::Start,
        "start* source* src* origin* begin* initial inicio inicial origen 起点 起始 开始 出发",
    ),
    (
        Kind::Target,
        "target* end* dest* dst* goal* finish final fin meta objetivo llegada 终点 目标 目的地",
    ),
    (
        Kind::Blocked,
        "block* wall* obstacle* forbidden avoid* hole holes bloque* obstáculo* obstaculo* muro* \
         pared* prohibid* 障碍 障碍物 墙 阻挡 禁止",
    ),
    (Kind::Size, "n m size side board chessboard grid tablero tamaño 棋盘 大小 尺寸"),
    (Kind::Knight, "knight* caballo 马 骑士"),
    (Kind::From, "from desde 从"),
    (Kind::To, "to through thru till until reach hasta al hacia 到 至 到达"),
    (Kind::By, "by por 乘"),
    (Kind::Between, "between entre"),
    (Kind::Comma, "、"),
    (Kind::And, "and 和 与"),
    (Kind::Nothing, "none null ninguno ninguna 无"),
    (Kind::Infinite, "infinite infinity ∞ infinito 无限"),
    (
        Kind::Piece,
        "camel zebra giraffe walker camello cebra jirafa caminante 骆驼 斑马 长颈鹿 行者",
    ),
    (Kind::Chessman, "king* queen* rook* bishop* pawn*"),
    (Kind::Counting, "based indexed indexing counting counted numbered contando 计数"),
    (
        Kind::Counter,
        "q ex example case test question problem exercise sheet task level part puzzle sample \
         homework map maze mapa ejemplo caso pregunta problema ejercicio hoja 示例 样例 例 题 问题 练习",
    ),
    (Kind::Note, "id no index name label note notes comment nombre nota 序号 编号 名称 备注"),
    (
        Kind::Doubt,
        "not except* excluding without but or minus negative left right up down above below \
         diagonal* every etc free open empty false allowed j excepto salvo sin menos libre* 不 除 负 或",
    ),
    (
        Kind::Filler,
        "a an the is are at on in of square squares cell cells position pos point coordinate \
         coordinates input chess standard new int matrix fen minknightmoves el la las los un una de \
         del en es son casilla casillas posición entrada matriz ♘ ♞ 第 在 是 为 的 格 格子 位置 坐标 输入 地图",
    ),
    (
        Kind::Prose,
        "with for as it its that what how many find get go goes move moves minimum fewest shortest \
         number path route please then con 走 跳",
    ),
];

/// What a word suggests of the squares beside it, by how it starts. A cue only guides a guess.
const CUES: [(Role, &str); 5] = [
    (
        Role::Wall,
        "mine trap rock stone pit lava water bomb barrier occup taken remov closed broken guard enem \
         danger cannot t never not without except keeping limits mina trampa roca piedra ocupad evit sin \
         雷 陷阱 石 不 避",
    ),
    (
        Role::Start,
        "stands sits placed located home player robot horse parte sale empie comien 位于",
    ),
    (Role::Target, "arriv exit treasure captur take want lleg alcanz salida tesoro 抵达 出口"),
    (Role::Piece, "moves jumps leap offset salt movimiento 走法"),
    (Role::Ignore, "free floor open empty safe false total subtotal sum libre suelo 空 合计 总计"),
];

static KNOWN: LazyLock<Vec<(&str, Kind)>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|&(kind, words)| words.split(' ').map(move |word| (word, kind))).collect()
});

/// What a word means, in any case.
pub fn meaning(word: &str) -> Option<Kind> {
    let is_it = |known: &str| match known.strip_suffix('*') {
        Some(stem) => starts_with(word, stem),
        None => word.eq_ignore_ascii_case(known),
    };
    KNOWN.iter().find(|(known, _)| is_it(known)).map(|&(_, kind)| kind)
}

/// The longest word that starts a text written without spaces, and its meaning.
pub fn first_word(text: &str) -> Option<(&str, Kind)> {
    let fitting = KNOWN.iter().filter(|(known, _)| text.starts_with(known));
    fitting.max_by_key(|(known, _)| known.len()).copied()
}

/// The end and the axis of a label such as dx, sr, targetY or startRow.
pub fn compound(word: &str) -> Option<(Kind, Kind)> {
    [3, 1].into_iter().find_map(|length| {
        let (stem, last) = word.split_at_checked(word.len().checked_sub(length)?)?;
        let axis = meaning(last).filter(|kind| kind.is_axis() && !kind.is_extent())?;
        let end = match stem {
            "s" | "S" | "k" | "K" => Kind::Start,
            "t" | "T" | "e" | "E" => Kind::Target,
            "d" | "D" => Kind::Filler,
            _ => {
                meaning(stem).filter(|end| stem.len() > 1 && (end.is_role() || end.is_filler()))?
            }
        };
        Some((end, axis))
    })
}

/// A stem of three letters or fewer must be the whole word. Chinese may be anywhere in one.
pub fn cue(word: &str) -> Option<Role> {
    let is_it = |stem: &str| match stem.len() {
        _ if !stem.is_ascii() => word.contains(stem),
        ..=3 => word.trim_end_matches('s').eq_ignore_ascii_case(stem),
        _ => starts_with(word, stem),
    };
    CUES.iter().find(|(_, stems)| stems.split(' ').any(is_it)).map(|&(role, _)| role)
}

pub fn starts_with(text: &str, word: &str) -> bool {
    text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}
