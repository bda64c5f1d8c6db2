//! One pasted example: its grid and the words around it, checked against each other.

use super::{
    entries::{Entry, Form},
    grid::Grid,
    input::{Fault, Parsed, Span},
    ranges::{self, Range},
    reading::{Changes, Size, fits},
    sizes,
    statement::Statement,
};
use crate::{Leaper, Problem, Square};

/// One way to settle all that a paste leaves open.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub board: Size,
    pub base: i32,
    /// Which of a grid's starts.
    pub knight: usize,
    pub has_diagonals: bool,
    pub clears_walls: bool,
}

pub struct Paste {
    pub statement: Statement,
    pub grid: Option<Grid>,
    /// Places in `said.ends`.
    pub start: Option<usize>,
    pub target: Option<usize>,
    leaper: Option<Leaper>,
}

impl Paste {
    pub fn new(
        plain: &str,
        statement: Statement,
        grid: Option<Grid>,
        is_start_box: bool,
    ) -> Parsed<Self> {
        let is_lone_start = grid.as_ref().map_or(is_start_box, |grid| !grid.targets.is_empty());
        let (start, target) = statement.start_and_target(is_lone_start)?;
        if let Some(grid) = &grid {
            let (width, height) = grid.size;
            if let Some(Entry { square, gap, span, .. }) = &statement.size
                && *square != Square::new(width, height)
                && (gap.axis.is_some() || *square != Square::new(height, width))
            {
                return Err(span.fault("parse-size-differs"));
            }
            for end in &statement.ends {
                // The counters of a damaged FEN are not a square.
                if grid.is_fen && end.form == Form::Bare && !end.gap.opens && end.gap.role.is_none()
                {
                    return Err(end.span.fault("parse-unknown"));
                }
            }
            if let Some([range, ..]) = statement.walls.as_deref() {
                return Err(range.span().fault("parse-twice"));
            }
            if grid.targets.len() + usize::from(target.is_some()) > 1
                || (start.is_some() && !grid.starts.is_empty() && !grid.is_fen)
            {
                return Err(Fault::whole("parse-end-twice", 0));
            }
        } else if let Some(side) = &statement.size
            && side.form == Form::Side
            && side.gap.role.is_none()
            && statement.ends.len() < 2
        {
            let key =
                if statement.ends.is_empty() { "parse-one-number" } else { "parse-no-partner" };
            return Err(side.span.fault(key));
        } else if statement.ends.is_empty() && statement.walls.is_none() {
            return Err(Fault::whole("parse-many-squares", 0));
        }
        let leaper = statement.piece.and_then(|span| sizes::piece(span.of(plain)));
        Ok(Self { statement, grid, start, target, leaper })
    }

    /// Whether squares were filled in, turned or shifted.
    pub fn is_elaborate(&self) -> bool {
        let is_worked = |range: &Range| !range.is_single() || range.first.form == Form::Labelled;
        self.statement.base == Some(1) || self.walls().iter().any(is_worked)
    }

    /// An end that is not given stays. If it cannot, it is asked for, or goes to a corner.
    pub fn changes(
        &self,
        choice: &Choice,
        current: &Problem,
        has_corners: bool,
    ) -> Parsed<Changes> {
        let end = |at: usize| self.place(&self.statement.ends[at], choice);
        let mut changes = Changes {
            from: self.start.map(end),
            to: self.target.map(end),
            leaper: self.leaper,
            board: Some(choice.board),
            blocked: choice.clears_walls.then(Vec::new),
        };
        let mut covered: &[Square] = &[];
        if let Some(grid) = &self.grid {
            changes.from = changes.from.or(grid.starts.get(choice.knight).copied());
            changes.to = changes.to.or(grid.targets.first().copied());
            let walls = changes.blocked.insert(grid.walls.clone());
            for &knight in &grid.starts {
                if grid.is_fen && Some(knight) != changes.from {
                    walls.push(knight);
                }
            }
            covered = walls;
        } else if let Some(walls) = &self.statement.walls {
            changes.blocked = Some(ranges::fill(walls, choice.base, choice.has_diagonals)?);
        }
        let settle = |given: Option<Square>, kept, corner, key| match given {
            None if covered.contains(&kept) || !fits(choice.board, kept) => {
                if has_corners {
                    Ok(Some(Square::new(corner, corner)))
                } else {
                    Err(Fault::whole(key, 0))
                }
            }
            _ => Ok(given),
        };
        changes.from = settle(changes.from, current.start, 0, "parse-needs-start")?;
        changes.to = settle(changes.to, current.target, 7, "parse-needs-target")?;
        Ok(changes)
    }

    pub fn walls(&self) -> &[Range] {
        self.statement.walls.as_deref().unwrap_or_default()
    }

    /// The first written square that is wanted.
    pub fn find(&self, has_ends: bool, is_wanted: &dyn Fn(&Entry) -> bool) -> Option<Span> {
        if let Some(end) = self.statement.ends.iter().find(|end| has_ends && is_wanted(end)) {
            return Some(end.span);
        }
        self.walls()
            .iter()
            .find(|range| is_wanted(&range.first) || is_wanted(&range.last))
            .map(Range::span)
    }

    pub fn place(&self, entry: &Entry, choice: &Choice) -> Square {
        let Square { x, y } = entry.counted_from(choice.base);
        match (self.grid.as_ref().filter(|grid| !grid.is_fen), entry.form) {
            (Some(grid), Form::Bare) => Square::new(y, grid.size.1 - 1 - x),
            (Some(grid), Form::Labelled) => Square::new(x, grid.size.1 - 1 - y),
            _ => Square::new(x, y),
        }
    }
}
