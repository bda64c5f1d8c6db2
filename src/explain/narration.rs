//! One sentence for each step.

use super::replay::Replay;
use crate::{
    board::{problem::Barrier, square::Square},
    message::{Message, message},
    trace::{Action, At, Choice, Outcome, Step, Try, Verdict},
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
        Action::Arrive { distance, .. } => message!("step-arrive", moves = distance),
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
        (Some(last), Some(_)) => {
            let key = match last.verdict {
                Verdict::Added => "step-try-added",
                Verdict::Improved => "step-try-improved",
                _ => "step-try-skipped",
            };
            let jump = replay.problem.notation.jump(last.jump);
            (message!(key, jump = jump, verdict = verdict(last.verdict)), last)
        }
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
        Choice::Best { estimate } => {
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
