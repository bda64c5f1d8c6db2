//! Greedy best-first search: take first the square that looks nearest to the target, however long
//! the way to it was. It is often quick, but its route need not be the shortest.

use super::{Algorithm, Switch, traced};
use crate::{
    board::{graph::Graph, setup::Setup},
    error::Error,
    trace::{BestFirstTrace, Order, PriorityQueue},
};

pub async fn solve(setup: &Setup) -> Result<BestFirstTrace, Error> {
    let board = Graph::new(setup)?;
    let mut queue = PriorityQueue::new(setup, Order::Estimate);

    queue.push(setup.start, 0)?;
    while let Some((square, moves)) = queue.pop().await? {
        if square == setup.goal {
            break;
        }
        for next in board.neighbours(square) {
            if queue.is_new(next) {
                queue.push(next, moves + 1)?;
            }
        }
    }
    BestFirstTrace::new(queue).await
}

pub const ALGORITHM: Algorithm = Algorithm {
    switches: &[Switch::Window, Switch::Estimate],
    is_optimal: |_| false,
    ..Algorithm::spreading("greedy", |setup| traced(solve(setup)))
};
