//! A table under a heading: a row stays a row, and columns of notes are set aside.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{
    Mode, Role,
    input::Span,
    tokens::{Kind, Token, count, has, lines},
};

/// A record's tokens, whole and by cell.
struct Row<'a> {
    tokens: &'a [Token],
    cells: Vec<&'a [Token]>,
}

pub fn is_heading(line: &[Token]) -> bool {
    count(line, Kind::is_axis) == 2 && count(line, Kind::is_value) == 0
}

pub fn starts_table(line: &[Token]) -> bool {
    is_heading(line) && !has(line, Kind::Open)
}

/// The tokens, with each row of a table cut down to what it says of its square.
pub fn without_notes(plain: &str, tokens: &[Token], mode: Mode) -> Vec<Token> {
    let lines: Vec<_> = lines(tokens).collect();
    let mut kept = Vec::with_capacity(tokens.len());
    for section in lines.chunk_by(|_, next| !starts_table(next)) {
        let tokens = section.concat();
        let rows = if starts_table(section[0]) { rows(plain, &tokens) } else { Vec::new() };
        let [heading, rows @ ..] = &rows[..] else {
            kept.extend(tokens);
            continue;
        };
        kept.extend(
            section[0].iter().filter(|token| token.kind < Kind::Prose || token.kind == Kind::Doubt),
        );
        kept.extend(rows.iter().flat_map(|row| row.content(plain, heading, &rows[0], mode)));
    }
    kept
}

impl Row<'_> {
    /// The words that bear on the row's square, and then its two numbers.
    fn content(&self, plain: &str, heading: &Row, first: &Row, mode: Mode) -> Vec<Token> {
        let (mut words, mut numbers) = (Vec::new(), Vec::new());
        for (at, &cell) in self.cells.iter().enumerate() {
            let name = heading.cells.get(at);
            if name.is_some_and(|name| count(name, Kind::is_axis) > 0) {
                numbers.push(cell);
                continue;
            }
            // Under "type", unlike under "note", a cell may say that its row is no wall.
            let is_note = name.is_some_and(|name| name.iter().all(|word| word.kind == Kind::Note));
            let spelt = |cell: &[Token]| cell.first().map(|word| word.span.of(plain));
            let varies =
                mode.is_page && first.cells.get(at).is_none_or(|&top| spelt(top) != spelt(cell));
            let remark = |&token: &Token| match (token.kind, token.cue()) {
                (Kind::Start | Kind::Target, _) | (_, Some(Role::Ignore))
                    if !is_note || cell.len() == 1 =>
                {
                    Some(token)
                }
                (_, Some(_)) if !mode.is_list => Some(token),
                _ if is_note => None,
                (kind, _)
                    if kind < Kind::Break || kind == Kind::Doubt || says_no(plain, &token) =>
                {
                    let hint = says_no(plain, &token).then_some(Role::Ignore);
                    Some(Token { kind: Kind::Doubt, hint, ..token })
                }
                _ => varies.then_some(Token { kind: Kind::Unknown, ..token }),
            };
            words.extend(cell.iter().filter_map(remark));
        }
        let has_notes =
            heading.cells.iter().any(|name| !name.is_empty() && count(name, Kind::is_axis) == 0);
        let is_worked =
            |kind: Kind| kind.is_link() || matches!(kind, Kind::Open | Kind::Name | Kind::Axis(_));
        let is_remarked =
            self.cells.len() != heading.cells.len() && count(self.tokens, Kind::is_word) > 0;
        let is_free_form =
            self.cells.len() == 1 || is_remarked || count(self.tokens, is_worked) > 0;
        match numbers[..] {
            [&[a], &[b]]
                if a.kind.is_number()
                    && b.kind.is_number()
                    && (has_notes || self.cells.len() <= heading.cells.len()) =>
            {
                [words, vec![a, b, Token::new(Kind::Break, b.span)]].concat()
            }
            // "(2, 1) to (2, 5)" is left to the grammar.
            _ if is_free_form && !has_notes || count(self.tokens, Kind::is_value) == 0 => {
                self.tokens.to_vec()
            }
            _ => vec![Token::new(Kind::Flaw("parse-row"), self.tokens[0].span)],
        }
    }
}

fn says_no(plain: &str, word: &Token) -> bool {
    ["0", "no", "否"].iter().any(|no| word.span.of(plain).eq_ignore_ascii_case(no))
}

/// The records of a table, whose heading shows what parts the cells.
fn rows<'a>(plain: &str, tokens: &'a [Token]) -> Vec<Row<'a>> {
    let line = plain[..tokens[0].span.start].rfind('\n').map_or(0, |end| end + 1);
    let heading = plain[line..].lines().next().unwrap_or_default();
    let delimiter = "|\t;,".chars().find(|&c| heading.contains(c));
    // In "Walls: x y" only the last two words are cells.
    let first = tokens.iter().find(|token| token.kind.is_axis() || token.kind == Kind::Note);
    let mut at = first.filter(|_| delimiter.is_none()).map_or(line, |first| first.span.start);
    let last = tokens[tokens.len() - 1].span.start;
    let text =
        &plain.as_bytes()[..plain[last..].find('\n').map_or(plain.len(), |end| last + end + 1)];
    // A quote that the heading leaves open is around the whole table.
    let has_quoting = heading.matches('"').count().is_multiple_of(2);
    let mut reader =
        ReaderBuilder::new().delimiter(delimiter.unwrap_or(' ') as u8).quoting(has_quoting).build();
    let mut unquoted = vec![0; text.len() - at + 1];
    let before = |place| tokens.partition_point(|token| token.span.start < place);

    let (mut rows, mut cells, mut start) = (Vec::new(), Vec::new(), at);
    loop {
        let (result, length, _) = reader.read_field(&text[at..], &mut unquoted);
        let field = Span { start: at, end: at + length };
        let is_padding = |token: &Token| {
            matches!(token.kind, Kind::Break | Kind::Stop) || token.kind.is_separator()
        };
        let inside = &tokens[before(field.start)..before(field.end)];
        let cell = &inside
            [..inside.iter().rposition(|token| !is_padding(token)).map_or(0, |last| last + 1)];
        at = field.end;
        // A quote that is never closed has swallowed the rows below.
        if has(cell, Kind::Break) && field.of(plain).matches('"').count() % 2 == 1 {
            cells = vec![&[][..]; 2];
        } else if length > 0 && (delimiter.is_some() || !cell.is_empty()) {
            cells.push(cell);
        }
        match result {
            ReadFieldResult::End => return rows,
            ReadFieldResult::Field { record_end: true } => {
                let row = Row {
                    tokens: &tokens[before(start)..before(at)],
                    cells: std::mem::take(&mut cells),
                };
                rows.extend((!row.tokens.is_empty()).then_some(row));
                start = at;
            }
            _ => {}
        }
    }
}
