//! Whether the target can be reached at all, and if not, why.

use crate::{
    board::{problem::Problem, setup::Setup, square::Square},
    error::Error,
    message::{Message, message},
    solvers::bfs,
    trace::{Answer, Explain, Route, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reachability {
    Moves(u32),
    Never(NoRoute),
}

/// Why there is no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoute {
    /// Both legs are multiples of this number and the offset is not.
    Stride(i32),
    /// The piece keeps to one colour of a chequering with cells this wide.
    Colour(i32),
    WalledIn(Side),
    /// On a finite board, one end is connected to only this many squares.
    Apart(Side, u32),
}

impl Reachability {
    /// Finds out with a search of its own, unless arithmetic is enough.
    pub async fn survey(problem: &Problem) -> Result<Self, Error> {
        if let Some(why) = NoRoute::by_arithmetic(problem) {
            return Ok(Self::Never(why));
        }
        let (setup, radius) = match Setup::windowed(problem) {
            Ok(setup) => (setup, Ok(())),
            // A far obstacle can make the window too large while the answer lies close at hand.
            Err(too_large) => match Setup::around_start(problem) {
                Ok((setup, radius)) if setup.area.contains(setup.goal) => {
                    (setup, Err((radius, too_large)))
                }
                _ => return Err(too_large),
            },
        };
        let answer = bfs::solve(&setup).await?.answer();
        if let Err((radius, too_large)) = radius
            && answer.moves().is_none_or(|moves| moves > radius / problem.leaper.long as u32)
        {
            return Err(too_large);
        }
        Ok(Self::from_answer(&setup, answer))
    }

    /// Reads it off a search that has ended.
    pub fn from_answer(setup: &Setup, answer: Answer) -> Self {
        let problem = &setup.problem;
        let (side, squares, bounds) = match answer {
            Answer::Moves(moves) => return Self::Moves(moves),
            Answer::Exhausted { side, squares, bounds } => (side, squares, bounds),
        };
        let is_stuck = |end| problem.moves_from(end).is_empty();
        Self::Never(NoRoute::by_arithmetic(problem).unwrap_or(match problem.board {
            // A piece that nears the window's edge is clear of every obstacle, and can go on for ever.
            None if setup.is_left_from(bounds) => NoRoute::WalledIn(side.other()),
            None => NoRoute::WalledIn(side),
            Some(_) if is_stuck(problem.start) => NoRoute::WalledIn(Side::Start),
            Some(_) if is_stuck(problem.target) => NoRoute::WalledIn(Side::Target),
            Some(_) => NoRoute::Apart(side, squares),
        }))
    }

    pub fn moves(self) -> Option<u32> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }
}

impl NoRoute {
    /// What keeps the piece from the target even on an empty board.
    fn by_arithmetic(problem: &Problem) -> Option<Self> {
        let (long, short) = (problem.leaper.long, problem.leaper.short);
        let stride = (1..=long).rfind(|n| long % n == 0 && short % n == 0)?;
        let Square { x, y } = problem.target - problem.start;
        let changes_colour = |x: i32, y: i32| ((x / stride) ^ (y / stride)) & 1 == 1;
        if x % stride != 0 || y % stride != 0 {
            Some(Self::Stride(stride))
        } else {
            (changes_colour(x, y) && !changes_colour(long, short)).then_some(Self::Colour(stride))
        }
    }

    /// A clause, to follow "There is no route:".
    pub fn clause(self, problem: &Problem) -> Message {
        let clause = match self {
            Self::Stride(stride) => message!("why-stride", stride = stride),
            Self::Colour(1) => message!("why-colour"),
            Self::Colour(stride) => message!("why-wide-colour", multiple = 2 * stride),
            Self::WalledIn(side) if problem.blocked.is_empty() => {
                message!("why-no-move", side = side.id())
            }
            Self::WalledIn(side) => message!("why-walled-in", side = side.id()),
            Self::Apart(side, squares) => {
                message!("why-apart", side = side.id(), squares = squares)
            }
        };
        let (start, target) = (problem.name(problem.start), problem.name(problem.target));
        clause.with("piece", problem.leaper.name()).with("start", start).with("target", target)
    }
}

/// The fewest moves, and a route of them over the real board unless it is too long to show.
pub async fn shortest_route(setup: &Setup) -> Result<(Option<u32>, Vec<Square>), Error> {
    let trace = bfs::solve(setup).await?;
    let route = trace.path().map(|route| route.map(|square| setup.orientation.real(square)));
    Ok((trace.answer().moves(), route.and_then(Route::whole).unwrap_or_default()))
}
