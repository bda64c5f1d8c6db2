//! The part of the board that a search keeps to. docs/algorithms.md shows why it is enough.

use super::{area::Area, problem::Problem, square::Square};

/// The knight's window begins this far behind the start…
pub const BEHIND: i32 = 2;
/// …and ends this far beyond the target's larger coordinate.
pub const BEYOND: i32 = 4;

/// What bounds a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// The finite board.
    Board,
    /// The knight's window on the open board.
    Classic,
    /// A margin around the target and `core`, which holds the start and every obstacle.
    Margin { core: Area, margin: i32 },
    /// Nothing. The area is then only an allocation, too large for the search to feel.
    Unbounded,
}

/// The smallest area that is known to keep the distance to `goal` exact.
pub fn window(problem: &Problem, goal: Square) -> (Area, Edge) {
    let start = problem.start;
    if let Some(board) = problem.board {
        (board, Edge::Board)
    } else if problem.is_classic() {
        let far = (goal - start).normalised().x + BEYOND;
        (Area::of(start).grown(BEHIND).with(start + Square::new(far, far)), Edge::Classic)
    } else {
        let margin = problem.leaper.long * if problem.is_open() { 2 } else { 5 };
        let core = problem.blocked.iter().fold(Area::of(start), |area, &wall| area.with(wall));
        (core.with(goal).grown(margin), Edge::Margin { core, margin })
    }
}
