//! The size of the board, among the entries of a whole problem.

use super::grid::Grid;
use crate::parse::{
    Role,
    entry::{Entry, Form},
    input::Parsed,
    statement::Statement,
    tokens::{Kind, count},
};

/// Gives their role to the entries that are a size: by their form, their label or their place.
pub fn mark(statement: &mut Statement, grid: Option<&Grid>) {
    let leading = if statement.mode.is_list { 0 } else { leading(statement, grid) };
    for (at, entry) in statement.entries.iter_mut().enumerate() {
        let is_labelled = last_word(entry) == Some(Kind::Size) && entry.axis.is_none();
        entry.may_be_size = match entry.form {
            Form::Number => is_labelled,
            Form::Pair => {
                is_labelled && count(entry.lead, Kind::ends_label) > 0 && entry.square.x > 0
            }
            form => form == Form::Size,
        } || at < leading;
        entry.role = if entry.may_be_size { Role::Size } else { Role::Ignore };
    }
}

/// How many entries are a judge's unlabelled size, before a grid or two squares. The count of
/// cases may come first, if that is 1.
fn leading(Statement { plain, entries, .. }: &Statement, grid: Option<&Grid>) -> usize {
    let is_count = matches!(&entries[..], [one, next, ..] if one.form == Form::Number && one.square.x == 1 && next.follows(Kind::Break));
    let is_size = |at: usize| {
        let Some((size, rest)) = entries[at..].split_first() else { return false };
        let is_alone =
            size.follows(Kind::Break) || matches!(last_word(size), None | Some(Kind::Knight));
        let is_bare = size.axis.is_none()
            && !size.follows(Kind::Open)
            && matches!(size.label(), None | Some(Kind::Knight));
        let is_apart = !size.span.of(plain).contains(',')
            || rest.first().is_none_or(|next| next.follows(Kind::Break));
        let squares = rest.iter().filter(|entry| entry.is_square()).count();
        let is_first = match (size.form, grid) {
            (Form::Number | Form::Pair, Some(grid)) => size.span.start < grid.span.start,
            (Form::Number, None) => squares >= 2,
            (form, _) => form == Form::Pair && squares == 2,
        };
        is_alone && is_bare && is_apart && is_first
    };
    if is_count && is_size(1) { 2 } else { is_size(0).into() }
}

fn last_word(entry: &Entry) -> Option<Kind> {
    entry.lead.iter().map(|token| token.kind).rfind(|kind| kind.is_word() && !kind.is_filler())
}

/// The width and the height, which the words and the grid must agree on.
pub fn read(statement: &Statement, grid: Option<&Grid>) -> Parsed<Option<(i32, i32)>> {
    let sizes: Vec<_> = statement.with_role(Role::Size).collect();
    let is_side = |entry: &Entry| entry.form == Form::Number;
    let extent =
        |size: &Entry| (size.square.x, if is_side(size) { size.square.x } else { size.square.y });
    let (entry, size) = match sizes[..] {
        [] => return Ok(grid.map(Grid::size)),
        [size] => (size, extent(size)),
        // "n = 6, m = 4"
        [n, m] if is_side(n) && is_side(m) && n.follows(Kind::Size) => {
            (n, (n.square.x, m.square.x))
        }
        [cases, size] if is_side(cases) && cases.square.x == 1 => (size, extent(size)),
        [_, second, ..] => return Err(second.span.fault("parse-second-size")),
    };
    let Some((width, height)) = grid.map(Grid::size) else { return Ok(Some(size)) };
    let agrees = size == (width, height) || entry.axis.is_none() && size == (height, width);
    if agrees { Ok(Some((width, height))) } else { Err(entry.span.fault("parse-size-differs")) }
}
