//! The sets of real squares that can be drawn: a run at some step, the walls, the shortest paths,
//! the map of distances.

use crate::{
    analysis::{distances::Distances, paths::ShortestPaths},
    board::{area::Area, problem::Problem, square::Square},
    search::run::Run,
    trace::{At, Lattice, MAX_THIN, Mark, SquareState, UNSEEN},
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

    /// The number to write on a square, if that is not the one in its mark.
    fn number(&self, _square: Square) -> Option<u64> {
        None
    }

    /// A guess at the moves that are left, to write beside a square's number.
    fn estimate(&self, _square: Square) -> Option<u32> {
        None
    }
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
        self.moves().unwrap_or_else(|| (self.stored().isqrt() / 3).max(8)).into()
    }

    fn estimate(&self, square: Square) -> Option<u32> {
        self.trace.estimate(self.setup.orientation.folded(square))
    }
}

/// From far out a few walls are each stamped. The walls of a large maze would then hide its floor.
fn are_stamped(walls: &[Square]) -> bool {
    walls.len() <= MAX_THIN as usize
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

    fn number(&self, square: Square) -> Option<u64> {
        self.of(square).map(|(moves, _)| moves.into())
    }
}
