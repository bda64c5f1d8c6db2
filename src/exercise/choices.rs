//! The choices of a question. Each wrong one stands for a misconception, which its feedback names.

use super::topic::Topic;
use crate::{
    board::{problem::Barrier, square::Square},
    explain::{lists::why_side, narration::verdict, replay::Replay},
    message::{Message, NamedSquare, message},
    trace::{
        Action, At, Choice, Effort, Entry, List, Measure, Order, Outcome, Remark, Side,
        SquareState, Step, Verdict,
    },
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
    let mut offers = match (topic, &step.action, step.meeting()) {
        (Topic::Next, ..) => next_squares(replay, at),
        (Topic::Adds, ..) => landings(replay, step),
        (Topic::Push, &Action::Top { square, .. }, _) => pushes(replay, at, square, step.pushed()),
        (Topic::Total, &Action::Expand { moves, .. }, Some((_, theirs))) => totals(moves, theirs),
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
    };
    if offers.len() < 2 {
        offers.extend(decoys(replay, topic, at, step));
        // A stored answer to a set names its choices by their places.
        if topic != Topic::Adds {
            offers.sort_by_key(|offer| offer.square);
        }
    }
    offers
}

/// Wrong choices for a question that would otherwise have only the right one.
fn decoys(replay: &Replay, topic: Topic, at: At, step: &Step) -> Vec<Offer> {
    let current = step.current().unwrap_or(replay.problem.start);
    let mut decoys = Vec::new();
    match topic {
        Topic::Next => {
            // Squares that wait too far away to be in view, or else some that do not wait at all.
            let queue = replay.list(at, replay.profile.lists[0], Effort::Glance);
            let behind = (1..queue.known).filter(|&index| !is_tied(replay, &queue, index));
            decoys.extend(behind.take(CANDIDATES / 2).map(|index| waiting(replay, &queue, index)));
            if decoys.is_empty() {
                decoys = not_waiting(replay, at, current);
            }
            if decoys.is_empty() {
                let why = message!("because-front", front = replay.label(current));
                decoys.push(Offer::worded(message!("choice-empty"), Some("slip-not-empty"), &why));
            }
        }
        // A piece with one move on the board could still be thought to stay where it is.
        Topic::Adds | Topic::Push => {
            let slip = message!("slip-itself", count = 1, squares = replay.label(current));
            decoys.push(Offer::on(replay, current, false, slip));
        }
        _ => {}
    }
    decoys
}

/// Some of the front's neighbours that have left the queue, or have yet to join it.
fn not_waiting(replay: &Replay, at: At, front: Square) -> Vec<Offer> {
    let offers = replay.problem.moves_from(front).into_iter().filter_map(|square| {
        let key = match replay.state(at, square) {
            None => "slip-not-waiting",
            Some(SquareState::Done) => "slip-has-left",
            Some(_) => return None,
        };
        Some(Offer::on(replay, square, false, message!(key, front = replay.label(front))))
    });
    offers.take(CANDIDATES / 2).collect()
}

/// Whether several squares wait, and only their ages rank them, which the board does not show.
pub fn is_all_tied(replay: &Replay, at: At) -> bool {
    replay.profile.order().is_some() && {
        let queue = replay.list(at, replay.profile.lists[0], Effort::Glance);
        queue.known > 1 && is_tied(replay, &queue, queue.known - 1)
    }
}

/// Whether only its age ranks an entry behind the front of a priority queue.
fn is_tied(replay: &Replay, queue: &List, index: usize) -> bool {
    let own = rank(replay, queue.get(index));
    index > 0 && own.is_some() && own == rank(replay, queue.get(0))
}

/// Squares from the front and from all along the queue, in board order so that their position
/// tells nothing. None is offered that only its age would rank behind the front of a priority queue.
fn next_squares(replay: &Replay, at: At) -> Vec<Offer> {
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
        let square = queue.get(index).square;
        let apart = (square - front.square).normalised().x.unsigned_abs();
        let is_far = apart > NEAR * replay.problem.leaper.long.unsigned_abs();
        if let (Err(place), false) = (
            offers.binary_search_by_key(&Some(square), |offer| offer.square),
            is_tied(replay, &queue, index) || is_far,
        ) {
            offers.insert(place, waiting(replay, &queue, index));
        }
    }
    offers
}

/// What a priority queue ranks an entry by, before its age.
fn rank(replay: &Replay, entry: Entry) -> Option<(u64, u64)> {
    let estimate = entry.estimate.unwrap_or(0);
    Some((replay.profile.order()?.key(entry.value?, estimate), estimate))
}

/// A square of the queue, with the numbers that rank it.
fn waiting(replay: &Replay, queue: &List, index: usize) -> Offer {
    let Entry { square, value, estimate } = queue.get(index);
    let mut offer = Offer::on(replay, square, index == 0, about_waiting(replay, queue, index));
    offer.tag = replay.profile.order().map(|order| {
        let (moves, estimate) = (value.unwrap_or(0), estimate.unwrap_or(0));
        match order {
            Order::Cost => message!("verbatim", value = moves),
            Order::CostPlusEstimate => message!("choice-sum", moves = moves, estimate = estimate),
            Order::Estimate => message!("choice-estimate", estimate = estimate),
        }
    });
    if let Some(tag) = offer.tag.clone() {
        offer.label = message!("choice-estimated", square = offer.label, sum = tag);
    }
    offer
}

fn about_waiting(replay: &Replay, queue: &List, index: usize) -> Message {
    let ranks = rank(replay, queue.get(0)).zip(rank(replay, queue.get(index)));
    let message = match replay.profile.order().zip(ranks) {
        Some((order, (best, yours))) => {
            let [because, slip] = match order {
                Order::Cost => ["because-cheapest", "slip-dearer"],
                Order::CostPlusEstimate => ["because-lowest", "slip-higher"],
                Order::Estimate => ["because-nearest", "slip-farther"],
            };
            let key = match index {
                0 => because,
                _ if yours.0 > best.0 => slip,
                _ => "slip-tie",
            };
            message!(key, best = best.0, total = yours.0)
        }
        None if index == 0 => message!("because-front"),
        None if index + 1 == queue.len => message!("slip-rear"),
        None => message!("slip-behind"),
    };
    message.with("front", replay.label(queue.get(0).square))
}

/// A move off the board lands on no square, so there is nothing to name or to pick.
fn landings(replay: &Replay, step: &Step) -> Vec<Offer> {
    let is_cost = replay.profile.measure == Measure::Cost;
    let offers = step.tried.iter().filter_map(|tried| {
        let feedback = match tried.verdict {
            Verdict::Barred(Barrier::OffBoard) => return None,
            Verdict::Added => message!("slip-missed"),
            Verdict::Improved(_) if is_cost => message!("slip-missed-cheaper"),
            Verdict::Improved(_) => message!("slip-missed-shorter"),
            Verdict::NoBetter(_) if is_cost => message!("slip-no-cheaper"),
            Verdict::NoBetter(_) => message!("slip-no-shorter"),
            Verdict::Taken => message!("slip-taken"),
            Verdict::Seen => message!("slip-seen"),
            barred => message!("slip-barred", verdict = verdict(replay, barred)),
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
                Some(message!("slip-barred", verdict = verdict(replay, Verdict::Barred(barrier))))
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
