//! A board drawn in characters: a map, or a matrix of 0 and 1. The first row is on top.

use super::input::{Fault, Parsed, Span};
use crate::{Square, board::problem::MAX_BLOCKED};

#[derive(Default)]
pub struct Grid {
    /// Where it is in the text.
    pub span: Span,
    pub size: (i32, i32),
    pub walls: Vec<Square>,
    pub starts: Vec<Square>,
    pub targets: Vec<Square>,
    /// In a FEN, the knights that do not start are in the way, and numbers are x and y. Beside
    /// other grids they are a row from the top and a column.
    pub is_fen: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Free,
    Wall,
    Start,
    Target,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// S.#T
    Map,
    /// 0 1 0
    Matrix,
    /// 010
    Packed,
}

impl Grid {
    /// `rows` are from the top, each with its place in the text.
    pub fn new(rows: &[(Span, Vec<Cell>)]) -> Parsed<Self> {
        let (width, height) = (rows[0].1.len(), rows.len());
        let span = rows[0].0.through(rows[height - 1].0);
        let mut grid = Self { span, size: (width as i32, height as i32), ..Self::default() };
        for ((span, cells), y) in rows.iter().zip((0..height as i32).rev()) {
            if cells.len() != width {
                return Err(span.counted("parse-ragged", width));
            }
            for (cell, x) in cells.iter().zip(0..) {
                match cell {
                    Cell::Free => {}
                    Cell::Wall => grid.walls.push(Square::new(x, y)),
                    Cell::Start => grid.starts.push(Square::new(x, y)),
                    Cell::Target => grid.targets.push(Square::new(x, y)),
                }
            }
        }
        if grid.walls.len() > MAX_BLOCKED {
            return Err(Fault::whole("parse-too-many", MAX_BLOCKED));
        }
        Ok(grid)
    }
}

/// The map or matrix in a part of the text, if there is one.
pub fn find(plain: &str, part: Span) -> Parsed<Option<Grid>> {
    let is_row_end = |byte: &u8| matches!(byte, b'\n' | b'[' | b']' | b'{' | b'}' | b':' | b'=');
    let mut pieces = Vec::new();
    split(plain, part, is_row_end, &mut pieces);
    for style in [Style::Map, Style::Matrix, Style::Packed] {
        // After a label, packed digits are a number.
        let is_row = |piece: &Span| {
            let follows_label =
                matches!(plain.as_bytes().get(piece.start.wrapping_sub(1)), Some(b':' | b'='));
            !(style == Style::Packed && follows_label) && style.cells(piece.of(plain)).is_some()
        };
        let is_sure =
            |piece: &Span| is_row(piece) && (style != Style::Map || has_ground(piece.of(plain)));
        let Some(mut first) = pieces.iter().position(is_sure) else { continue };
        let mut last = pieces.iter().rposition(is_sure).unwrap_or(first);
        // A row of letters alone, such as SXXT, counts where it touches the others.
        first -= pieces[..first].iter().rev().take_while(|piece| is_row(piece)).count();
        last += pieces[last + 1..].iter().take_while(|piece| is_row(piece)).count();
        let mut spans = pieces[first..=last].to_vec();
        if style == Style::Map && first == last {
            // Rows on one line: "S.# ..T" or ["S.#", "..T"].
            let mut words = Vec::new();
            split(plain, spans[0], |&byte| is_padding(byte), &mut words);
            if words.iter().all(|word| word.end - word.start > 1) {
                spans = words;
            }
        }
        let found = spans.iter().filter(|span| is_row(span)).count();
        let cells = style.cells(spans[0].of(plain)).unwrap_or_default();
        let is_strip = cells.contains(&Cell::Start)
            && cells.contains(&Cell::Target)
            && cells.contains(&Cell::Free);
        if found < 2 + usize::from(style == Style::Packed) && !is_strip {
            continue;
        }
        let mut rows = Vec::new();
        for span in spans {
            rows.push((span, style.cells(span.of(plain)).ok_or_else(|| span.fault("parse-cell"))?));
        }
        // A first or last row with a slip in it must not pass for a title, or for the ends.
        let is_sized =
            pieces[..first].iter().any(|piece| piece.of(plain).bytes().any(|b| b.is_ascii_digit()));
        let below = pieces.get(last + 1).filter(|_| style == Style::Map || !is_sized);
        for piece in [pieces.get(first.wrapping_sub(1)), below].into_iter().flatten() {
            if style.resembles_row(piece.of(plain), cells.len()) {
                return Err(piece.fault("parse-cell"));
            }
        }
        return Grid::new(&rows).map(Some);
    }
    Ok(None)
}

/// Adds the pieces between the ends, but for those that are only padding or a rule.
fn split(plain: &str, part: Span, is_end: fn(&u8) -> bool, pieces: &mut Vec<Span>) {
    let mut start = part.start;
    for piece in part.bytes(plain).split(is_end) {
        if !piece.iter().all(|&byte| is_padding(byte) || byte == b'-' || byte == b'+') {
            pieces.push(Span { start, end: start + piece.len() });
        }
        start += piece.len() + 1;
    }
}

impl Style {
    fn cells(self, row: &str) -> Option<Vec<Cell>> {
        let mut cells = Vec::new();
        if self == Self::Map {
            for c in row.chars().filter(|&c| !c.is_ascii() || !is_padding(c as u8)) {
                // Without ground between them, small letters are a word.
                cells
                    .push(map_cell(c).or_else(|| {
                        map_cell(c.to_ascii_uppercase()).filter(|_| has_ground(row))
                    })?);
            }
            return Some(cells).filter(|cells| cells.len() >= 2);
        }
        for word in row.as_bytes().split(|&byte| is_padding(byte)).filter(|word| !word.is_empty()) {
            match word {
                _ if self == Self::Packed && !cells.is_empty() => return None,
                _ if self == Self::Packed => {
                    for &digit in word {
                        cells.push(bit(&[digit])?);
                    }
                }
                _ => cells.push(bit(word)?),
            }
        }
        // Rows of two are squares.
        Some(cells).filter(|cells| cells.len() >= 3)
    }

    fn resembles_row(self, text: &str, width: usize) -> bool {
        let (mut length, mut cells, mut digits) = (0, 0, 0);
        for c in text.chars().filter(|&c| !c.is_ascii() || !is_padding(c as u8)) {
            length += 1;
            digits += usize::from(c.is_ascii_digit());
            cells += usize::from(if self == Self::Map {
                map_cell(c).is_some()
            } else {
                matches!(c, '0' | '1')
            });
        }
        match self {
            Self::Map if length == width => text.contains('.') || 2 * cells > width,
            Self::Map => has_ground(text) && cells >= width,
            _ => length == width && 2 * cells >= width && digits + 1 >= width,
        }
    }
}

fn map_cell(c: char) -> Option<Cell> {
    match c {
        '.' => Some(Cell::Free),
        '#' | '*' | 'X' => Some(Cell::Wall),
        'K' | 'N' | 'S' | '♘' | '♞' => Some(Cell::Start),
        'T' | 'H' | 'E' | 'G' => Some(Cell::Target),
        _ => None,
    }
}

fn bit(word: &[u8]) -> Option<Cell> {
    match word {
        b"0" | b"false" | b"False" => Some(Cell::Free),
        b"1" | b"true" | b"True" => Some(Cell::Wall),
        _ => None,
    }
}

fn has_ground(row: &str) -> bool {
    row.bytes().any(|byte| matches!(byte, b'.' | b'#' | b'*'))
}

fn is_padding(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\'' | b'|' | b'/')
}
