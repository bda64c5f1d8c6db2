//! What a word suggests of the squares beside it. A cue only guides a guess that a person checks.

use crate::parse::token::{Kind, Link, Role, Token};

/// Words are matched by how they start, unless they have three letters or fewer.
const CUES: [(Role, &str); 4] = [
    (
        Role::Wall,
        "block wall obstac forbid avoid hole mine trap rock stone pit lava water bomb barrier occup \
         taken remov closed broken guard enem danger cannot t never not without except keeping limits \
         bloque muro pared prohibid mina trampa roca piedra ocupad evit sin 雷 陷阱 石 不 避 禁 阻",
    ),
    (
        Role::Start,
        "start begin initial origin stands sits placed located home player robot horse s k \
         inici parte sale empie comien 位于 起始 初始 开始 出发",
    ),
    (
        Role::Target,
        "target dest reach until arriv final end exit treasure captur take want e \
         hacia lleg alcanz tesoro 抵达 出口",
    ),
    (Role::Ignore, "free floor open empty safe libre suelo"),
];

/// Other pieces are in the way, unless a word says more.
const CHESSMEN: &str = "king queen rook bishop pawn";
pub const CHESS: &str = "chess ajedrez 象棋";
/// Before a colon, these give a leaper's legs.
pub const JUMPS: &str = "moves jumps leap offset salt movimiento 走法";
/// After these, a sentence says what the squares before them are.
pub const COPULAS: &str = "is are has have está están 是 为";
pub const ALTERNATIVES: &str = "or nor o ni 或";

/// Chinese may be anywhere in a word, since it has no spaces.
pub fn is_like(word: &str, stems: &str) -> bool {
    stems.split(' ').any(|stem| match stem.len() {
        _ if stem >= "一" => word.contains(stem),
        ..=3 => {
            [word, word.trim_end_matches('s')].iter().any(|word| word.eq_ignore_ascii_case(stem))
        }
        length => word.get(..length).is_some_and(|start| start.eq_ignore_ascii_case(stem)),
    })
}

/// The role that a token suggests, and how strongly. "Cannot go to c3" is a wall, and "take the
/// rook on c3" is not.
pub fn cue(text: &str, token: &Token) -> Option<(u8, Role)> {
    let word = token.span.of(text);
    let role = match token.kind {
        Kind::Piece(..) => return Some((0, Role::Start)),
        Kind::Word if is_like(word, CHESSMEN) => return Some((0, Role::Wall)),
        // The t of "tx = 5" is no "can't".
        Kind::Word if word == "t" && !text[..token.span.start].ends_with('\'') => Role::Target,
        Kind::Word => CUES.iter().find(|(_, stems)| is_like(word, stems))?.0,
        Kind::Label(role) => role,
        Kind::Link(Link::To) => Role::Target,
        Kind::Link(Link::Back) => Role::Start,
        _ => return None,
    };
    Some((1 + u8::from(role == Role::Wall), role))
}
