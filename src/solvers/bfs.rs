//! Breadth-first search. Squares leave the queue in order of distance, so the first arrival at
//! the target is by a shortest route.

use super::{Algorithm, traced};
use crate::{
    board::{grid::Grid, setup::Setup},
    error::Error,
    trace::{BfsTrace, Queue, Visited},
};

pub async fn solve(setup: &Setup) -> Result<BfsTrace, Error> {
    let board = Grid::new(setup);
    let (start, target) = (board.cell(setup.start), board.cell(setup.goal));
    let mut visited = Visited::new(setup).await?;
    let mut queue = Queue::new(setup)?;

    visited.insert(start);
    queue.push(start);
    while let Some(square) = queue.pop().await {
        if square == target {
            break;
        }
        for next in board.neighbours(square) {
            if visited.insert(next) {
                queue.push(next);
            }
        }
    }
    Ok(BfsTrace::from_one_end(setup, visited, queue).await)
}

pub const ALGORITHM: Algorithm = Algorithm::spreading("bfs", |setup| traced(solve(setup)));
