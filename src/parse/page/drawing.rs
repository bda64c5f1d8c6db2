//! Finds a map or a matrix among the lines of a text.

use super::grid::{Grid, MAP_SYMBOLS, Row, meaning};
use crate::parse::{
    Role,
    input::{MAX_LIST_TEXT, Parsed, Span},
};

const ROW_ENDS: [char; 7] = ['\n', '[', ']', '{', '}', ':', '='];
const PADDING: [char; 8] = [' ', '\t', ',', ';', '"', '\'', '/', '|'];

/// Cells may be packed, as in "S.#", or spaced. The right layout takes in more of the text.
pub fn find(plain: &str) -> Parsed<Option<Grid>> {
    let layouts = [packed_rows(plain), spaced_rows(plain)];
    let runs = layouts.iter().flat_map(|rows| rows.split(|(_, row)| row.len() < 2));
    let weight = |rows: &&[Row]| cells(rows).filter(|&c| !" |-+".contains(c)).count();
    let Some(rows) = runs.filter_map(|run| picture(plain, run)).max_by_key(weight) else {
        return Ok(None);
    };
    let grid = Grid::new(aligned(rows.to_vec()))?;
    // A first or last row with a slip in it must not pass for a title.
    let (Span { start, end }, width) = (grid.span, grid.size().0 as usize);
    let beside = [plain[..start].lines().next_back(), plain[end..].lines().nth(1)];
    let is_row = |line: &&str| {
        line.contains(['.', '#', '*']) && line.matches(|c| MAP_SYMBOLS.contains(c)).count() >= width
    };
    match beside.into_iter().flatten().find(is_row).filter(|_| grid.is_exact()) {
        Some(line) => Err(Span::within(plain, line).counted("parse-ragged", width)),
        None => Ok(Some(grid)),
    }
}

/// A word has no cells, nor have numbers with signs among them.
fn packed_rows(plain: &str) -> Vec<Row> {
    // In a maze of +, - and |, those are walls.
    let is_framed = plain.contains("+-") && plain.contains('|');
    // Rows may also share a line: "S.# ..T" or ["S.#", "..T"].
    let drawn: Vec<_> = plain.lines().filter(|line| line.contains(['.', '#', '*', '%'])).collect();
    let is_one_line = matches!(drawn[..], [line] if line.contains('.'));
    let joints = &PADDING[usize::from(!is_one_line)..PADDING.len() - usize::from(is_framed)];
    let pieces = plain.trim_matches(['"', '\'']).split(ROW_ENDS);
    let texts = pieces.flat_map(|piece| piece.split(if has_digits(piece) { &[] } else { joints }));
    let row = |text: &str| {
        let cells: Vec<_> = text.trim_end().chars().collect();
        let is_small = |c: &char| c.is_alphabetic() && !c.is_uppercase() && !"xo".contains(*c);
        let is_word = cells.windows(2).any(|two| two[0] != two[1] && two.iter().all(is_small));
        let is_plain = text.trim().chars().all(|c| c.is_ascii_digit() || c.is_ascii_uppercase());
        let is_row = !is_word && !text.contains('(') && (is_plain || !has_digits(text));
        (Span::within(plain, text), if is_row { cells } else { Vec::new() })
    };
    texts.filter(|text| !is_rule(text) || is_framed && !text.trim().is_empty()).map(row).collect()
}

/// "S . #", "0, 1, 0" or a spreadsheet's row, where an empty cell is a space.
fn spaced_rows(plain: &str) -> Vec<Row> {
    let cell = |word: &str| match word.trim_matches(PADDING).to_ascii_lowercase().as_str() {
        "false" => Some('0'),
        "true" => Some('1'),
        "" => Some(' '),
        _ => word.trim_matches(PADDING).parse().ok(),
    };
    let row = |text: &str| {
        let cells: Option<Vec<_>> = match "\t;,".chars().find(|&c| text.contains(c)) {
            Some(delimiter) => text.split(delimiter).map(cell).collect(),
            None => text.split(PADDING).filter(|word| !word.is_empty()).map(cell).collect(),
        };
        let mut cells = cells.unwrap_or_default();
        // A comma may end a row that has no empty cell.
        if cells.iter().position(|&c| c == ' ').is_some_and(|at| at + 1 == cells.len()) {
            cells.pop();
        }
        (Span::within(plain, text), cells)
    };
    let is_sheet = !plain.contains(['[', '{']);
    let is_blank = |text: &str| is_sheet && text.contains(['\t', ',', ';']) && !text.contains('-');
    plain.split(ROW_ENDS).filter(|text| !is_rule(text) || is_blank(text)).map(row).collect()
}

/// The part of a run of rows that is a picture, rather than capitals or numbers.
fn picture<'a>(plain: &str, run: &'a [Row]) -> Option<&'a [Row]> {
    let has_symbols = cells(run).any(is_symbol);
    let is_sure = |(_, row): &Row| is_drawn(row, has_symbols);
    let (top, bottom) = (run.iter().position(is_sure)?, run.iter().rposition(is_sure)?);
    // A row of letters alone, such as SKKT, counts where it is as long as the others.
    let fits = |(_, row): &&Row| {
        row.len() - indent(row) == run[top].1.len() - indent(&run[top].1)
            || row.len() == run[top].1.len()
    };
    let above = run[..top].iter().rev().take_while(fits).count();
    let mut run = &run[top - above..=bottom + run[bottom + 1..].iter().take_while(fits).count()];
    // Under a judge's size and matrix, four numbers are the ends.
    let has_numbers = |rows| cells(rows).any(|c| ('2'..='9').contains(&c));
    if let [matrix @ .., (_, ends)] = run
        && (ends.len(), has_numbers(matrix), has_numbers(run)) == (4, false, true)
        && has_digits(&plain[..run[0].0.start])
    {
        run = matrix;
    }
    // Two rows of numbers are more likely squares.
    let is_numeric =
        has_numbers(run) || run.first()?.0.of(plain).trim().chars().all(char::is_numeric);
    let has = |role| cells(run).any(|c| MAP_SYMBOLS.contains(c) && meaning(c) == Some(role));
    let is_whole = has(Role::Start) && has(Role::Target) && has(Role::Ignore);
    (is_whole || run.len() >= 2 + usize::from(is_numeric)).then_some(run)
}

/// Whether a row is mostly symbols, or 0 and 1, or in a map of letters has few of them.
fn is_drawn(row: &[char], map_has_symbols: bool) -> bool {
    let filled: Vec<_> = row.iter().copied().filter(|&c| c != ' ').collect();
    let (length, symbols) = (filled.len(), filled.iter().filter(|&&c| is_symbol(c)).count());
    if filled.iter().any(char::is_ascii_digit) {
        return length > 2 && 2 * filled.iter().filter(|&&c| c <= '1').count() > length;
    }
    if map_has_symbols {
        return length == 1 || symbols > 0 && (length == row.len() || 2 * symbols >= length);
    }
    let letters = ('A'..='z').filter(|letter| filled.contains(letter)).count();
    length > 2 && letters > 0 && 4 * letters <= 3 * length
}

/// Takes off the indentation. Where spaces are floor, it gives back those lost at the ends of rows.
fn aligned(mut rows: Vec<Row>) -> Vec<Row> {
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    let has_floor = rows.iter().any(|(_, row)| row[indent(row)..].contains(&' '))
        && width <= MAX_LIST_TEXT / rows.len();
    rows.retain(|(_, row)| has_floor || indent(row) < row.len());
    let common = rows.iter().map(|(_, row)| indent(row)).min().unwrap_or(0);
    for (_, row) in &mut rows {
        row.resize(if has_floor { width } else { row.len() }, ' ');
        row.drain(..if has_floor { common } else { indent(row) });
    }
    rows
}

fn indent(row: &[char]) -> usize {
    row.iter().take_while(|&&c| c == ' ').count()
}

fn cells(rows: &[Row]) -> impl Iterator<Item = char> {
    rows.iter().flat_map(|(_, row)| row).copied()
}

fn is_symbol(c: char) -> bool {
    !c.is_alphanumeric() && c != ' '
}

fn is_rule(text: &str) -> bool {
    text.chars().all(|c| PADDING.contains(&c) || "-+".contains(c))
}

fn has_digits(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}
