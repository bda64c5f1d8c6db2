//! One sentence for each step.

use super::{answer, replay::Replay};
use crate::{
    board::{problem::Barrier, square::Square},
    message::{Message, message},
    trace::{Action, At, Choice, Measure, Order, Outcome, Step, Try, Verdict},
};

pub fn narrate(replay: &Replay, at: At, step: &Step) -> Message {
    let (problem, goal) = (replay.problem, replay.goal());
    let message = match step.action {
        Action::Remark(ref remark) => (remark.message.clone())
            .with("start", problem.name(problem.start))
            .with("goal", problem.name(goal))
            .with("target", problem.name(problem.target)),
        Action::Expand { square, moves, choice } => {
            return expanding(replay, at, step, square, moves, choice);
        }
        Action::Top { square, .. } => return on_top(replay, at, step, square),
        Action::Arrive { square } => {
            let arrival = message!(
                "step-arrive",
                square = replay.label(square),
                folded = goal != problem.target,
                outcome = answer::outcome(replay.run)
            );
            return answer::overestimate(replay).unwrap_or(arrival);
        }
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

fn followed(first: Message, second: Option<Message>) -> Message {
    match second {
        Some(second) => message!("sentence-pair", first = first, second = second),
        None => first,
    }
}

fn expanding(
    replay: &Replay,
    at: At,
    step: &Step,
    square: Square,
    moves: u32,
    choice: Choice,
) -> Message {
    let (square, side) = (replay.label(square), choice.side().id());
    let take = taking(choice)
        .with("square", square.clone())
        .with("distance", step.so_far())
        .with("side", side);
    match (step.tried_by(at).last(), at.tries) {
        (Some(&Try { verdict: Verdict::Meets(theirs), square: landing, .. }), _) => {
            let meeting = message!(
                "step-meet",
                side = side,
                square = square,
                landing = replay.label(landing),
                distance = moves + 1,
                theirs = theirs,
                moves = moves + 1 + theirs
            );
            let priced = || message!("step-meet-cost", answer = answer::answer(replay.run));
            followed(meeting, replay.problem.has_costs().then(priced))
        }
        (Some(last), Some(_)) => trying(replay, step, last).with("square", square),
        (None, _) => message!("step-take", take = take),
        (Some(_), None) => {
            let is_stuck = replay.is_over(at) && replay.run.moves().is_none();
            let key = if is_stuck { "step-expand-last" } else { "step-expand" };
            message!(key, take = take, tally = tally(replay, step))
        }
    }
}

/// A step of a search with a stack.
fn on_top(replay: &Replay, at: At, step: &Step, square: Square) -> Message {
    let message = match (step.tried_by(at).last(), at.tries) {
        (None, _) => message!("step-top"),
        (Some(last), Some(_)) => trying(replay, step, last),
        (Some(last), None) => match (step.pushed(), replay.is_over(at)) {
            (Some(_), false) => message!("step-push"),
            (Some(_), true) => message!("step-push-last", outcome = answer::outcome(replay.run)),
            (None, false) => message!("step-pop", tally = tally(replay, step)),
            (None, true) => message!("step-pop-last"),
        }
        .with("landing", replay.label(last.square)),
    };
    message
        .with("square", replay.label(square))
        .with("folded", replay.goal() != replay.problem.target)
}

/// One move of a step. Only an optimal search may call the number that it writes a distance.
fn trying(replay: &Replay, step: &Step, tried: &Try) -> Message {
    let is_cost = replay.profile.measure == Measure::Cost;
    let message = match (tried.verdict, replay.run.is_optimal()) {
        (Verdict::Added, _) if is_cost => message!("step-try-priced"),
        (Verdict::Improved(known), _) if is_cost => message!("step-try-cheaper", known = known),
        (Verdict::NoBetter(known), _) if is_cost => message!("step-try-no-cheaper", known = known),
        (Verdict::Added, true) => message!("step-try-added"),
        (Verdict::Added, false) => message!("step-try-reached"),
        (Verdict::Improved(_), true) => message!("step-try-improved"),
        (Verdict::Improved(_), false) => message!("step-try-shortened"),
        (Verdict::NoBetter(_), _) => message!("step-try-no-shorter"),
        (skipped, _) => message!("step-try-skipped", verdict = verdict(replay, skipped)),
    };
    let offer = replay.offer(step, tried.square);
    (message.with("jump", replay.problem.notation.jump(tried.jump)))
        .with("landing", replay.label(tried.square))
        .with("soFar", step.so_far())
        .with("entry", offer - step.so_far())
        .with("distance", offer)
}

/// Why this square was the one to expand.
fn taking(choice: Choice) -> Message {
    match choice {
        Choice::Front { opens_level: true } => message!("take-level"),
        Choice::Front { .. } => message!("take-front"),
        Choice::Turn { side, sizes, opens_level: true } => {
            let (ours, theirs) = (sizes[side as usize], sizes[side.other() as usize]);
            let key = if ours == theirs { "take-tie" } else { "take-smaller" };
            message!(key, ours = ours, theirs = theirs)
        }
        Choice::Turn { .. } => message!("take-turn"),
        Choice::Best { order, cost, estimate } => {
            let key = match order {
                Order::Cost => "take-cheapest",
                Order::CostPlusEstimate => "take-best",
                Order::Estimate => "take-nearest",
            };
            message!(key, estimate = estimate, total = cost + estimate)
        }
    }
}

/// "d4 improved from 9 to 7, 3 added, 4 already taken". Only improvements are told one by one.
fn tally(replay: &Replay, step: &Step) -> Vec<Message> {
    let improvement = |tried: &Try| {
        let Verdict::Improved(known) = tried.verdict else { return None };
        let (landing, offer) = (replay.label(tried.square), replay.offer(step, tried.square));
        Some(message!("tally-improved", landing = landing, known = known, distance = offer))
    };
    let mut parts: Vec<_> = step.tried.iter().filter_map(improvement).collect();
    for kind in [
        Verdict::Added,
        Verdict::NoBetter(0),
        Verdict::Taken,
        Verdict::Seen,
        Verdict::Barred(Barrier::OutsideWindow),
        Verdict::Barred(Barrier::OffBoard),
        Verdict::Barred(Barrier::Blocked),
    ] {
        let key = verdict_key(replay, kind);
        let count =
            step.tried.iter().filter(|tried| verdict_key(replay, tried.verdict) == key).count();
        if count > 0 {
            // In some languages the word agrees with the number of moves.
            parts.push(message!("tally", count = count, verdict = message!(key, count = count)));
        }
    }
    parts
}

/// What became of a move.
pub fn verdict(replay: &Replay, verdict: Verdict) -> Message {
    message!(verdict_key(replay, verdict), count = 1)
}

fn verdict_key(replay: &Replay, verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Added => "verdict-added",
        Verdict::Improved(_) => "verdict-improved",
        Verdict::NoBetter(_) if replay.profile.measure == Measure::Cost => "verdict-no-cheaper",
        Verdict::NoBetter(_) => "verdict-no-shorter",
        Verdict::Taken => "verdict-taken",
        Verdict::Seen => "verdict-seen",
        Verdict::Barred(Barrier::OutsideWindow) => "verdict-outside",
        Verdict::Barred(Barrier::OffBoard) => "verdict-off-board",
        Verdict::Barred(Barrier::Blocked) => "verdict-blocked",
        Verdict::Meets(_) => "verdict-meets",
    }
}
