//! The rules by which a priority queue can rank its squares.

use crate::board::{costs::Cost, problem::Problem};

/// What a priority queue serves the lowest of. Ties go to the lower estimate, then to the older entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Cost,
    CostPlusEstimate,
    Estimate,
}

impl Order {
    pub fn key(self, cost: Cost, estimate: Cost) -> Cost {
        match self {
            Self::Cost => cost,
            Self::CostPlusEstimate => cost + estimate,
            Self::Estimate => estimate,
        }
    }

    /// What it reckons each move that is left to cost.
    pub fn cost_of_a_move(self, problem: &Problem) -> Cost {
        match self {
            Self::Cost => 0,
            // No move costs less than the cheapest square, so a lower bound stays one.
            Self::CostPlusEstimate => problem.costs.least(),
            Self::Estimate => 1,
        }
    }
}
