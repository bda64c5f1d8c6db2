//! Finds the rows of a drawing in a text, and cuts them into cells.

use crate::parse::{
    lexer::{digits, is_ideograph, is_letter},
    text::Span,
    token::Kind,
    vocabulary::meaning,
};

/// What is drawn on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Symbol(char),
    Number(i32),
}

pub struct Drawing {
    /// All of it, with its frame and its labels.
    pub span: Span,
    /// From the top, each with the text that it came from.
    pub rows: Vec<(Span, Vec<Cell>)>,
}

const BARS: [char; 3] = ['|', '│', '║'];

/// The largest drawing: the items of an array or the strings of a program, or else lines.
pub fn drawing(text: &str) -> Option<Drawing> {
    let is_comma = |gap: &str| gap.trim_ascii() == "," || gap.trim_ascii().is_empty();
    let quoted = |quote| text.split(quote).skip(1).step_by(2).collect::<Vec<_>>();
    let bracketed =
        text.split(['[', '{']).skip(1).filter_map(|it| Some(it.split_once([']', '}'])?.0));
    let literal = [bracketed.collect(), quoted('"'), quoted('\'')].into_iter().find_map(|rows| {
        let mut found =
            largest_block(text, &rows, |gap| gap.len() > 1 && is_comma(&gap[1..gap.len() - 1]))?;
        found.span =
            Span { start: found.span.start - 1, end: (found.span.end + 1).min(text.len()) };
        Some(found)
    });
    literal.or_else(|| largest_block(text, &text.lines().collect::<Vec<_>>(), |_| true))
}

fn largest_block(text: &str, rows: &[&str], may_part: impl Fn(&str) -> bool) -> Option<Drawing> {
    let span = |row| Span::within(text, row);
    let blocks = rows.split(|row| !could_be_row(row)).flat_map(|rows| {
        rows.chunk_by(|above, below| may_part(&text[span(above).end..span(below).start]))
    });
    blocks.filter_map(|rows| block(text, rows)).max_by_key(|it| it.span.end - it.span.start)
}

/// A row has no prose, no chess names and no pairs of numbers.
fn could_be_row(row: &str) -> bool {
    if is_rule(row) {
        return true;
    }
    let rest = without_ranks(row).0;
    let is_prose = |word: &str| {
        let mut small: Vec<_> = word.chars().filter(|c| !c.is_ascii_uppercase()).collect();
        small.sort_unstable();
        small.dedup();
        small.len() > 2
    };
    if rest.contains(['=', ':', '(', ')', '[', ']', '{', '}', '`']) {
        false
    } else if rest.contains(|c: char| c.is_ascii_digit())
        || rest.trim_ascii().is_empty() && rest != row
    {
        let is_run = |run: &str| run.len() > 2 && !run.contains([' ', ',', ';', '\t', '-', '/']);
        let is_name = |run: &str| {
            run.len() < 6
                && run.starts_with(is_letter)
                && digits(&run[1..]) > 0
                && !run.ends_with('0')
        };
        let run = row.trim_ascii();
        fields(after_bar(row).unwrap_or(row)).is_some_and(|cells| cells.len() > 2)
            || is_run(run)
                && run.is_ascii()
                && !is_name(run)
                && !is_prose(&run.replace(|c| !is_letter(c), ""))
    } else {
        !rest.split(|c| !is_letter(c) && !is_ideograph(c)).any(is_prose)
    }
}

fn block(text: &str, mut lines: &[&str]) -> Option<Drawing> {
    lines = without_titles(lines);
    let span = Span::within(text, lines.first()?).through(Span::within(text, lines.last()?));
    let mut rows = lines.to_vec();
    // Rules with gaps are a maze's walls, and no frame.
    if rows.iter().filter(|row| is_rule(row)).all(|rule| is_solid(rule)) {
        rows.retain(|row| !is_rule(row));
    }
    strip_labels(&mut rows);
    for inside in [after_bar, before_bar] {
        rows = rows.iter().map(|row| inside(row)).collect::<Option<_>>().unwrap_or(rows);
    }
    let cells = cells(&mut rows);
    let width = cells.iter().map(Vec::len).max()?;
    let all = || cells.iter().flatten();
    let is_drawn = if all().all(|cell| matches!(cell, Cell::Number(_))) {
        // Two rows of other numbers are more likely squares.
        width > 2 && (cells.len() > 2 || all().all(|cell| matches!(cell, Cell::Number(0 | 1))))
    } else {
        let is_word = |cell: &Cell| matches!(cell, Cell::Symbol(c) if is_letter(*c) || *c == ' ');
        width > 1 && (!all().all(is_word) || cells.iter().all(|row| row.len() == width))
    };
    let rows = rows.iter().map(|row| Span::within(text, row)).zip(cells).collect::<Vec<_>>();
    (is_drawn && rows.len() > 1).then_some(Drawing { span, rows })
}

/// Drops empty lines at the top and bottom, and words there that share no symbol with the rest.
fn without_titles<'a, 'b>(mut lines: &'a [&'b str]) -> &'a [&'b str] {
    let widest = widest(lines);
    let is_apart = |line: &str, rest: &[&str]| {
        let is_used = |c| c != ' ' && rest.iter().any(|row| row.contains(c));
        match line.trim_ascii() {
            "" => !is_blank_row(line, widest),
            words => {
                words.starts_with(is_letter)
                    && !is_ruler(line)
                    && fields(line).is_none_or(|cells| cells.len() < 3)
                    && !words.chars().take(80).any(is_used)
                    && words.len() > 2
            }
        }
    };
    loop {
        lines = match lines {
            [first, rest @ ..] if is_apart(first, rest) => rest,
            [rest @ .., last] if is_apart(last, rest) => rest,
            _ => return lines,
        };
    }
}

fn widest<'a>(rows: &[&'a str]) -> &'a str {
    rows.iter().copied().max_by_key(|row| row.trim_ascii_end().len()).unwrap_or_default()
}

/// Whether a line is an empty row of the drawing, as against a gap between its rows: it has as
/// many tabs as the widest row, or else is as wide.
fn is_blank_row(line: &str, widest: &str) -> bool {
    let tabs = |row: &str| row.matches('\t').count();
    let fills = || match tabs(line) {
        0 => line.len() >= widest.trim_ascii_end().chars().count(),
        count => count == tabs(widest) && fields(widest).is_some(),
    };
    !line.is_empty() && line.trim_ascii().is_empty() && fills()
}

/// Takes off the letters or numbers of the columns, and the numbers of the rows.
fn strip_labels(rows: &mut Vec<&str>) {
    let is_symbol = |c: char| !c.is_ascii_digit() && !" \t,;|-".contains(c);
    let has_symbols = rows.iter().any(|row| !is_ruler(row) && row.contains(is_symbol));
    let count = rows.len();
    let is_label = |row: &str| {
        is_ruler(row)
            && (has_symbols
                || row.contains(is_letter)
                || after_bar(row).and_then(after_bar).is_some()
                || row.starts_with([' ', '\t', ',']) && !rows[count / 2].starts_with(' '))
    };
    let (top, bottom) = (
        rows.first().is_some_and(|row| is_label(row)),
        rows.last().is_some_and(|row| is_label(row)),
    );
    // Numbers are the rows' own, unless the columns' labels leave a column over for them.
    let ruler = rows.get(if top { 0 } else { count.saturating_sub(1) }).filter(|_| top || bottom);
    let has_spare_column =
        ruler.is_some_and(|ruler| pieces(ruler).count() < pieces(rows[count / 2]).count());
    rows.truncate(count - usize::from(bottom));
    rows.drain(..usize::from(top).min(rows.len()));
    let ranks: Option<Vec<_>> = rows.iter().map(|row| without_ranks(row).1).collect();
    if ranks.is_some_and(|ranks| is_counting(&ranks)) && (has_symbols || has_spare_column) {
        for row in rows {
            *row = without_ranks(row).0;
        }
    }
}

/// A row without the number that starts it, and that perhaps ends it too.
fn without_ranks(row: &str) -> (&str, Option<i32>) {
    let trimmed = after_bar(row).unwrap_or(row).trim_start_matches(' ');
    let (rank, rest) = trimmed.split_at(digits(trimmed));
    match (
        rank.parse(),
        rest.strip_prefix([' ', '\t', ',']).or(rest.starts_with(BARS).then_some(rest)),
    ) {
        (Ok(number), Some(rest)) => {
            let is_repeated = rest.matches(|c: char| c.is_ascii_digit()).count() == rank.len();
            let inner = rest.trim_ascii_end().strip_suffix(rank).filter(|_| is_repeated);
            (inner.map_or(rest, |inner| inner.strip_suffix(' ').unwrap_or(inner)), Some(number))
        }
        _ => (row, None),
    }
}

fn pieces(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', '\t', ',', '|']).filter(|piece| !piece.is_empty())
}

/// `a b c d` or `0 1 2 3`.
fn is_ruler(row: &str) -> bool {
    let pieces: Vec<_> = pieces(row).take(30).collect();
    let labels: Vec<_> = match pieces[..] {
        [run] => run.bytes().take(10).map(i32::from).collect(),
        _ => pieces
            .iter()
            .map(|it| {
                it.parse().unwrap_or(if it.len() == 1 { it.as_bytes()[0].into() } else { -9 })
            })
            .collect(),
    };
    labels.len() > 2 && is_counting(&labels) && labels[0] < labels[1]
}

fn is_counting(numbers: &[i32]) -> bool {
    let steps = |step: i32| numbers.windows(2).all(|pair| pair[1].wrapping_sub(pair[0]) == step);
    numbers.len() > 1 && (steps(1) || steps(-1))
}

/// `+---+---+`, `|---|` or `┌───┐`.
fn is_rule(row: &str) -> bool {
    let is_box = |c| matches!(c, '─'..='╿');
    let has_joints = row.contains(|c| c == '+' || c == '|' || is_box(c));
    has_joints
        && row.contains(['-', '─', '═'])
        && row.chars().all(|c| is_box(c) || "+-|: ".contains(c))
}

fn is_solid(rule: &str) -> bool {
    rule.split('|').all(|part| !part.trim_ascii().contains(' '))
}

fn after_bar(row: &str) -> Option<&str> {
    row.trim_ascii_start().strip_prefix(BARS)
}

fn before_bar(row: &str) -> Option<&str> {
    row.trim_ascii_end().strip_suffix(BARS)
}

/// The cells of a row in which commas, bars, tabs or spaces part them.
fn fields(row: &str) -> Option<Vec<Cell>> {
    let delimiter = ['\t', ',', ';', '|', '│'].into_iter().find(|&c| row.contains(c));
    let cell = |field: &str| {
        let field = field.trim_ascii().trim_matches(['"', '\'']);
        let mut symbols = field.chars();
        match (field.parse(), symbols.next(), symbols.next()) {
            (Ok(number), ..) => Some(Cell::Number(number)),
            (_, symbol, None) => Some(Cell::Symbol(symbol.unwrap_or('.'))),
            // A spreadsheet may spell a symbol out. In a shorter row the word is a square's role.
            _ if delimiter.is_some_and(|it| row.matches(it).count() > 2) => match meaning(field) {
                Kind::Label(role) => Some(Cell::Symbol(['S', 'T', '#'][role as usize])),
                _ => None,
            },
            _ => None,
        }
    };
    match delimiter {
        Some(delimiter) => row.split(delimiter).map(cell).collect(),
        None => row.split_ascii_whitespace().map(cell).collect(),
    }
}

/// Each row as fields if all have as many, and otherwise character by character.
fn cells(rows: &mut Vec<&str>) -> Vec<Vec<Cell>> {
    let drawn = || rows.iter().filter(|row| !row.trim_ascii().is_empty());
    let widest = widest(rows);
    let is_blank = |row: &str| is_blank_row(row, widest);
    let has_floor = drawn().any(|row| {
        row.contains(['.', ',', ';', '\t', '|', '│']) || row.contains(|c: char| c.is_ascii_digit())
    });
    let parted: Option<Vec<_>> =
        drawn().map(|row| fields(row).filter(|cells| cells.len() > 1)).collect();
    // With no known floor, spaces part the cells only if they do so evenly.
    let is_even = |all: &Vec<Vec<_>>| {
        all.iter().all(|row| row.len() == all[0].len().max(3))
            && rows.iter().all(|row| !row.trim_ascii().contains("  "))
    };
    if let Some(parted) = parted.filter(|all| has_floor || is_even(all)) {
        let width = parted.first().map_or(0, Vec::len);
        let row = |row: &&str| fields(row).filter(|cells| !cells.is_empty());
        rows.retain(|row| !row.trim_ascii().is_empty() || is_blank(row));
        return rows.iter().map(|it| row(it).unwrap_or(vec![Cell::Symbol(' '); width])).collect();
    }
    // Spaces at the left are floor, unless they only indent a drawing whose floor is something else.
    let indent = |row: &&str| row.len() - row.trim_start_matches([' ', '\t']).len();
    let least = drawn().map(indent).min().unwrap_or(0);
    let is_floor_blank = drawn().any(|row| row.trim_ascii().contains(' ') || indent(row) > least)
        || rows.iter().any(|row| is_blank(row));
    if !is_floor_blank && drawn().any(|row| row.contains(['.', '0'])) {
        rows.retain(|row| !row.trim_ascii().is_empty());
        for row in rows.iter_mut() {
            *row = row.trim_ascii();
        }
    } else if drawn().all(|row| indent(row) == least) {
        for row in rows.iter_mut() {
            *row = &row[least.min(row.len())..];
        }
    }
    let cell = |c: char| c.to_digit(10).map_or(Cell::Symbol(c), |digit| Cell::Number(digit as i32));
    rows.iter().map(|row| row.chars().map(cell).collect()).collect()
}
