//! A*: take first the square whose route, with an estimate of the rest, looks cheapest.

use super::{Algorithm, Switch, traced};
use crate::{
    board::setup::Setup,
    error::Error,
    trace::{BestFirstTrace, Order, PriorityQueue},
};

pub async fn solve(setup: &Setup) -> Result<BestFirstTrace, Error> {
    let (board, costs) = (setup.grid(), &setup.problem.costs);
    let (start, target) = (board.cell(setup.start), board.cell(setup.goal));
    let mut queue = PriorityQueue::new(setup, Order::CostPlusEstimate).await?;

    queue.push(start, 0)?;
    while let Some((square, so_far)) = queue.pop()? {
        if square == target {
            break;
        }
        for next in board.neighbours(square) {
            let cost = so_far + costs.to_enter(next);
            if queue.is_cheaper(next, cost) {
                queue.push(next, cost)?;
            }
        }
        queue.rest().await;
    }
    BestFirstTrace::new(queue).await
}

pub const ALGORITHM: Algorithm = Algorithm {
    switches: &[Switch::Window, Switch::Estimate],
    uses_costs: true,
    // Where a square is free, every estimate is scaled down to 0.
    is_optimal: |problem| {
        problem.estimate.is_consistent(problem.leaper) || problem.costs.least() == 0
    },
    ..Algorithm::spreading("astar", |setup| traced(solve(setup)))
};
