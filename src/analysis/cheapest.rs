//! The least that a route can cost. Without costs, that is the fewest moves.

use super::reach::{Reachability, shortest_route};
use crate::{
    board::{costs::Cost, problem::Problem, setup::Setup, square::Square},
    error::Error,
    solvers::dijkstra,
    trace::Explain,
};

/// Nothing if there is no route.
pub async fn least_cost(problem: &Problem) -> Result<Option<Cost>, Error> {
    if problem.has_costs() {
        Ok(cheapest_route(&Setup::windowed(problem)?).await?.0)
    } else {
        Ok(Reachability::survey(problem).await?.moves().map(Cost::from))
    }
}

/// The least cost, and a route of that cost over the real board unless it is too long to show.
pub async fn cheapest_route(setup: &Setup) -> Result<(Option<Cost>, Vec<Square>), Error> {
    if !setup.problem.has_costs() {
        let (moves, route) = shortest_route(setup).await?;
        return Ok((moves.map(Cost::from), route));
    }
    // A board with costs is finite, and so is never folded.
    let trace = dijkstra::solve(setup).await?;
    let cost = trace.cost_to(setup.goal);
    Ok((cost, cost.and_then(|_| trace.path()?.whole()).unwrap_or_default()))
}
