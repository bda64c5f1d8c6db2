//! A chess position in Forsyth–Edwards Labels. A knight starts; the other pieces are in the way.

use super::{
    grid::{Cell, Grid},
    input::{Fault, Parsed, Span},
};

/// The characters of each field after the pieces: turn, castling, en passant and two counters.
const FIELDS: [&[u8]; 5] = [b"wb", b"-KQkq", b"-abcdefgh36", b"0123456789", b"0123456789"];

/// The FEN in a part of the text, if there is one.
pub fn find(plain: &str, part: Span) -> Parsed<Option<Grid>> {
    if !part.bytes(plain).contains(&b'/') {
        return Ok(None);
    }
    let mut start = part.start;
    for word in
        part.of(plain).as_bytes().split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'/')
    {
        let ranks = || word.split(|&byte| byte == b'/');
        // Slashes also part the squares of a list, as in "b1/b2/b3" and "1/2/3/4".
        let is_fen = word.len() >= 11
            && ranks().count() >= 6
            && ranks().any(|rank| {
                rank == b"8" || rank.iter().any(|byte| b"nN".contains(byte)) && rank.len() > 2
            })
            && (word.iter().any(u8::is_ascii_alphabetic) || ranks().all(|rank| rank == b"8"));
        if is_fen {
            let mut rows = Vec::new();
            for rank in ranks() {
                let span = Span { start, end: start + rank.len() };
                rows.push((
                    span,
                    cells(rank)
                        .filter(|cells| cells.len() == 8)
                        .ok_or_else(|| span.fault("parse-fen"))?,
                ));
                start = span.end + 1;
            }
            if rows.len() != 8 {
                return Err(Fault::whole("parse-fen-ranks", rows.len()));
            }
            let mut grid = Grid { is_fen: true, ..Grid::new(&rows)? };
            grid.span.end = end_of_fields(&plain.as_bytes()[..part.end], grid.span.end);
            return Ok(Some(grid));
        }
        start += word.len() + 1;
    }
    Ok(None)
}

fn cells(rank: &[u8]) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    for byte in rank {
        match byte.to_ascii_lowercase() {
            b'1'..=b'8' => cells.resize(cells.len() + usize::from(byte - b'0'), Cell::Free),
            b'n' => cells.push(Cell::Start),
            b'p' | b'b' | b'r' | b'q' | b'k' => cells.push(Cell::Wall),
            _ => return None,
        }
    }
    Some(cells)
}

fn end_of_fields(text: &[u8], mut end: usize) -> usize {
    for allowed in FIELDS {
        let start =
            end + text[end..].iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
        let is_in_field = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'-';
        let field = &text[start..start + text[start..].iter().take_while(is_in_field).count()];
        if field.is_empty() || !field.iter().all(|byte| allowed.contains(byte)) {
            break;
        }
        end = start + field.len();
    }
    end
}
