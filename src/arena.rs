//! Where a search runs: the fold, the window, and the limit on their size.

use crate::{
    Error, Problem, Square,
    board::area::Area,
    board::problem::Barrier,
    reach::{Obstacle, Reach},
    words::{self, Count},
};

/// The most squares that one search may cover.
pub const MAX_AREA: u64 = 1 << 24;

/// What bounds the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "camelCase"))]
pub enum Edge {
    /// The finite board.
    Board,
    /// The knight's window: −2 ≤ coordinate ≤ max(X, Y) + 4, counted from the start.
    Classic,
    /// A margin around the target and `core`, which holds the start and every obstacle.
    Margin { core: Area, margin: i32 },
    /// Nothing. The area is then only an allocation, too large for the search to feel.
    Unbounded,
}

/// A problem made ready for a solver.
#[derive(Clone, Debug)]
pub struct Arena {
    pub problem: Problem,
    pub start: Square,
    /// The target, or its mirror image where the board is symmetric.
    pub goal: Square,
    pub area: Area,
    pub edge: Edge,
}

impl Arena {
    /// The arena that the problem asks for. `two_ended` searches also spread from the target.
    pub fn new(problem: &Problem, two_ended: bool) -> Result<Self, Error> {
        if problem.window { Self::windowed(problem) } else { Self::unbounded(problem, two_ended) }
    }

    /// The smallest arena that is known to keep the distance exact.
    pub fn windowed(problem: &Problem) -> Result<Self, Error> {
        let arena = Self::of_any_size(problem)?;
        check_size(problem, arena.area.size())?;
        Ok(arena)
    }

    /// The largest square around the start that the limit allows, with its radius.
    pub fn around_start(problem: &Problem) -> Result<(Self, u32), Error> {
        let radius = (MAX_AREA.isqrt() as u32 - 1) / 2;
        let area = Area::of(problem.start).grown(radius as i32);
        Ok((Self { area, edge: Edge::Unbounded, ..Self::of_any_size(problem)? }, radius))
    }

    fn of_any_size(problem: &Problem) -> Result<Self, Error> {
        let Problem { start, target, .. } = *problem;
        let offset = (target - start).folded();
        // A first bound, which also keeps the sums below within an `i32`.
        check_size(problem, Area::of(Square::ORIGIN).with(offset).size())?;
        let goal = if problem.is_open() { start + offset } else { target };
        let (area, edge) = if let Some(board) = problem.board {
            (board, Edge::Board)
        } else if problem.is_classic() {
            let far = offset.x.max(offset.y) + 4;
            let max = start + Square::new(far, far);
            (Area { min: start - Square::new(2, 2), max }, Edge::Classic)
        } else {
            // docs/algorithms.md proves both margins.
            let margin = problem.leaper.long * if problem.is_open() { 2 } else { 5 };
            let core = problem.blocked.iter().fold(Area::of(start), |area, &wall| area.with(wall));
            (core.with(goal).grown(margin), Edge::Margin { core, margin })
        };
        Ok(Self { problem: problem.clone(), start, goal, area, edge })
    }

    /// An arena with room for everything that a search without a window can touch.
    pub fn unbounded(problem: &Problem, two_ended: bool) -> Result<Self, Error> {
        let mut arena = Self::of_any_size(problem)?;
        if arena.edge == Edge::Board {
            return Ok(arena);
        }
        arena.edge = Edge::Unbounded;
        let within = |radius: i32| Area::of(arena.start).grown(radius);
        // The offset alone rules out most large cases, before any search is spent on them.
        check_size(problem, within((arena.goal - arena.start).normalised().x).size())?;
        match problem.reach()? {
            Reach::Moves(moves) => {
                let long = problem.leaper.long;
                let side = 2 * u64::from(moves) * long as u64 + 1;
                check_size(problem, side * side)?;
                // Squares one move past the answer are stored too.
                let radius = (moves as i32 + 1) * long;
                let ends = Area::of(arena.start);
                arena.area = if two_ended { ends.with(arena.goal) } else { ends }.grown(radius);
            }
            Reach::Never(Obstacle::StartWalledIn) => {}
            Reach::Never(Obstacle::TargetWalledIn) if two_ended => {}
            Reach::Never(obstacle) => {
                return Err(Error::worded("window", &words::endless(problem, obstacle)));
            }
        }
        Ok(arena)
    }

    /// Whether an unbounded search that stored `squares` came near enough to feel the area's end.
    pub fn is_outgrown_by(&self, squares: Area) -> bool {
        self.edge == Edge::Unbounded && !self.area.covers(squares.grown(self.problem.leaper.long))
    }

    /// The same arena with about four times the room.
    pub fn widened(mut self) -> Result<Self, Error> {
        self.area = self.area.grown(self.area.width().min(self.area.height()) as i32 / 2);
        check_size(&self.problem, self.area.size())?;
        Ok(self)
    }

    pub fn barrier(&self, square: Square) -> Option<Barrier> {
        let outside = (!self.area.contains(square)).then_some(Barrier::OutsideWindow);
        self.problem.barrier(square).or(outside)
    }

    /// Takes a square of the search back through the fold, to the real target's side.
    pub fn unfold(&self, square: Square) -> Square {
        let Problem { start, target, .. } = self.problem;
        let mirror = |at, start, same: bool| if same { at } else { start - (at - start) };
        Square::new(
            mirror(square.x, start.x, target.x == self.goal.x),
            mirror(square.y, start.y, target.y == self.goal.y),
        )
    }
}

fn check_size(problem: &Problem, squares: u64) -> Result<(), Error> {
    if squares <= MAX_AREA {
        return Ok(());
    }
    let obstacles = if problem.blocked.is_empty() { "" } else { " and blocked squares" };
    let window = if problem.window { "" } else { ", or turn the window on" };
    let message = format!(
        "{} needs a search area of at least {} squares, past the limit of {}. \
         Use a target{obstacles} nearer to the start{window}.",
        problem.target,
        Count(squares),
        Count(MAX_AREA),
    );
    Err(Error::worded("to", &message))
}
