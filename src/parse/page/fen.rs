//! A chess position in Forsyth–Edwards Notation. A knight starts; the other pieces are in the way.

use super::grid::{Grid, Row};
use crate::parse::input::{Fault, Parsed, Span};

/// The characters of each field after the pieces: turn, castling, en passant and two counters.
const FIELDS: [&str; 5] = ["wb", "-KQkq", "-abcdefgh36", "0123456789", "0123456789"];

/// The FEN in a text, if there is one.
pub fn find(plain: &str) -> Parsed<Option<Grid>> {
    let mut words = plain.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
    let Some(pieces) = words.find(|word| is_fen(word)) else { return Ok(None) };
    let rows: Vec<_> = pieces.split('/').map(|rank| row(plain, rank)).collect::<Parsed<_>>()?;
    if rows.len() != 8 {
        return Err(Fault::whole("parse-fen-ranks", rows.len()));
    }
    let mut grid = Grid::new(rows)?;
    grid.is_fen = true;
    let words = plain[grid.span.end..].split([' ', '\t', '"', '\n', '.', ',']);
    let is_field = |(word, allowed): &(&str, &str)| word.chars().all(|c| allowed.contains(c));
    if let Some((last, _)) =
        words.filter(|word| !word.is_empty()).zip(FIELDS).take_while(is_field).last()
    {
        grid.span.end = Span::within(plain, last).end;
    }
    Ok(Some(grid))
}

/// Slashes also part the squares of a list, as in "b1/b2/b3" and "1/2/3/4".
fn is_fen(word: &str) -> bool {
    let ranks = || word.split('/');
    word.len() >= 11
        && ranks().count() >= 6
        && ranks().any(|rank| rank == "8" || rank.contains(['n', 'N']) && rank.len() > 2)
        && (word.contains(char::is_alphabetic) || ranks().all(|rank| rank == "8"))
}

fn row(plain: &str, rank: &str) -> Parsed<Row> {
    let (span, mut cells) = (Span::within(plain, rank), Vec::new());
    for byte in rank.bytes() {
        match byte.to_ascii_lowercase() {
            b'1'..=b'8' => cells.resize(cells.len() + usize::from(byte - b'0'), '.'),
            b'n' => cells.push('N'),
            b'p' | b'b' | b'r' | b'q' | b'k' => cells.push('#'),
            _ => return Err(span.fault("parse-fen")),
        }
    }
    if cells.len() == 8 { Ok((span, cells)) } else { Err(span.fault("parse-fen")) }
}
