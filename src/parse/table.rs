//! A table under a heading: a row stays a row, and columns of notes are set aside.

use super::{
    input::{Parsed, Span},
    tokens::{Token, TokenKind, count, first_line},
};

struct Heading {
    /// What parts the cells. Without one, each token is a cell.
    delimiter: Option<u8>,
    columns: Vec<Column>,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Coordinate,
    /// Headed "id", "name" or nothing.
    Note,
    /// May hold remarks, but no numbers. Its known words are left for the grammar to judge.
    Other,
}

pub fn checked(plain: &str, mut tokens: &[Token]) -> Parsed<Vec<Token>> {
    let mut kept = Vec::with_capacity(tokens.len());
    let mut heading: Option<Heading> = None;
    while let Some((line, below)) = first_line(tokens) {
        tokens = below;
        let is_heading = count(line, TokenKind::is_axis) == 2
            && count(line, |kind| kind.is_value() || kind == TokenKind::Open) == 0;
        if is_heading {
            heading = Some(Heading::new(plain, line));
            kept.extend_from_slice(line);
        } else if let Some(heading) = &heading {
            heading.keep_row(plain, line, &mut kept)?;
        } else {
            kept.extend_from_slice(line);
        }
    }
    Ok(kept)
}

impl Heading {
    fn new(plain: &str, line: &[Token]) -> Self {
        let delimiter = b"|\t;,".iter().copied().find(|byte| text_of(plain, line).contains(byte));
        let mut columns = Vec::new();
        for (token, index) in cells(plain, line, delimiter) {
            columns.resize(columns.len().max(index + 1), Column::Note);
            match token.kind {
                TokenKind::X | TokenKind::Y | TokenKind::Width | TokenKind::Height => {
                    columns[index] = Column::Coordinate;
                }
                TokenKind::Note => {}
                _ if columns[index] == Column::Note => columns[index] = Column::Other,
                _ => {}
            }
        }
        // In "Walls: x y" only the last two words are cells.
        if delimiter.is_none() && columns.contains(&Column::Other) {
            columns = vec![Column::Coordinate; 2];
        }
        Self { delimiter, columns }
    }

    fn keep_row(&self, plain: &str, line: &[Token], kept: &mut Vec<Token>) -> Parsed<()> {
        let is_plain = |kind: TokenKind| {
            !matches!(kind, TokenKind::Open | TokenKind::Name) && !kind.is_link() && !kind.is_axis()
        };
        let has_notes = self.columns.iter().filter(|&&column| column == Column::Note).count()
            > usize::from(self.delimiter == Some(b'|'));
        if !has_notes
            && (count(line, is_plain) < line.len()
                || count(line, TokenKind::is_word) == 0 && count(line, TokenKind::is_number) == 0)
        {
            kept.extend_from_slice(line);
            return Ok(());
        }
        let delimiter = self.delimiter.filter(|byte| text_of(plain, line).contains(byte));
        let fault = || line[0].span.fault("parse-row");
        let mut filled = Vec::with_capacity(2);
        for (token, index) in cells(plain, line, delimiter) {
            match (self.columns.get(index), token.kind) {
                (Some(Column::Note), _) | (Some(Column::Other), TokenKind::Unknown) => continue,
                (Some(Column::Coordinate), TokenKind::Number) if !filled.contains(&index) => {
                    filled.push(index);
                }
                (Some(Column::Other), kind) if kind.is_word() => {}
                (_, kind) if kind.is_flaw() => return Err(token.fault()),
                _ => return Err(fault()),
            }
            kept.push(Token { is_spaced: true, ..*token });
        }
        kept.extend(line.last().filter(|token| token.kind == TokenKind::Break));
        if filled.len() == 2 { Ok(()) } else { Err(fault()) }
    }
}

/// The tokens in the cells of a line, each with its column.
fn cells<'a>(plain: &str, line: &'a [Token], delimiter: Option<u8>) -> Vec<(&'a Token, usize)> {
    let mut cells = Vec::with_capacity(line.len());
    let (mut at, mut column) = (start_of(plain, line), 0);
    for token in
        line.iter().filter(|token| !token.kind.is_separator() && token.kind != TokenKind::Break)
    {
        let passed = &plain.as_bytes()[at..token.span.start];
        column += passed.iter().filter(|&&byte| Some(byte) == delimiter).count();
        cells.push((token, if delimiter.is_some() { column } else { cells.len() }));
        at = token.span.start;
    }
    cells
}

fn start_of(plain: &str, line: &[Token]) -> usize {
    let before = &plain.as_bytes()[..line[0].span.start];
    before.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)
}

fn text_of<'a>(plain: &'a str, line: &[Token]) -> &'a [u8] {
    Span { start: line[0].span.start, end: line[line.len() - 1].span.start }.bytes(plain)
}
