//! Breadth-first search. Squares leave the queue in order of distance, so the first arrival at
//! the target is by a shortest route.

use super::{Algorithm, traced};
use crate::{
    board::{
        grid::{Cell, Grid},
        setup::Setup,
    },
    error::Error,
    trace::{BfsTrace, Queue, Visited},
};

pub async fn solve(setup: &Setup) -> Result<BfsTrace, Error> {
    let board = setup.grid();
    let (start, target) = (board.cell(setup.start), board.cell(setup.goal));
    let mut visited = Visited::new(setup).await?;
    let mut queue = Queue::new(setup)?;

    visited.insert(start);
    queue.push(start);
    while !queue.is_empty() {
        queue.begin_level().await;
        if expand_level(&board, &mut queue, &mut visited, target) {
            break;
        }
    }
    Ok(BfsTrace::from_one_end(setup, visited, queue).await)
}

/// Expands the squares that wait, which are all at one distance. Returns whether one is the target.
fn expand_level(board: &Grid, queue: &mut Queue, visited: &mut Visited, target: Cell) -> bool {
    for _ in 0..queue.len() {
        let square = queue.pop();
        if square == target {
            return true;
        }
        for next in board.neighbours(square) {
            if visited.insert(next) {
                queue.push(next);
            }
        }
    }
    false
}

pub const ALGORITHM: Algorithm = Algorithm::spreading("bfs", |setup| traced(solve(setup)));
