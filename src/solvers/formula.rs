//! No search at all. Three lower bounds, with two exceptions, are the answer.

use super::{Algorithm, traced};
use crate::{
    board::{setup::Setup, square::Square},
    message::message,
    trace::FormulaTrace,
};

/// What is known after each line about the moves that cover `offset`. The last is exact.
pub fn bounds(offset: Square) -> [u32; 4] {
    let Square { x, y } = offset.normalised();
    let (x, y) = (x as u32, y as u32);

    // A jump gains at most 2 along an axis…
    let axis = x.div_ceil(2);
    // …and at most 3 in x + y.
    let sum = axis.max((x + y).div_ceil(3));
    // It always changes colour.
    let parity = sum + (sum ^ x ^ y) % 2;
    // Only this close to the start is there no room to reach the bound.
    let exact = if matches!((x, y), (1, 0) | (2, 2)) { parity + 2 } else { parity };

    [axis, sum, parity, exact]
}

pub const ALGORITHM: Algorithm = Algorithm {
    id: "formula",
    unit: "steps",
    switches: &[],
    is_two_ended: false,
    has_area_limit: false,
    uses_costs: false,
    is_optimal: |_| true,
    alternative: None,
    objection: |problem| {
        let key = if problem.has_costs() { "objection-costs" } else { "objection-formula" };
        (!problem.is_classic()).then(|| message!(key))
    },
    setup: |problem| Ok(Setup::bare(problem)),
    solve: |setup| traced(async { Ok(FormulaTrace::new(setup.start, setup.goal, bounds)) }),
};
