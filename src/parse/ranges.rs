//! Lists of squares, with their lines and rectangles filled in.

use std::collections::HashSet;

use super::{
    Mode, Role,
    entry::Entry,
    input::{Parsed, Span},
    tokens::{Kind, Token},
};
use crate::{
    Square,
    board::{area::Area, problem::MAX_BLOCKED},
};

/// A square, or the rectangle between two.
#[derive(Clone, Copy)]
pub struct Range<'a> {
    pub first: Entry<'a>,
    pub last: Entry<'a>,
}

impl Range<'_> {
    pub fn span(&self) -> Span {
        self.first.span.through(self.last.span)
    }

    /// "a1-h8" is a diagonal or the whole board. "a1:h8" is a rectangle, as in a spreadsheet.
    pub fn may_be_diagonal(&self) -> bool {
        let Square { x, y } = self.last.square - self.first.square;
        x != 0 && x.abs() == y.abs() && !self.last.follows(Kind::Colon)
    }

    pub fn is_single(&self) -> bool {
        self.first.span == self.last.span
    }
}

/// The link that is all there is between a square and the one before. An attribute's value may
/// also be wrapped, or say "to the square" or "to:".
pub fn link(entry: &Entry, mode: Mode) -> Option<Kind> {
    let is_label =
        entry.follows(Kind::To) && entry.lead.iter().any(|token| token.kind.ends_label());
    let is_loose = !mode.is_page
        && [Kind::To, Kind::Dots, Kind::Arrow].iter().any(|&kind| entry.follows(kind));
    let has_dots = entry.follows(Kind::Dots);
    let mut kinds = entry.lead.iter().map(|token| token.kind).filter(|&kind| match kind {
        Kind::Open | Kind::Close => false,
        Kind::Break | Kind::Filler | Kind::Blocked => !is_loose,
        Kind::Comma | Kind::Divider if has_dots => false,
        Kind::Comma | Kind::Divider | Kind::Colon | Kind::Equals => !is_label,
        _ => true,
    });
    let link = kinds.next().filter(|&kind| kind.is_link() || kind == Kind::Colon)?;
    kinds.all(|kind| kind == link && link == Kind::Dots).then_some(link)
}

/// A range never crosses a word or a line. The dash of "c3 - a rock, d4" starts a remark.
pub fn check_link(entry: &Entry, mode: Mode) -> Parsed<()> {
    let remark = entry.lead.iter().rposition(|token| token.kind > Kind::To).unwrap_or(0);
    let is_link = |(at, token): (usize, &Token)| {
        token.kind.is_link() && (token.kind != Kind::Dash || at >= remark)
    };
    let is_broken = entry.lead.iter().enumerate().any(is_link) && link(entry, mode).is_none();
    if is_broken { Err(entry.span.fault("parse-range")) } else { Ok(()) }
}

/// The walls among the entries. Two that are linked are the corners of a range.
pub fn walls<'a>(entries: &[Entry<'a>], mode: Mode) -> Parsed<Vec<Range<'a>>> {
    let mut list: Vec<Range> = Vec::new();
    for (at, &entry) in entries.iter().enumerate().filter(|(_, entry)| entry.role == Role::Wall) {
        // In "d1 (3, 0) to d4" the bracket stands between the corners.
        let mut before = entries[..at].iter().rev().take(if mode.is_list { 2 } else { 1 });
        let link = link(&entry, mode).filter(|_| before.any(|before| before.role == Role::Wall));
        let (Some(link), [earlier @ .., range]) = (link, &mut list[..]) else {
            list.push(Range { first: entry, last: entry });
            continue;
        };
        let step = direction(entry.square - range.first.square);
        let is_clear = match link {
            Kind::Arrow => step.x == 0 || step.y == 0,
            // "d1, d3, …, d7" leaves squares out.
            Kind::Dots => earlier.last().is_none_or(|before| {
                let stride = range.first.square - before.last.square;
                !before.is_single() || stride == step || direction(stride) != step
            }),
            _ => !matches!(link, Kind::BackArrow | Kind::By),
        };
        if !is_clear || !range.is_single() {
            return Err(range.first.span.through(entry.span).fault("parse-range"));
        }
        range.last = entry;
    }
    Ok(list)
}

/// The squares of a list, without repeats. Nothing past the limit is ever filled in.
pub fn fill(
    ranges: &[Range],
    place: &dyn Fn(&Entry) -> Square,
    has_diagonals: bool,
) -> Parsed<Vec<Square>> {
    let mut squares = Distinct::default();
    let mut work = 0;
    for range in ranges {
        let (first, last) = (place(&range.first), place(&range.last));
        let (area, step) = (Area::of(first).with(last), direction(last - first));
        let is_diagonal = has_diagonals && range.may_be_diagonal();
        let size = if is_diagonal { area.width().into() } else { area.size() };
        work += size;
        let too_many = || range.span().counted("parse-too-many", MAX_BLOCKED);
        if size > MAX_BLOCKED as u64 || work > 10 * MAX_BLOCKED as u64 {
            return Err(too_many());
        }
        for index in 0..size as u32 {
            let (x, y) = if is_diagonal {
                (index, index)
            } else {
                (index / area.height(), index % area.height())
            };
            squares.add(first + Square::new(step.x * x as i32, step.y * y as i32));
        }
        if squares.list.len() > MAX_BLOCKED {
            return Err(too_many());
        }
    }
    Ok(squares.list)
}

fn direction(offset: Square) -> Square {
    Square::new(offset.x.signum(), offset.y.signum())
}

/// Squares in their order, without repeats. It stops growing one past the limit.
#[derive(Default)]
pub struct Distinct {
    pub list: Vec<Square>,
    seen: HashSet<Square>,
}

impl Distinct {
    pub fn add(&mut self, square: Square) {
        if self.list.len() <= MAX_BLOCKED && self.seen.insert(square) {
            self.list.push(square);
        }
    }
}
