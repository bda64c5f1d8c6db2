//! The choices of a question. Each wrong one stands for a misconception, which its feedback names.

use super::syllabus::Topic;
use crate::{
    board::square::Square,
    explain::{lists::why_side, narration::verdict, replay::Replay},
    message::{Message, Named, message},
    trace::{Action, At, Choice, Effort, Entry, List, Outcome, Side, Step, Verdict},
};

/// The most squares offered as the next to leave a queue.
const CANDIDATES: usize = 8;

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Offer {
    pub label: Message,
    pub square: Option<Square>,
    /// A few characters to draw on that square.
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

    fn on(square: Square, label: Message, tag: Message, correct: bool, feedback: Message) -> Self {
        Self { label, square: Some(square), tag: Some(tag), correct, feedback: vec![feedback] }
    }
}

pub fn offers(replay: &Replay, topic: Topic, at: At, step: &Step) -> Vec<Offer> {
    match (topic, &step.action, step.meeting()) {
        (Topic::Next, ..) => waiting(replay, at),
        (Topic::Adds, ..) => landings(replay, step),
        (Topic::Total, &Action::Expand { distance, .. }, Some((_, theirs))) => {
            totals(distance, theirs)
        }
        (_, &Action::Expand { choice: Choice::Turn { side, sizes, .. }, .. }, _) => {
            sides(side, sizes)
        }
        (_, &Action::Call { square, outcome, .. }, _) => {
            kinds(replay.label(square), outcome, replay.problem.memo)
        }
        (_, &Action::Return { answers, value, .. }, _) => values(answers, value),
        _ => Vec::new(),
    }
}

pub fn queue<'a>(replay: &Replay<'a>, at: At) -> List<'a> {
    replay.list(at, replay.profile.lists[0], Effort::Glance)
}

/// Squares from all along the queue, in board order so that their position tells nothing.
fn waiting(replay: &Replay, at: At) -> Vec<Offer> {
    let queue = queue(replay, at);
    let mut by_square = Vec::new();
    for index in (0..CANDIDATES).map(|n| n * (queue.known - 1) / (CANDIDATES - 1)) {
        let candidate = (queue.get(index).square, index);
        if let Err(place) = by_square.binary_search(&candidate) {
            by_square.insert(place, candidate);
        }
    }
    let offers = by_square.iter().map(|&(square, index)| {
        let entry = queue.get(index);
        let elders = by_square.iter().filter(|other| queue.get(other.1).age < entry.age).count();
        let age = message!("choice-age", place = elders + 1);
        let (label, tag) = match entry.value.zip(entry.estimate) {
            Some((so_far, rest)) => {
                let sum = message!("choice-sum", moves = so_far, estimate = rest);
                (message!("choice-estimated", sum = sum.clone()), sum)
            }
            None => (message!("choice-waiting"), age.clone()),
        };
        let label = label.with("square", replay.label(square)).with("age", age);
        Offer::on(square, label, tag, index == 0, about_waiting(replay, &queue, index))
    });
    offers.collect()
}

pub fn about_waiting(replay: &Replay, queue: &List, index: usize) -> Message {
    let total = |entry: Entry| entry.value.zip(entry.estimate).map(|(so_far, rest)| so_far + rest);
    let said = match (total(queue.get(0)), total(queue.get(index)), index) {
        (Some(best), _, 0) => message!("because-lowest", best = best),
        (Some(best), Some(yours), _) if yours > best => {
            message!("slip-higher", best = best, total = yours)
        }
        (Some(_), ..) => message!("slip-tie"),
        (None, _, 0) => message!("because-front"),
        (None, ..) if index + 1 == queue.len => message!("slip-rear"),
        (None, ..) => message!("slip-behind", others = index),
    };
    said.with("front", replay.label(queue.get(0).square))
}

fn landings(replay: &Replay, step: &Step) -> Vec<Offer> {
    let offers = (1_u32..).zip(&step.tried).map(|(number, tried)| {
        let name = replay.label(tried.square);
        let feedback = match tried.verdict {
            Verdict::Added => message!("slip-missed"),
            Verdict::Improved => message!("slip-missed-shorter"),
            Verdict::Seen => message!("slip-seen"),
            barred => message!("slip-barred", verdict = verdict(barred)),
        };
        let label = message!("verbatim", value = name.clone());
        let tag = message!("choice-move", number = number);
        Offer::on(tried.square, label, tag, tried.verdict.stores(), feedback.with("square", name))
    });
    offers.collect()
}

fn sides(next: Side, sizes: [u32; 2]) -> Vec<Offer> {
    let why = message!("because-side", side = next.id(), why = why_side(sizes));
    let offer = |side: Side| {
        let slip = (side != next).then_some("slip-turn");
        Offer::worded(message!("choice-side", side = side.id()), slip, &why)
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

fn kinds(call: Named, outcome: Outcome, has_memo: bool) -> Vec<Offer> {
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
