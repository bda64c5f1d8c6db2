//! Dijkstra's algorithm, or uniform-cost search. Squares leave the queue in order of cost, so the
//! first arrival at the target is by a cheapest route.

use super::{Algorithm, traced};
use crate::{
    board::setup::Setup,
    error::Error,
    trace::{BestFirstTrace, Order, PriorityQueue},
};

pub async fn solve(setup: &Setup) -> Result<BestFirstTrace, Error> {
    let (board, costs) = (setup.grid(), &setup.problem.costs);
    let (start, target) = (board.cell(setup.start), board.cell(setup.goal));
    let mut queue = PriorityQueue::new(setup, Order::Cost).await?;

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
    uses_costs: true,
    ..Algorithm::spreading("dijkstra", |setup| traced(solve(setup)))
};
