//! One sentence for each step.

use super::replay::Replay;
use crate::{
    board::{problem::Barrier, square::Square},
    message::{Message, message},
    trace::{Action, At, Choice, Order, Outcome, Step, Try, Verdict},
};

pub fn narrate(replay: &Replay, at: At, step: &Step) -> Message {
    let (problem, goal) = (replay.problem, replay.goal());
    let message = match step.action {
        Action::Remark(ref remark) => (remark.message.clone())
            .with("start", problem.name(problem.start))
            .with("goal", problem.name(goal))
            .with("target", problem.name(problem.target)),
        Action::Expand { square, distance, choice } => {
            return expanding(replay, at, step, square, distance, choice);
        }
        Action::Top { square, moves } => return on_top(replay, at, step, square, moves),
        Action::Arrive { .. } => message!("step-arrive", outcome = outcome(replay)),
        Action::Call { square, asked, inner: [first, second], outcome } => {
            let message = match outcome {
                Outcome::Enter => {
                    message!(
                        "step-enter",
                        first = replay.label(first),
                        second = replay.label(second)
                    )
                }
                Outcome::BaseCase(moves) => message!("step-base", moves = moves),
                Outcome::MemoHit(moves) => message!("step-memo", moves = moves),
            };
            message.with("asked", replay.label(asked)).with("mirrors", asked != square)
        }
        Action::Return { answers: [first, second], value, .. } => {
            let key = match problem.memo {
                _ if replay.is_over(at) => "step-return-last",
                true => "step-return",
                false => "step-return-forgotten",
            };
            message!(key, first = first, second = second, moves = value)
        }
    };
    let message = message.with("folded", goal != problem.target);
    match step.current() {
        Some(square) => message.with("square", replay.label(square)),
        None => message,
    }
}

fn expanding(
    replay: &Replay,
    at: At,
    step: &Step,
    square: Square,
    distance: u32,
    choice: Choice,
) -> Message {
    let (square, side) = (replay.label(square), choice.side());
    let take = || {
        taking(choice, distance)
            .with("square", square.clone())
            .with("distance", distance)
            .with("side", side.id())
    };
    let (message, last) = match (step.tried_by(at).last(), at.tries) {
        (Some(last @ &Try { verdict: Verdict::Meets(theirs), .. }), _) => {
            let moves = distance + 1 + theirs;
            (message!("step-meet", side = side.id(), theirs = theirs, moves = moves), last)
        }
        (Some(last), Some(_)) => (trying(replay, last), last),
        (None, _) => return message!("step-take", take = take()),
        (Some(_), None) => {
            let is_stuck = replay.is_over(at) && replay.run.moves().is_none();
            let key = if is_stuck { "step-expand-last" } else { "step-expand" };
            return message!(key, take = take(), tally = tally(&step.tried));
        }
    };
    message
        .with("square", square)
        .with("landing", replay.label(last.square))
        .with("distance", distance + 1)
}

/// A step of a search with a stack.
fn on_top(replay: &Replay, at: At, step: &Step, square: Square, moves: u32) -> Message {
    let tried = step.tried_by(at);
    let message = match (tried.last(), at.tries) {
        (None, _) => message!("step-top"),
        (Some(last), Some(_)) => trying(replay, last),
        (Some(_), None) => match (step.pushed(), replay.is_over(at)) {
            (Some(_), false) => message!("step-push"),
            (Some(_), true) => message!("step-push-last", outcome = outcome(replay)),
            (None, false) => message!("step-pop", tally = tally(tried)),
            (None, true) => message!("step-pop-last"),
        },
    };
    let landing = tried.last().map_or(square, |last| last.square);
    (message.with("square", replay.label(square)))
        .with("landing", replay.label(landing))
        .with("distance", moves + 1)
        .with("folded", replay.goal() != replay.problem.target)
}

/// One move of a step. Only an optimal search may call the number that it writes a distance.
fn trying(replay: &Replay, tried: &Try) -> Message {
    let key = match (tried.verdict, replay.run.is_optimal()) {
        (Verdict::Added, true) => "step-try-added",
        (Verdict::Added, false) => "step-try-reached",
        (Verdict::Improved, true) => "step-try-improved",
        (Verdict::Improved, false) => "step-try-shortened",
        _ => "step-try-skipped",
    };
    message!(key, jump = replay.problem.notation.jump(tried.jump), verdict = verdict(tried.verdict))
}

/// A clause that says what a search has found once it reaches the target.
fn outcome(replay: &Replay) -> Message {
    let (moves, fewest) = (replay.run.moves().unwrap_or(0), replay.run.fewest().unwrap_or(0));
    let key = match replay.run.is_optimal() {
        true => "outcome-answer",
        false if moves == fewest => "outcome-lucky",
        false => "outcome-longer",
    };
    message!(key, moves = moves, fewest = fewest)
}

/// Why this square was the one to expand.
fn taking(choice: Choice, distance: u32) -> Message {
    match choice {
        Choice::Front { opens_level: true } => message!("take-level"),
        Choice::Front { .. } => message!("take-front"),
        Choice::Turn { side, sizes, opens_level: true } => {
            let (ours, theirs) = (sizes[side as usize], sizes[side.other() as usize]);
            let key = if ours == theirs { "take-tie" } else { "take-smaller" };
            message!(key, ours = ours, theirs = theirs)
        }
        Choice::Turn { .. } => message!("take-turn"),
        Choice::Best { order: Order::Estimate, estimate } => {
            message!("take-nearest", estimate = estimate)
        }
        Choice::Best { estimate, .. } => {
            message!("take-best", estimate = estimate, total = distance + estimate)
        }
    }
}

/// "3 added, 4 already seen, 1 outside the window".
fn tally(tried: &[Try]) -> Vec<Message> {
    let mut parts = Vec::new();
    for kind in [
        Verdict::Added,
        Verdict::Improved,
        Verdict::Seen,
        Verdict::Barred(Barrier::OutsideWindow),
        Verdict::Barred(Barrier::OffBoard),
        Verdict::Barred(Barrier::Blocked),
    ] {
        let count = tried.iter().filter(|tried| tried.verdict == kind).count();
        if count > 0 {
            parts.push(message!("tally", count = count, verdict = verdicts(kind, count)));
        }
    }
    parts
}

/// What became of a move.
pub fn verdict(verdict: Verdict) -> Message {
    verdicts(verdict, 1)
}

/// In some languages the word agrees with the number of moves.
fn verdicts(verdict: Verdict, count: usize) -> Message {
    let key = match verdict {
        Verdict::Added => "verdict-added",
        Verdict::Improved => "verdict-improved",
        Verdict::Seen => "verdict-seen",
        Verdict::Barred(Barrier::OutsideWindow) => "verdict-outside",
        Verdict::Barred(Barrier::OffBoard) => "verdict-off-board",
        Verdict::Barred(Barrier::Blocked) => "verdict-blocked",
        Verdict::Meets(_) => "verdict-meets",
    };
    message!(key, count = count)
}
