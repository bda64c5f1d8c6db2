//! A problem as a solver gets it: folded, given an area, and within the limit on that area.

use super::{
    area::{Area, MAX_AREA},
    grid::Grid,
    orientation::Orientation,
    problem::{Barrier, Problem},
    square::Square,
    window::{Edge, window},
};
use crate::{error::Error, message::message};

#[derive(Clone, Debug)]
pub struct Setup {
    pub problem: Problem,
    pub start: Square,
    /// The target, or its mirror image where the board is symmetric.
    pub goal: Square,
    /// Takes the goal, and every other square of the search, back to the real board.
    pub orientation: Orientation,
    pub area: Area,
    pub edge: Edge,
    /// The moves to try, in order.
    pub jumps: Vec<Square>,
}

impl Setup {
    /// With no fold, no window and no limit: all that a solver without a grid needs.
    pub fn bare(problem: &Problem) -> Self {
        let Problem { start, target, .. } = *problem;
        Self {
            problem: problem.clone(),
            start,
            goal: target,
            orientation: Orientation::UNTURNED,
            area: Area::of(start).with(target),
            edge: Edge::Unbounded,
            jumps: problem.leaper.moves(),
        }
    }

    /// With the window on or off, as the problem asks.
    pub fn new(problem: &Problem) -> Result<Self, Error> {
        if problem.window { Self::windowed(problem) } else { Self::unbounded(problem) }
    }

    pub fn windowed(problem: &Problem) -> Result<Self, Error> {
        let setup = Self::of_any_size(problem)?;
        check_size(problem, setup.area.size())?;
        Ok(setup)
    }

    /// Without a window. The room that this takes depends on the answer: see [`Self::reaching`].
    pub fn unbounded(problem: &Problem) -> Result<Self, Error> {
        let mut setup = Self::of_any_size(problem)?;
        if setup.edge != Edge::Board {
            setup.edge = Edge::Unbounded;
            // The offset alone rules out most large cases, before any search is spent on them.
            let radius = (setup.goal - setup.start).normalised().x;
            check_size(problem, Area::of(setup.start).grown(radius).size())?;
        }
        Ok(setup)
    }

    /// The largest square around the start that the limit allows, with its radius.
    pub fn around_start(problem: &Problem) -> Result<(Self, u32), Error> {
        let radius = const { (MAX_AREA.isqrt() as u32 - 1) / 2 };
        let area = Area::of(problem.start).grown(radius as i32);
        Ok((Self { area, edge: Edge::Unbounded, ..Self::of_any_size(problem)? }, radius))
    }

    fn of_any_size(problem: &Problem) -> Result<Self, Error> {
        let mut setup = Self::bare(problem);
        // A first bound, which also keeps the sums below within an `i32`.
        check_size(problem, setup.area.size())?;
        if problem.is_open() {
            setup.turn(Orientation::from_quadrant(problem.start, problem.target));
        }
        (setup.area, setup.edge) = window(problem, setup.goal);
        Ok(setup)
    }

    /// Puts the goal outside the area, so that a search visits all that it can.
    pub fn exhaustive(self) -> Self {
        Self { goal: Square::new(self.area.min.x, self.area.max.y + 1), ..self }
    }

    /// Folds the goal further, to x ≥ y ≥ 0. The board must be open.
    pub fn in_octant(mut self) -> Self {
        self.turn(Orientation::from_octant(self.start, self.problem.target));
        self
    }

    fn turn(&mut self, orientation: Orientation) {
        (self.goal, self.orientation) = (orientation.folded(self.problem.target), orientation);
    }

    /// Gives an unbounded search room for all that lies within `moves` of the start, or of both ends.
    pub fn reaching(mut self, moves: u32, is_two_ended: bool) -> Result<Self, Error> {
        if self.edge == Edge::Unbounded {
            let long = self.problem.leaper.long;
            let side = 2 * u64::from(moves) * long as u64 + 1;
            check_size(&self.problem, side * side)?;
            let ends = Area::of(self.start).with(if is_two_ended { self.goal } else { self.start });
            // Squares one move past the answer are stored too.
            self.area = ends.grown((moves as i32 + 1) * long);
        }
        Ok(self)
    }

    /// Whether a move from one of these squares can leave the area.
    pub fn is_left_from(&self, squares: Area) -> bool {
        !self.area.covers(squares.grown(self.problem.leaper.long))
    }

    /// The same with about four times the room.
    pub fn widened(mut self) -> Result<Self, Error> {
        self.area = self.area.grown(self.area.width().min(self.area.height()) as i32 / 2);
        check_size(&self.problem, self.area.size())?;
        Ok(self)
    }

    pub fn grid(&self) -> Grid {
        Grid::new(self.area, self.jumps.clone())
    }

    pub fn barrier(&self, square: Square) -> Option<Barrier> {
        let outside = (!self.area.contains(square)).then_some(Barrier::OutsideWindow);
        self.problem.barrier(square).or(outside)
    }
}

fn check_size(problem: &Problem, squares: u64) -> Result<(), Error> {
    if squares <= MAX_AREA {
        return Ok(());
    }
    let message = message!(
        "error-too-far",
        target = problem.name_in_error(problem.target),
        squares = squares,
        limit = MAX_AREA,
        walls = !problem.blocked.is_empty(),
        window = problem.window,
    );
    Err(Error::new("to", message))
}
