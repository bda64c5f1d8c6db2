//! The words that mean something, in English, Spanish and Chinese.

use super::tokens::TokenKind;

/// A word that ends in `*` stands for every word that starts so.
const WORDS: [(TokenKind, &str); 25] = [
    (TokenKind::X, "x c col column file columna 列 横坐标"),
    (TokenKind::Y, "y r row rank fila renglón 行 纵坐标"),
    (
        TokenKind::Width,
        "w width wide across cols columns files ancho anchura columnas 宽 宽度 列数",
    ),
    (TokenKind::Height, "h height high tall deep rows ranks alto altura filas 高 高度 行数"),
    (
        TokenKind::Start,
        "start* source* src* origin* begin* initial inicio inicial origen 起点 起始 开始 出发",
    ),
    (
        TokenKind::Target,
        "target* end* dest* dst* goal* finish final fin meta objetivo llegada 终点 目标 目的地",
    ),
    (
        TokenKind::Blocked,
        "block* wall* obstacle* forbidden avoid* hole holes bloque* obstáculo* obstaculo* muro* \
         pared* prohibid* 障碍 障碍物 墙 阻挡 禁止",
    ),
    (TokenKind::Size, "n m size side board chessboard grid tablero tamaño 棋盘 大小 尺寸"),
    (TokenKind::Knight, "knight* caballo 马 骑士"),
    (TokenKind::From, "from desde 从"),
    (TokenKind::To, "to through thru till until reach hasta al hacia 到 至 到达"),
    (TokenKind::By, "by por 乘"),
    (TokenKind::Between, "between entre"),
    (TokenKind::And, "and 和 与"),
    (TokenKind::Nothing, "none null ninguno ninguna 无"),
    (TokenKind::Infinite, "infinite infinity ∞ infinito 无限"),
    (
        TokenKind::Piece,
        "camel zebra giraffe walker camello cebra jirafa caminante 骆驼 斑马 长颈鹿 行者",
    ),
    (TokenKind::Chessman, "king* queen* rook* bishop* pawn*"),
    (TokenKind::Counting, "based indexed indexing counting counted numbered contando 计数"),
    (
        TokenKind::Counter,
        "q ex example case test question problem exercise sheet task level part puzzle sample \
         homework map maze mapa ejemplo caso pregunta problema ejercicio hoja 示例 样例 例 题 问题 练习",
    ),
    (TokenKind::Note, "id no index name label note notes comment nombre nota 序号 编号 名称 备注"),
    (
        TokenKind::Doubt,
        "not except* excluding without but or minus negative left right up down above below \
         diagonal* every etc free open empty false allowed j excepto salvo sin menos libre* 不 除 负 或",
    ),
    (
        TokenKind::Filler,
        "a an the is are at on in of with for as it its that what how many find get go goes move \
         moves minimum fewest shortest number path route please then square squares cell cells \
         position pos point coordinate coordinates input chess standard new int matrix fen",
    ),
    (
        TokenKind::Filler,
        "el la las los un una de del en es son con casilla casillas posición entrada matriz",
    ),
    (TokenKind::Filler, "♘ ♞ 第 在 是 为 的 走 跳 格 格子 位置 坐标 输入 地图"),
];

/// The words, shelved by how they start.
pub struct Vocabulary([Vec<(&'static [u8], TokenKind)>; 64]);

impl Vocabulary {
    pub fn new() -> Self {
        let mut shelves = [const { Vec::new() }; 64];
        for (kind, words) in WORDS {
            for word in words.as_bytes().split(|&byte| byte == b' ') {
                shelves[shelf(word)].push((word, kind));
            }
        }
        Self(shelves)
    }

    /// What a word means, in any case.
    pub fn meaning(&self, word: &[u8]) -> Option<TokenKind> {
        let is_it = |known: &[u8]| match known {
            [stem @ .., b'*'] => starts_with(word, stem),
            _ => word.eq_ignore_ascii_case(known),
        };
        self.0[shelf(word)].iter().find(|(known, _)| is_it(known)).map(|&(_, kind)| kind)
    }

    /// The length and meaning of the longest word that starts a text written without spaces.
    pub fn first_word(&self, text: &[u8]) -> Option<(usize, TokenKind)> {
        let fitting = self.0[shelf(text)].iter().filter(|(known, _)| text.starts_with(known));
        fitting.map(|&(known, kind)| (known.len(), kind)).max_by_key(|&(length, _)| length)
    }

    /// The end and the axis of a label such as dx, sr, targetY or startRow.
    pub fn compound(&self, word: &[u8]) -> Option<(TokenKind, TokenKind)> {
        [3, 1].into_iter().find_map(|length| {
            let (stem, last) = word.split_at_checked(word.len().checked_sub(length)?)?;
            let axis =
                self.meaning(last).filter(|kind| matches!(kind, TokenKind::X | TokenKind::Y))?;
            let end = match stem {
                [b's' | b'S' | b'k' | b'K'] => TokenKind::Start,
                [b't' | b'T' | b'e' | b'E'] => TokenKind::Target,
                [b'd' | b'D'] => TokenKind::Filler,
                _ => self.meaning(stem).filter(|kind| {
                    stem.len() > 1 && (kind.is_role() || *kind == TokenKind::Filler)
                })?,
            };
            Some((end, axis))
        })
    }
}

/// The first letter; in Chinese, the last byte of the first character.
fn shelf(word: &[u8]) -> usize {
    match word {
        [0xe0..=0xff, _, byte, ..] | [byte, ..] => usize::from(byte.to_ascii_lowercase() % 64),
        [] => 0,
    }
}

pub fn starts_with(text: &[u8], word: &[u8]) -> bool {
    text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}
