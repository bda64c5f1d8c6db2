//! What a search found, in words: in moves or, where squares have costs, in what its route costs.

use super::replay::Replay;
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

/// The last step of an A* that missed the best route, and why it did.
pub fn overestimate(replay: &Replay) -> Option<Message> {
    let Overestimate { square, estimate, left } = replay.run.overestimate?;
    let (target, square) = (replay.label(replay.goal()), replay.label(replay.in_view(square)));
    Some(message!(
        "overestimate",
        target = target,
        square = square,
        estimate = estimate,
        left = left
    ))
}
