//! Lists of squares, with their lines and rectangles filled in.

use std::collections::HashSet;

use super::{
    entries::{Entry, is_gloss},
    input::{Parsed, Span},
    tokens::TokenKind,
};
use crate::{
    Square,
    board::{area::Area, problem::MAX_BLOCKED},
};

/// A square, or the rectangle between two.
#[derive(Clone, Copy)]
pub struct Range {
    pub first: Entry,
    pub last: Entry,
}

impl Range {
    pub fn span(&self) -> Span {
        self.first.span.through(self.last.span)
    }

    /// "a1-h8" is a diagonal or the whole board. "a1:h8" is a rectangle, as in a spreadsheet.
    pub fn may_be_diagonal(&self) -> bool {
        let Square { x, y } = self.last.square - self.first.square;
        x != 0 && x.abs() == y.abs() && self.last.gap.link != Some(TokenKind::Colon)
    }

    pub fn is_single(&self) -> bool {
        self.first.span == self.last.span
    }
}

/// Adds a square to a list, or makes it the end of a range.
pub fn add(list: &mut Vec<Range>, entry: Entry) -> Parsed<()> {
    let gap = entry.gap;
    let (Some(link), [earlier @ .., range]) = (gap.link, &mut list[..]) else {
        if !is_gloss(list.last().map(|range| &range.last), &entry)? {
            list.push(Range { first: entry, last: entry });
        }
        return Ok(());
    };
    let step = direction(entry.square - range.first.square);
    let is_straight = step.x == 0 || step.y == 0;
    let is_clear = match link {
        TokenKind::To => true,
        TokenKind::Dash | TokenKind::Colon => gap.separators == 0 && !gap.has_break,
        TokenKind::Arrow => is_straight,
        // "d1, d3, …, d7" leaves squares out.
        TokenKind::Dots => earlier.last().is_none_or(|before| {
            let stride = range.first.square - before.last.square;
            !before.is_single() || stride == step || direction(stride) != step
        }),
        _ => false,
    };
    if !is_clear || !range.is_single() {
        return Err(range.first.span.through(entry.span).fault("parse-range"));
    }
    range.last = entry;
    Ok(())
}

/// The squares of a list, without repeats. Nothing past the limit is ever filled in.
pub fn fill(ranges: &[Range], base: i32, has_diagonals: bool) -> Parsed<Vec<Square>> {
    let mut squares = Distinct::default();
    let mut work = 0;
    for range in ranges {
        let (first, last) = (range.first.counted_from(base), range.last.counted_from(base));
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
