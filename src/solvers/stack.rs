//! Depth-first search: go on from the newest square, and back up only at a dead end. The stack is
//! the route so far. It finds a route if there is one, but seldom the shortest.

use super::{Algorithm, traced};
use crate::{
    board::{problem::Problem, setup::Setup},
    error::Error,
    message::message,
    trace::{DepthFirstTrace, Stack, Visited},
};

pub async fn solve(setup: &Setup) -> Result<DepthFirstTrace, Error> {
    let board = setup.grid();
    let (start, target) = (board.cell(setup.start), board.cell(setup.goal));
    let mut visited = Visited::new(setup).await?;
    let mut stack = Stack::new(setup);

    visited.insert(start);
    stack.push(start)?;
    while let Some(square) = stack.top().await {
        if square == target {
            break;
        }
        match board.neighbours(square).into_iter().find(|&next| visited.insert(next)) {
            Some(next) => stack.push(next)?,
            None => stack.pop()?,
        }
    }
    Ok(DepthFirstTrace::new(setup, visited, stack).await)
}

/// With nothing to stop it, the search would repeat its first move for ever.
fn bounded(problem: &Problem) -> Result<Setup, Error> {
    if problem.board.is_none() && !problem.window {
        return Err(Error::new("window", message!("error-bottomless")));
    }
    Setup::windowed(problem)
}

pub const ALGORITHM: Algorithm = Algorithm {
    is_optimal: |_| false,
    setup: bounded,
    ..Algorithm::spreading("stack", |setup| traced(solve(setup)))
};
