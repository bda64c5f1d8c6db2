//! What a search found, in words: in moves or, where squares have costs, in what its route costs.

use crate::{
    analysis::overestimate::Overestimate,
    message::{Message, message},
    search::run::Run,
};

/// A few words, for a heading.
pub fn answer(run: &Run) -> Message {
    let key = match (run.setup.problem.has_costs(), run.cost() > run.cheapest()) {
        _ if run.moves().is_none() => "answer-none",
        (false, false) => "answer-moves",
        (false, true) => "answer-longer",
        (true, false) => "answer-cost",
        (true, true) => "answer-dearer",
    };
    with_figures(key, run)
}

/// A clause, for the step that reaches the target.
pub fn outcome(run: &Run) -> Message {
    let key = match (run.setup.problem.has_costs(), run.cost() > run.cheapest()) {
        (false, _) if run.finds_cheapest() => "outcome-answer",
        (false, false) => "outcome-lucky",
        (false, true) => "outcome-longer",
        (true, _) if run.finds_cheapest() => "outcome-cheapest",
        (true, false) => "outcome-lucky-cost",
        (true, true) => "outcome-dearer",
    };
    with_figures(key, run)
}

fn with_figures(key: &'static str, run: &Run) -> Message {
    message!(
        key,
        moves = run.moves().unwrap_or(0),
        fewest = run.fewest().unwrap_or(0),
        cost = run.cost().unwrap_or(0),
        cheapest = run.cheapest().unwrap_or(0),
    )
}

/// Why A* missed the best route, if it did.
pub fn overestimate(run: &Run) -> Option<Message> {
    let Overestimate { square, estimate, left } = run.overestimate?;
    let square = run.setup.problem.name(square);
    Some(message!("overestimate", square = square, estimate = estimate, left = left))
}
