//! Squares as the rows of a table, under a line that names the columns.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{
    lexer,
    phrases::phrases,
    text::Span,
    token::{Axis, Kind, Role, Token},
    vocabulary::{NOTE_COLUMNS, is_among, meaning},
};

/// How far down a text the line of names is looked for.
const MAX_TITLE_LINES: usize = 20;
const COST_COLUMN: &str = "cost costs coste costes 代价";
/// What a cell says of a row that is no wall.
const FLOOR: &str = "floor free open empty safe false no total sum libre suelo 空 合计 总计";

struct Columns<'a> {
    delimiter: char,
    names: Vec<&'a str>,
    /// The two that hold a square, and the axis of the first.
    square: ([usize; 2], Axis),
}

/// The phrases of a text that has a table. One that `has_costs` needs a column for them.
pub fn table(text: &str, has_costs: bool) -> Option<Vec<Token>> {
    let mut lines = text.lines().take(MAX_TITLE_LINES);
    let (header, columns) =
        lines.find_map(|line| Some((Span::within(text, line), columns(line)?)))?;
    let body = &text[header.end..];
    if body.trim_ascii_start().starts_with(['(', '[']) {
        return None;
    }
    let cost = columns.names.iter().position(|name| has_costs && is_among(name, COST_COLUMN));
    if has_costs && cost.is_none() {
        return None;
    }
    let mut tokens = phrases(text, &text[..header.start], has_costs);
    for (at, name) in columns.names.iter().enumerate() {
        let is_read = columns.square.0.contains(&at) || cost == Some(at);
        if !is_read && !name.is_empty() && !is_among(name, NOTE_COLUMNS) {
            tokens
                .push(Token { kind: Kind::Flaw("parse-unknown"), span: Span::within(text, name) });
        }
    }
    for_each_row(body, columns.delimiter, |cells| {
        // Empty rows, and the rule under Markdown's header, hold nothing.
        if cells.iter().any(|cell| !cell.trim_matches(['-', ':']).is_empty()) {
            let row = columns.read(text, cells);
            tokens.push(row);
            if let Some(cost) = cost.and_then(|at| number(text, cells.get(at)?)) {
                tokens.push(Token { kind: Kind::Cost(cost), ..row });
            }
            tokens.push(Token { kind: Kind::Break, ..row });
        }
    });
    Some(tokens)
}

fn columns(line: &str) -> Option<Columns<'_>> {
    let delimiter =
        ['\t', ';', '|', ',', ' '].into_iter().find(|&c| line.trim_ascii().contains(c))?;
    let names = line.split(delimiter).filter(|name| delimiter != ' ' || !name.is_empty());
    let names: Vec<_> = names.map(bare).take(100).collect();
    let mut columns = names.iter().enumerate().filter_map(|(at, name)| match meaning(name) {
        Kind::Axis(axis) => Some((at, axis)),
        _ => None,
    });
    let ((first, axis), (second, across)) = columns.next().zip(columns.next())?;
    // A sentence may name both axes too, but has numbers, signs or unknown words around them.
    let is_name = |name: &&str| match delimiter {
        ' ' => meaning(name) != Kind::Word || is_among(name, NOTE_COLUMNS),
        _ => !name.starts_with(|c: char| c.is_ascii_digit()),
    };
    let is_header = axis.is_vertical() != across.is_vertical() && names.iter().all(is_name);
    is_header.then_some(Columns { delimiter, names, square: ([first, second], axis) })
}

impl Columns<'_> {
    fn read(&self, text: &str, cells: &[&str]) -> Token {
        let span_of = |first: usize, last: usize| {
            Span::within(text, cells[first]).through(Span::within(text, cells[last]))
        };
        let number = |at: usize| number(text, cells.get(at)?);
        let ([first, second], axis) = self.square;
        // A quote that is never closed has swallowed the rows below it.
        let is_unclosed = |cell: &&str| {
            cell.contains('\n') && !text[Span::within(text, cell).end..].contains('"')
        };
        let fits = cells.iter().skip(self.names.len()).all(|cell| cell.is_empty())
            && !cells.iter().any(is_unclosed);
        let (Some(a), Some(b), true) = (number(first), number(second), fits) else {
            return Token { kind: Kind::Broken("parse-row"), span: span_of(0, cells.len() - 1) };
        };
        let role = cells.iter().zip(&self.names).find_map(|(&cell, name)| match meaning(cell) {
            Kind::Label(role) if role.is_end() => Some(role),
            _ if cell == "0" && meaning(name) == Kind::Label(Role::Wall) => Some(Role::Ignore),
            _ => is_among(cell, FLOOR).then_some(Role::Ignore),
        });
        let written = axis.square(a, b);
        let kind = role.map_or(Kind::Square(written), |role| Kind::Row(written, role));
        Token { kind, span: span_of(first, second) }
    }
}

fn number(text: &str, cell: &str) -> Option<i32> {
    match lexer::tokens(text, cell, false)[..] {
        [Token { kind: Kind::Number(value), .. }] => Some(value),
        _ => None,
    }
}

/// Reads CSV, in which a quoted cell may hold the delimiter and line breaks.
fn for_each_row<'a>(mut rest: &'a str, delimiter: char, mut take: impl FnMut(&[&'a str])) {
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut cells, mut unquoted, mut length) = (Vec::new(), [0; 256], 0);
    loop {
        let (result, read, _) = reader.read_field(&rest.as_bytes()[length..], &mut unquoted);
        length += read;
        match result {
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::End => return,
            ReadFieldResult::Field { record_end } => {
                // The end goes first, so that an empty cell stays on its own line.
                let cell =
                    rest[..length].strip_suffix([delimiter, '\n']).unwrap_or(&rest[..length]);
                let cell = bare(cell.trim_start_matches('\n'));
                (rest, length) = (&rest[length..], 0);
                cells.extend((delimiter != ' ' || !cell.is_empty()).then_some(cell));
                if record_end {
                    take(&std::mem::take(&mut cells));
                }
            }
        }
    }
}

fn bare(cell: &str) -> &str {
    cell.trim_matches(lexer::is_decoration)
}
