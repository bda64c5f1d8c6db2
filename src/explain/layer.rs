//! The sets of real squares that can be drawn: a run at some step, the walls, the costs, the
//! shortest paths, the map of distances.

use std::sync::Arc;

use crate::{
    analysis::{distances::Distances, paths::ShortestPaths},
    board::{area::Area, costs::Costs, problem::Problem, square::Square},
    search::run::Run,
    trace::{At, Lattice, MAX_THIN, Mark, Measure, Order, SquareState, UNSEEN},
};

/// How many shades there are from the nearest distance to the farthest.
pub const SHADES: u32 = 32;

pub trait Layer {
    /// Holds every square that it ever marks.
    fn bounds(&self) -> Option<Area>;

    /// The mark of each square of the lattice, row by row. Its `xs` rise and its `ys` fall.
    fn marks(&self, at: At, lattice: &Lattice) -> Vec<Mark>;

    /// Marks that a wide lattice could miss.
    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark));

    /// One of its squares. A lattice through it meets the others, if they keep to a pattern.
    fn anchor(&self) -> Square {
        Square::ORIGIN
    }

    /// The number that gets the palest shade.
    fn depth(&self) -> u64 {
        0
    }

    /// What to write on a square whose mark has this number.
    fn numbers(&self, _square: Square, value: Option<u64>) -> Numbers {
        Numbers { value, estimate: None }
    }
}

/// What is written on a square. A search goes by their sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    /// The moves or the cost so far, or what a call returned.
    pub value: Option<u64>,
    /// A guess at what is left.
    pub estimate: Option<u64>,
}

impl Layer for Run {
    fn bounds(&self) -> Option<Area> {
        Some(self.setup.orientation.real_area(self.trace.bounds()))
    }

    fn marks(&self, at: At, Lattice { xs, ys, is_close }: &Lattice) -> Vec<Mark> {
        let (orientation, start) = (self.setup.orientation, self.setup.start);
        // A column of the picture is a column of the trace, or else a row.
        let along = |square| orientation.swapped(orientation.folded(square));
        let columns = xs.iter().map(|&x| along(Square::new(x, start.y)).x).collect();
        let rows = ys.iter().map(|&y| along(Square::new(start.x, y)).y).collect();
        if !orientation.swaps {
            return self.trace.marks(at, &Lattice { xs: columns, ys: rows, is_close: *is_close });
        }
        let transposed =
            self.trace.marks(at, &Lattice { xs: rows, ys: columns, is_close: *is_close });
        let mut marks = vec![UNSEEN; transposed.len()];
        for (x, column) in transposed.chunks(ys.len().max(1)).enumerate() {
            for (y, &mark) in column.iter().enumerate() {
                marks[y * xs.len() + x] = mark;
            }
        }
        marks
    }

    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark)) {
        let orientation = self.setup.orientation;
        self.trace.thin_marks(at, &mut |square, mark| stamp(orientation.real(square), mark));
    }

    fn anchor(&self) -> Square {
        let first = self.trace.current(self.steps().min(1));
        self.setup.orientation.real(first.unwrap_or(self.setup.start))
    }

    fn depth(&self) -> u64 {
        let is_cost =
            self.trace.explain().is_some_and(|trace| trace.profile().measure == Measure::Cost);
        let answer = if is_cost { self.cost() } else { self.moves().map(u64::from) };
        let last = || self.trace.current(self.steps()).filter(|_| is_cost);
        let dearest = || self.mark(self.end(), self.setup.orientation.real(last()?))?.1;
        answer.or_else(dearest).unwrap_or_else(|| (self.stored().isqrt() / 3).max(8).into())
    }

    fn numbers(&self, square: Square, value: Option<u64>) -> Numbers {
        let order = self.trace.explain().and_then(|trace| trace.profile().order());
        Numbers {
            value: value.filter(|_| order != Some(Order::Estimate)),
            estimate: self.trace.estimate(self.setup.orientation.folded(square)),
        }
    }
}

/// The squares that cost other than 1.
impl Layer for Arc<Costs> {
    fn bounds(&self) -> Option<Area> {
        self.area()
    }

    fn marks(&self, _: At, lattice: &Lattice) -> Vec<Mark> {
        lattice.map(|square| match self.of(square) {
            0 => SquareState::Free.with(0_u64),
            1 => UNSEEN,
            cost => SquareState::Mud.with(cost),
        })
    }

    fn thin_marks(&self, _: At, _: &mut dyn FnMut(Square, Mark)) {}

    /// Up to the single digits, a cost has one shade whatever else is on the board.
    fn depth(&self) -> u64 {
        self.most().max(9)
    }
}

/// From far out a few walls are each stamped. The walls of a large maze would then hide its floor.
fn are_stamped(walls: &[Square]) -> bool {
    walls.len() <= 2_000
}

/// The blocked squares.
impl Layer for Problem {
    fn bounds(&self) -> Option<Area> {
        let first = Area::of(*self.blocked.first()?);
        Some(self.blocked.iter().fold(first, |area, &wall| area.with(wall)))
    }

    fn marks(&self, _: At, lattice: &Lattice) -> Vec<Mark> {
        let mark = |square| match self.blocked.binary_search(&square) {
            Ok(_) => SquareState::Wall.plain(),
            Err(_) => UNSEEN,
        };
        match lattice.xs[..] {
            _ if !lattice.is_close && are_stamped(&self.blocked) => lattice.map(|_| UNSEEN),
            // An even lattice could meet only a maze's pillars, so the samples are staggered.
            [first, second, ..] if second.abs_diff(first) > 1 => {
                let stride = second.saturating_sub(first);
                lattice.map(|Square { x, y }| {
                    mark(Square::new(x ^ ((y / stride) & 1), y ^ ((x / stride) & 1)))
                })
            }
            _ => lattice.map(mark),
        }
    }

    fn thin_marks(&self, _: At, stamp: &mut dyn FnMut(Square, Mark)) {
        if are_stamped(&self.blocked) {
            self.blocked.iter().for_each(|&wall| stamp(wall, SquareState::Wall.plain()));
        }
    }
}

impl Layer for ShortestPaths {
    fn bounds(&self) -> Option<Area> {
        self.bounds
    }

    fn marks(&self, _: At, lattice: &Lattice) -> Vec<Mark> {
        lattice
            .map(|square| if self.contains(square) { SquareState::OnPath.plain() } else { UNSEEN })
    }

    fn thin_marks(&self, _: At, stamp: &mut dyn FnMut(Square, Mark)) {
        if self.squares().len() <= MAX_THIN as usize {
            self.squares().for_each(|square| stamp(square, SquareState::OnPath.plain()));
        }
    }

    fn anchor(&self) -> Square {
        self.squares().next().unwrap_or(Square::ORIGIN)
    }
}

/// Its marks hold shades, spread over whatever distances are in view.
impl Layer for Distances {
    fn bounds(&self) -> Option<Area> {
        Some(self.area)
    }

    fn marks(&self, _: At, lattice: &Lattice) -> Vec<Mark> {
        let mut marks = lattice.map(|square| match self.of(square)? {
            (distance, true) if lattice.is_close => SquareState::Exception.with(distance),
            (distance, _) => SquareState::Distance.with(distance),
        });
        let distances = marks.iter().flatten().filter_map(|mark| mark.1);
        let (low, high) = distances.fold((u64::MAX, 0), |(low, high), n| (low.min(n), high.max(n)));
        let spread = high.saturating_sub(low).max(1);
        for (_, number) in marks.iter_mut().flatten() {
            *number = number.map(|distance| (distance - low) * self.depth() / spread);
        }
        marks
    }

    fn thin_marks(&self, _: At, _: &mut dyn FnMut(Square, Mark)) {}

    fn anchor(&self) -> Square {
        self.start
    }

    fn depth(&self) -> u64 {
        (SHADES - 1).into()
    }

    fn numbers(&self, square: Square, _: Option<u64>) -> Numbers {
        Numbers { value: self.of(square).map(|(distance, _)| distance), estimate: None }
    }
}
