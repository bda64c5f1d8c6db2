//! The wording of results, data structures and the inspector.

use super::{Count, call, counted, end};
use crate::{
    Run, Square,
    board::problem::Barrier,
    trace::{Action, Choice, Entry, History, ListKind, Structure},
};

pub fn answer(moves: Option<u32>) -> String {
    moves.map_or("Unreachable".to_owned(), |moves| counted(moves, "move"))
}

pub fn unreachable(reason: &str) -> String {
    format!("There is no route: {reason}.")
}

/// A list's title, and the names of its first and last ends.
pub fn list_names(structure: Structure, kind: ListKind) -> (&'static str, [&'static str; 2]) {
    match (structure, kind) {
        (_, ListKind::Memo) => ("Memo table", ["oldest", "newest"]),
        (_, ListKind::BackFrontier) => ("Target's frontier", ["front", "rear"]),
        (Structure::TwoFrontiers, _) => ("Start's frontier", ["front", "rear"]),
        (Structure::Queue, _) => ("Queue", ["front", "rear"]),
        (Structure::PriorityQueue, _) => ("Priority queue", ["best", "worst"]),
        (Structure::CallStack, _) => ("Call stack", ["bottom", "top"]),
    }
}

pub fn entry_label(run: &Run, square: Square) -> String {
    if run.is_recursion() { call(run, square) } else { run.problem().name(square) }
}

pub fn entry_detail(entry: Entry) -> String {
    match (entry.value, entry.estimate) {
        (Some(distance), Some(estimate)) => {
            format!("{distance}+{estimate}={}", distance + estimate)
        }
        (Some(value), None) => value.to_string(),
        (None, _) => String::new(),
    }
}

/// The rule by which the structure decides the `upcoming` action.
pub fn rule(run: &Run, upcoming: Option<Action>) -> String {
    if let Some(Action::Expand { choice: Choice::Turn { side, sizes, opens_level }, .. }) = upcoming
    {
        let why = if opens_level { why_side(sizes) } else { "a turn is a whole level".to_owned() };
        return format!("The {}'s side goes next: {why}.", end(side));
    }
    match run.algorithm.structure {
        Structure::Queue => "First in, first out. The small number is the square's distance.",
        Structure::TwoFrontiers => "The smaller frontier goes next, one whole level at a time.",
        Structure::PriorityQueue => "Lowest total first: moves so far + an estimate of the rest.",
        Structure::CallStack => "Each call waits on the stack for its two inner calls to return.",
    }
    .to_owned()
}

pub(super) fn why_side([forward, backward]: [u32; 2]) -> String {
    if forward == backward {
        format!("both frontiers hold {forward}, and a tie goes to the start")
    } else {
        format!(
            "its frontier is smaller, {} against {}",
            forward.min(backward),
            forward.max(backward)
        )
    }
}

pub fn history(run: &Run, history: &History) -> String {
    let distance = history.route.len() - 1;
    let parent = match history.parent {
        Some(parent) if run.is_recursion() => format!("its parent call is {}", call(run, parent)),
        Some(parent) => format!("its parent is {}", run.problem().name(parent)),
        None => "it has no parent".to_owned(),
    };
    let fate = if history.expanded.is_none() { " It is never expanded." } else { "" };
    format!("Distance {distance} from the {}; {parent}.{fate}", end(history.side))
}

pub fn never_reached(run: &Run, square: Square, distance: Option<usize>) -> String {
    let why = match run.arena.barrier(square) {
        Some(Barrier::OffBoard) => "It is off the board.",
        Some(Barrier::Blocked) => "It is blocked.",
        Some(Barrier::OutsideWindow) if run.problem().window => "It is outside the window.",
        _ => "This search never reaches it.",
    };
    distance.map_or(why.to_owned(), |moves| format!("{why} Distance {moves} from the start."))
}

/// What happens to a square first and last.
pub fn milestones(run: &Run) -> [&'static str; 2] {
    if run.is_recursion() { ["Called", "Returned"] } else { ["Found", "Expanded"] }
}

pub fn milestone(verb: &str, step: u32) -> String {
    format!("{verb} at step {}", Count(step.into()))
}
