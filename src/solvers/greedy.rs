//! Greedy best-first search: take first the square that looks nearest to the target, however long
//! the way to it was. It is often quick, but its route need not be the shortest.

use super::{Algorithm, Switch, traced};
use crate::{
    board::setup::Setup,
    error::Error,
    trace::{BestFirstTrace, Order, PriorityQueue},
};

pub async fn solve(setup: &Setup) -> Result<BestFirstTrace, Error> {
    let board = setup.grid();
    let (start, target) = (board.cell(setup.start), board.cell(setup.goal));
    let mut queue = PriorityQueue::new(setup, Order::Estimate).await?;

    queue.push(start, 0)?;
    while let Some((square, moves)) = queue.pop()? {
        if square == target {
            break;
        }
        for next in board.neighbours(square) {
            if queue.is_new(next) {
                queue.push(next, moves + 1)?;
            }
        }
        queue.rest().await;
    }
    BestFirstTrace::new(queue).await
}

pub const ALGORITHM: Algorithm = Algorithm {
    switches: &[Switch::Window, Switch::Estimate],
    is_optimal: |_| false,
    ..Algorithm::spreading("greedy", |setup| traced(solve(setup)))
};
