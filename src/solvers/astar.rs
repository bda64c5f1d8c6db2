//! A*: take first the square whose route, with an estimate of the rest, looks shortest.

use super::{Algorithm, Switch, traced};
use crate::{
    board::{graph::Graph, setup::Setup},
    error::Error,
    trace::{BestFirstTrace, Order, PriorityQueue},
};

pub async fn solve(setup: &Setup) -> Result<BestFirstTrace, Error> {
    let board = Graph::new(setup)?;
    let mut queue = PriorityQueue::new(setup, Order::MovesPlusEstimate);

    queue.push(setup.start, 0)?;
    while let Some((square, moves)) = queue.pop().await? {
        if square == setup.goal {
            break;
        }
        for next in board.neighbours(square) {
            if queue.is_shorter(next, moves + 1) {
                queue.push(next, moves + 1)?;
            }
        }
    }
    BestFirstTrace::new(queue).await
}

pub const ALGORITHM: Algorithm = Algorithm {
    switches: &[Switch::Window, Switch::Estimate],
    is_optimal: |problem| problem.estimate.is_consistent(problem.leaper),
    ..Algorithm::spreading("astar", |setup| traced(solve(setup)))
};
