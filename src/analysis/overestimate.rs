//! Where an estimate that is too high made A* miss the best route.

use super::cheapest::cheapest_route;
use crate::{
    board::{costs::Cost, setup::Setup, square::Square},
    trace::{At, Lattice, SquareState, Trace},
};

/// A square of a best route that looked so bad that it was left waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overestimate {
    pub square: Square,
    /// What was guessed to be left from there, and what really is.
    pub estimate: Cost,
    pub left: Cost,
}

impl Overestimate {
    /// The first one along a best route, if that is short enough to be spelled out.
    pub async fn find(setup: &Setup, trace: &dyn Trace) -> Option<Self> {
        let (cost, route) = cheapest_route(&Setup::windowed(&setup.problem).ok()?).await.ok()?;
        let mut left = cost?;
        route.into_iter().skip(1).find_map(|square| {
            left -= setup.problem.costs.of(square);
            let folded = setup.orientation.folded(square);
            let estimate = trace.estimate(folded).filter(|&estimate| estimate > left)?;
            let (state, _) = trace.marks(At::after(trace.steps()), &Lattice::of(folded))[0]?;
            (state == SquareState::Frontier).then_some(Self { square, estimate, left })
        })
    }
}
