//! The choices of a question. Each wrong one stands for a misconception, which its feedback names.

use super::topic::Topic;
use crate::{
    board::{problem::Barrier, square::Square},
    explain::{lists::why_side, narration::verdict, replay::Replay},
    message::{Message, NamedSquare, message},
    trace::{Action, At, Choice, Effort, Entry, List, Order, Outcome, Remark, Side, Step, Verdict},
};

/// The most squares offered as the next to leave a queue.
const CANDIDATES: usize = 8;
/// They are within this many moves' length of the answer, so that a close view holds them all.
const NEAR: u32 = 5;

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Offer {
    pub label: Message,
    pub square: Option<Square>,
    /// A few characters to draw in that square.
    pub tag: Option<Message>,
    pub correct: bool,
    /// Why it is right, or what is wrong with it.
    #[cfg_attr(feature = "web", serde(skip))]
    pub feedback: Vec<Message>,
}

impl Offer {
    /// A choice in words. `slip` is what is wrong with it, and `why` explains the right one.
    fn worded(label: Message, slip: Option<&'static str>, why: &Message) -> Self {
        let mut feedback = Vec::from_iter(slip.map(Message::new));
        feedback.push(why.clone());
        Self { label, square: None, tag: None, correct: slip.is_none(), feedback }
    }

    fn on(replay: &Replay, square: Square, correct: bool, feedback: Message) -> Self {
        let label = message!("verbatim", value = replay.label(square));
        Self { label, square: Some(square), tag: None, correct, feedback: vec![feedback] }
    }
}

pub fn offers(replay: &Replay, topic: Topic, at: At, step: &Step) -> Vec<Offer> {
    match (topic, &step.action, step.meeting()) {
        (Topic::Next, ..) => waiting(replay, at),
        (Topic::Adds, ..) => landings(replay, step),
        (Topic::Push, &Action::Top { square, .. }, _) => pushes(replay, at, square, step.pushed()),
        (Topic::Total, &Action::Expand { distance, .. }, Some((_, theirs))) => {
            totals(distance, theirs)
        }
        (_, &Action::Expand { choice: Choice::Turn { side, sizes, opens_level }, .. }, _) => {
            sides(side, if opens_level { why_side(sizes) } else { message!("side-whole-level") })
        }
        (_, &Action::Call { square, outcome, .. }, _) => {
            kinds(replay.label(square), outcome, replay.problem.memo)
        }
        (_, &Action::Return { answers, value, .. }, _) => values(answers, value),
        (_, Action::Remark(Remark { message, value: Some(value), .. }), _) => {
            bounds(*value, at.step, message)
        }
        _ => Vec::new(),
    }
}

/// Squares from the front and from all along the queue, in board order so that their position
/// tells nothing. None is offered that only its age would rank behind the front of a priority queue.
fn waiting(replay: &Replay, at: At) -> Vec<Offer> {
    let queue = replay.list(at, replay.profile.lists[0], Effort::Glance);
    let (front, rear) = (queue.get(0), queue.known - 1);
    let mut offers: Vec<Offer> = Vec::new();
    // Where too few of those will do, more are taken from the front.
    for n in 0..CANDIDATES * CANDIDATES {
        let index = match n {
            CANDIDATES.. if offers.len() >= CANDIDATES / 2 => break,
            CANDIDATES.. => (n - CANDIDATES / 2).min(rear),
            _ if n < CANDIDATES / 2 || rear < CANDIDATES => n.min(rear),
            _ => (2 * n + 2 - CANDIDATES) * rear / CANDIDATES,
        };
        let entry @ Entry { square, value, estimate, .. } = queue.get(index);
        let rank = |entry: Entry| key(replay, entry).zip(entry.estimate);
        let is_tied = index > 0 && estimate.is_some() && rank(entry) == rank(front);
        let apart = (square - front.square).normalised().x.unsigned_abs();
        let is_far = apart > NEAR * replay.problem.leaper.long.unsigned_abs();
        if let (Err(place), false) =
            (offers.binary_search_by_key(&Some(square), |offer| offer.square), is_tied || is_far)
        {
            let mut offer =
                Offer::on(replay, square, index == 0, about_waiting(replay, &queue, index));
            if let Some((moves, estimate)) = value.zip(estimate) {
                let key = if is_greedy(replay) { "choice-estimate" } else { "choice-sum" };
                let sum = message!(key, moves = moves, estimate = estimate);
                offer.label = message!("choice-estimated", square = offer.label, sum = sum.clone());
                offer.tag = Some(sum);
            }
            offers.insert(place, offer);
        }
    }
    offers
}

fn is_greedy(replay: &Replay) -> bool {
    replay.profile.order() == Some(Order::Estimate)
}

/// What a priority queue ranks an entry by.
fn key(replay: &Replay, entry: Entry) -> Option<u32> {
    Some(replay.profile.order()?.key(entry.value?, entry.estimate?))
}

fn about_waiting(replay: &Replay, queue: &List, index: usize) -> Message {
    let message = match (key(replay, queue.get(0)), key(replay, queue.get(index)), index) {
        (Some(best), _, 0) if is_greedy(replay) => message!("because-nearest", best = best),
        (Some(best), ..) if is_greedy(replay) => message!("slip-farther", best = best),
        (Some(best), _, 0) => message!("because-lowest", best = best),
        (Some(best), Some(yours), _) if yours > best => {
            message!("slip-higher", best = best, total = yours)
        }
        (Some(_), ..) => message!("slip-tie"),
        (None, _, 0) => message!("because-front"),
        (None, ..) if index + 1 == queue.len => message!("slip-rear"),
        (None, ..) => message!("slip-behind"),
    };
    message.with("front", replay.label(queue.get(0).square))
}

/// A move off the board lands on no square, so there is nothing to name or to pick.
fn landings(replay: &Replay, step: &Step) -> Vec<Offer> {
    let offers = step.tried.iter().filter_map(|tried| {
        let feedback = match tried.verdict {
            Verdict::Barred(Barrier::OffBoard) => return None,
            Verdict::Added => message!("slip-missed"),
            Verdict::Improved => message!("slip-missed-shorter"),
            Verdict::Seen => message!("slip-seen"),
            barred => message!("slip-barred", verdict = verdict(barred)),
        };
        Some(Offer::on(replay, tried.square, tried.verdict.stores(), feedback))
    });
    offers.collect()
}

/// Each square that the top of a stack could move to, and popping it instead.
fn pushes(replay: &Replay, at: At, top: Square, pushed: Option<Square>) -> Vec<Offer> {
    let why = match pushed {
        Some(next) => message!("because-push", square = replay.label(next)),
        None => message!("because-pop", square = replay.label(top)),
    };
    let mut landings: Vec<_> = replay.jumps().into_iter().map(|jump| top + jump).collect();
    // In the order of the moves, the first would too often be the answer.
    landings.sort_unstable();
    let mut offers = Vec::new();
    for square in landings {
        let slip = match replay.barrier(square) {
            Some(Barrier::OffBoard) => continue,
            Some(barrier) => {
                Some(message!("slip-barred", verdict = verdict(Verdict::Barred(barrier))))
            }
            None if replay.state(at, square).is_some() => Some(message!("slip-seen")),
            None => (pushed != Some(square)).then(|| message!("slip-later-move")),
        };
        let mut offer = Offer::on(replay, square, slip.is_none(), why.clone());
        let named = |slip: Message| slip.with("count", 1).with("squares", replay.label(square));
        offer.feedback.splice(..0, slip.map(named));
        offers.push(offer);
    }
    offers.push(Offer::worded(message!("choice-pop"), pushed.map(|_| "slip-no-dead-end"), &why));
    offers
}

fn sides(next: Side, why: Message) -> Vec<Offer> {
    let why = message!("because-side", side = next.id(), why = why);
    let offer = |side: Side| Offer {
        correct: side == next,
        ..Offer::worded(message!("choice-side", side = side.id()), None, &why)
    };
    vec![offer(Side::Start), offer(Side::Target)]
}

fn totals(ours: u32, theirs: u32) -> Vec<Offer> {
    let total = ours + 1 + theirs;
    let slips = [
        (total - 1, "slip-no-link"),
        (total + 1, "slip-squares"),
        (ours + 1, "slip-one-side"),
        (total + 2, "slip-twice"),
    ];
    numbers(total, &message!("because-total", ours = ours, theirs = theirs, total = total), slips)
}

fn values([first, second]: [u32; 2], value: u32) -> Vec<Offer> {
    let slips = [
        (first.min(second), "slip-no-move"),
        (1 + first.max(second), "slip-larger"),
        (1 + first + second, "slip-both"),
        (value + 1, "slip-two-moves"),
    ];
    numbers(value, &message!("because-value", first = first, second = second, value = value), slips)
}

/// Four numbers in a row, among which the right one has no fixed place.
fn bounds(bound: u32, step: u32, why: &Message) -> Vec<Offer> {
    let least = bound.saturating_sub((bound + 2 * step) % 4);
    let slip = |number| (number, if number < bound { "slip-too-low" } else { "slip-too-high" });
    numbers(bound, why, [least, least + 1, least + 2, least + 3].map(slip))
}

/// The right number among wrong ones, in ascending order.
fn numbers(right: u32, why: &Message, slips: [(u32, &'static str); 4]) -> Vec<Offer> {
    let mut offers = Vec::new();
    let mut least = 0;
    let numbers = || slips.iter().map(|slip| slip.0).chain([right]);
    while let Some(number) = numbers().filter(|&number| number >= least).min() {
        let slip = slips.iter().find(|slip| slip.0 == number && number != right);
        offers.push(Offer::worded(message!("verbatim", value = number), slip.map(|s| s.1), why));
        least = number + 1;
    }
    offers
}

fn kinds(call: NamedSquare, outcome: Outcome, has_memo: bool) -> Vec<Offer> {
    let (right, why) = match outcome {
        Outcome::BaseCase(moves) => (0, message!("because-base", moves = moves)),
        Outcome::MemoHit(moves) => (1, message!("because-memo", moves = moves)),
        Outcome::Enter => (2, message!("because-new")),
    };
    let not_memo = match outcome {
        _ if !has_memo => "slip-memo-off",
        Outcome::BaseCase(_) => "slip-base-first",
        _ => "slip-not-returned",
    };
    let why = why.with("square", call);
    let kinds =
        [("choice-base", "slip-not-base"), ("choice-memo", not_memo), ("choice-new", "slip-known")];
    let offers = kinds.iter().enumerate().map(|(index, &(label, slip))| {
        Offer::worded(message!(label), (index != right).then_some(slip), &why)
    });
    offers.collect()
}
