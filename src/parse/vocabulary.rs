//! Every word that the exact grammar knows, in English, Spanish and Chinese.

use super::token::{Axis, Kind, Link, Role};

const WORDS: &[(Kind, &str)] = &[
    (Kind::Axis(Axis::X), "x 横坐标"),
    (Kind::Axis(Axis::Y), "y 纵坐标"),
    (Kind::Axis(Axis::Column), "c col column columna 列"),
    (Kind::Axis(Axis::Row), "r row fila renglón 行"),
    (Kind::Axis(Axis::File), "file"),
    (Kind::Axis(Axis::Rank), "rank"),
    (Kind::Extent(Axis::X), "w width wide cols columns files ancho anchura columnas 宽 宽度 列数"),
    (Kind::Extent(Axis::Y), "h height high tall rows ranks alto altura filas 高 高度 行数"),
    (Kind::Label(Role::Start), "from start source src desde inicio origen 从 起点"),
    (
        Kind::Label(Role::Target),
        "target end goal finish destination dest dst destino meta objetivo 终点 目标 目的地",
    ),
    (
        Kind::Label(Role::Wall),
        "blocked wall walls obstacle obstacles bloqueadas muro muros obstáculo obstáculos \
         obstaculos 障碍 障碍物 墙",
    ),
    (Kind::SizeLabel, "n m size board grid tablero tamaño 棋盘 大小 尺寸"),
    (Kind::Link(Link::To), "to through hasta 到 至"),
    (Kind::By, "by por 乘"),
    (Kind::Divider, "and 和 与"),
    (Kind::Nothing, "none null ninguno ninguna 无"),
    (Kind::Infinite, "infinite infinito 无限"),
    (Kind::Piece(1, 2), "knight caballo 马 骑士"),
    (Kind::Piece(1, 3), "camel camello 骆驼"),
    (Kind::Piece(2, 3), "zebra cebra 斑马"),
    (Kind::Piece(1, 4), "giraffe jirafa 长颈鹿"),
    (Kind::Piece(0, 1), "walker caminante 行者"),
    (Kind::Leaper, "leaper"),
    (Kind::Counting, "based indexed counting counted numbered contando numeradas"),
    (Kind::Output, "output salida 输出"),
    (Kind::Filler, "input entrada 输入 第 cost costs coste costes 代价"),
];

/// What may stand before the number of an item.
pub const COUNTERS: &str = "example case test question problem exercise task maze map \
     ejemplo caso pregunta problema ejercicio 示例 样例 例 问题 练习";

/// The columns of a table that are left out.
pub const NOTE_COLUMNS: &str =
    "id no index name label note notes comment nombre nota 序号 编号 名称 备注";

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub fn meaning(word: &str) -> Kind {
    WORDS.iter().find(|(_, words)| is_among(word, words)).map_or(Kind::Word, |&(kind, _)| kind)
}

/// The longest known word at the start of a text that is written without spaces.
pub fn first_word(text: &str) -> Option<&'static str> {
    let known = WORDS.iter().flat_map(|(_, words)| words.split(' '));
    known.filter(|word| text.starts_with(word)).max_by_key(|word| word.len())
}
