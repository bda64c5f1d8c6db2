//! Whether the target can be reached at all, and if not, why.

use crate::{Error, Problem, Square, arena::Arena, solvers::bfs, trace::Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Moves(u32),
    Never(Obstacle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Both legs are multiples of this number and the offset is not.
    Stride(i32),
    /// The piece keeps to one colour of a chequering with cells this wide.
    Colour(i32),
    StartWalledIn,
    TargetWalledIn,
    /// On a finite board, the start is connected to only this many squares.
    Apart(u32),
}

impl Problem {
    pub(crate) fn reach(&self) -> Result<Reach, Error> {
        if let Some(&known) = self.reach.get() {
            return Ok(known);
        }
        let reach = match arithmetic_obstacle(self) {
            Some(obstacle) => Reach::Never(obstacle),
            None => survey(self)?,
        };
        Ok(*self.reach.get_or_init(|| reach))
    }
}

/// A shortest route over the real board, or nothing.
pub fn shortest_route(arena: &Arena) -> Result<Vec<Square>, Error> {
    Ok(bfs::solve(arena)?.path().into_iter().map(|square| arena.unfold(square)).collect())
}

/// What keeps the piece from the target even on an empty board.
fn arithmetic_obstacle(problem: &Problem) -> Option<Obstacle> {
    let (long, short) = (problem.leaper.long, problem.leaper.short);
    let stride = (1..=long).rfind(|n| long % n == 0 && short % n == 0)?;
    let Square { x, y } = problem.target - problem.start;
    let changes_colour = |x: i32, y: i32| ((x / stride) ^ (y / stride)) & 1 == 1;
    if x % stride != 0 || y % stride != 0 {
        Some(Obstacle::Stride(stride))
    } else {
        (changes_colour(x, y) && !changes_colour(long, short)).then_some(Obstacle::Colour(stride))
    }
}

/// A far obstacle can make the window too large while the answer lies close at hand.
fn survey_nearby(problem: &Problem) -> Option<Reach> {
    let (arena, radius) = Arena::around_start(problem).ok()?;
    let moves = arena.area.contains(arena.goal).then(|| bfs::solve(&arena).ok()?.moves())??;
    (moves <= radius / problem.leaper.long as u32).then_some(Reach::Moves(moves))
}

fn survey(problem: &Problem) -> Result<Reach, Error> {
    let arena = match Arena::windowed(problem) {
        Ok(arena) => arena,
        Err(too_large) => return survey_nearby(problem).ok_or(too_large),
    };
    let flood = bfs::solve(&arena)?;
    if let Some(moves) = flood.moves() {
        return Ok(Reach::Moves(moves));
    }
    // A piece that nears the window's edge is clear of every obstacle and can go on for ever.
    let escapes = !arena.area.covers(flood.bounds().grown(problem.leaper.long));
    Ok(Reach::Never(match problem.board {
        None if escapes => Obstacle::TargetWalledIn,
        None => Obstacle::StartWalledIn,
        Some(_) if problem.moves_from(problem.start).is_empty() => Obstacle::StartWalledIn,
        Some(_) if problem.moves_from(problem.target).is_empty() => Obstacle::TargetWalledIn,
        Some(_) => Obstacle::Apart(flood.steps()),
    }))
}
