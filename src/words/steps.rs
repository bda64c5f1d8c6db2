//! One sentence for each step.

use super::{call, counted, end};
use crate::{
    Run, Square,
    board::problem::Barrier,
    trace::{Action, At, Choice, Outcome, Step, Structure, Try, Verdict},
};

pub fn narrate(run: &Run, at: At, step: &Step) -> String {
    let name = |square| run.problem().name(square);
    match step.action {
        Action::Begin => begin(run),
        Action::Expand { square, distance, choice } => {
            let (square, side) = (name(square), choice.side());
            match (step.tried_by(at).last(), at.tries) {
                (Some(&Try { square: next, verdict: Verdict::Meets(theirs), .. }), _) => format!(
                    "The sides meet at {}: it is {} from the {} by way of {square} and {theirs} \
                     from the {}, so the route takes {} + {theirs} = {}.",
                    name(next),
                    distance + 1,
                    end(side),
                    end(side.other()),
                    distance + 1,
                    counted(distance + 1 + theirs, "move"),
                ),
                (Some(last), Some(_)) => format!(
                    "The move {} from {square} lands on {}, {}.",
                    last.jump,
                    name(last.square),
                    fate(last.verdict, distance + 1),
                ),
                (None, _) => format!("{}, and try its moves.", take(&square, distance, choice)),
                (Some(_), None) => {
                    let stuck = run.is_over(at) && run.moves().is_none();
                    let ending = if stuck { "; nothing is left, so there is no route" } else { "" };
                    format!("{}: {}{ending}.", take(&square, distance, choice), tally(&step.tried))
                }
            }
        }
        Action::Arrive { square, distance } => format!(
            "{} leaves the queue and is {}, so the answer is {}.",
            name(square),
            if square == run.problem().target { "the target" } else { "the target's mirror image" },
            counted(distance, "move"),
        ),
        Action::Call { square, asked, outcome } => calling(run, square, asked, outcome),
        Action::Return { square, answers: [a, b], value } => {
            let sequel = if run.is_over(at) {
                format!(", so the answer is {}", counted(value, "move"))
            } else if run.problem().memo {
                ", which goes into the memo".to_owned()
            } else {
                ", which is forgotten without a memo".to_owned()
            };
            format!("{} returns 1 + min({a}, {b}) = {value}{sequel}.", call(run, square))
        }
    }
}

fn begin(run: &Run) -> String {
    let problem = run.problem();
    let (start, goal) = (problem.name(problem.start), problem.name(run.goal()));
    let opening = match run.algorithm.structure {
        _ if run.steps() == 0 => "The start is the target, so the answer is 0 moves".to_owned(),
        Structure::Queue => format!("The queue holds only the start, {start}"),
        Structure::PriorityQueue => format!("The priority queue holds only the start, {start}"),
        Structure::TwoFrontiers => format!("One frontier starts at {start}, the other at {goal}"),
        Structure::CallStack if problem.start == Square::ORIGIN => {
            format!("The recursion starts at {goal} and works inward to {start}")
        }
        Structure::CallStack => {
            format!("The recursion works inward from {goal}, on offsets from the start {start}")
        }
    };
    if run.goal() == problem.target {
        return format!("{opening}.");
    }
    format!(
        "{opening}; by symmetry the target {} folds to its mirror image {goal}.",
        problem.target
    )
}

fn take(square: &str, distance: u32, choice: Choice) -> String {
    match choice {
        Choice::Front { opens_level: true } => {
            format!("Level {distance} begins as {square} leaves the front of the queue")
        }
        Choice::Front { .. } => {
            format!("Take {square}, at distance {distance}, from the front of the queue")
        }
        Choice::Turn { side, sizes, opens_level: true } => {
            let (ours, theirs) = (sizes[side as usize], sizes[side.other() as usize]);
            let why = if ours == theirs { "goes on a tie" } else { "is smaller" };
            format!("The {}'s side {why} ({ours} against {theirs}), so expand {square}", end(side))
        }
        Choice::Turn { side, .. } => {
            format!("Expand {square}, {} from the {}", counted(distance, "move"), end(side))
        }
        Choice::Best { estimate } => format!(
            "Take {square}, whose {distance} so far + {estimate} to go = {} is the lowest",
            distance + estimate
        ),
    }
}

/// "3 added, 4 already seen, 1 outside the window".
fn tally(tried: &[Try]) -> String {
    let kinds = [
        Verdict::Added,
        Verdict::Improved,
        Verdict::Seen,
        Verdict::Barred(Barrier::OutsideWindow),
        Verdict::Barred(Barrier::OffBoard),
        Verdict::Barred(Barrier::Blocked),
    ];
    let parts = kinds.into_iter().filter_map(|kind| {
        let count = tried.iter().filter(|tried| tried.verdict == kind).count();
        (count > 0).then(|| format!("{count} {}", verdict(kind)))
    });
    parts.collect::<Vec<_>>().join(", ")
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Added => "added",
        Verdict::Improved => "improved",
        Verdict::Seen => "already seen",
        Verdict::Barred(Barrier::OutsideWindow) => "outside the window",
        Verdict::Barred(Barrier::OffBoard) => "off the board",
        Verdict::Barred(Barrier::Blocked) => "blocked",
        Verdict::Meets(_) => "meets the other side",
    }
}

fn fate(outcome: Verdict, distance: u32) -> String {
    match outcome {
        Verdict::Added => format!("which is new, so it is added at distance {distance}"),
        Verdict::Improved => format!("whose distance is improved to {distance}"),
        _ => format!("which is {}, so it is skipped", verdict(outcome)),
    }
}

fn calling(run: &Run, square: Square, asked: Square, outcome: Outcome) -> String {
    let offset = square - run.arena.start;
    let mut subject = call(run, square);
    if asked != offset {
        subject = format!("f{asked} mirrors to {subject}, which");
    }
    match outcome {
        Outcome::Enter => {
            let [first, second] = crate::solvers::dfs::INWARD.map(|jump| offset + jump);
            format!("{subject} is new work: it needs f{first} and f{second}.")
        }
        Outcome::BaseCase(0) => format!("{subject} is a base case: the start takes 0 moves."),
        Outcome::BaseCase(moves) => format!(
            "{subject} is a base case: a square {} the start takes {moves} moves.",
            if offset.y == 0 { "right beside" } else { "diagonally next to" },
        ),
        Outcome::MemoHit(moves) => {
            format!("{subject} is a memo hit: it returns {moves} with no further work.")
        }
    }
}
