//! A question about what a search does next, drawn from its trace.

use super::{
    choices::{self, Offer},
    facts::{Fact, asks_distance, told_by},
    syllabus::{Draw, syllabus},
    topic::Topic,
};
use crate::{
    board::square::Square,
    explain::replay::Replay,
    message::{Message, message},
    trace::{Action, At, Choice, Effort, ListKind, Order, Side, Step},
};

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
#[cfg_attr(feature = "web", serde(rename_all = "camelCase"))]
pub struct Question {
    pub topic: &'static str,
    /// The step that is asked about.
    pub about: u32,
    /// The point to show meanwhile, which is before the answer can be seen.
    pub at: At,
    /// The point to show with the feedback, which is no further than the answer.
    pub after: At,
    pub prompt: Message,
    /// The square that the question is about, if the picture does not mark it already.
    pub subject: Option<Square>,
    /// Whether several choices are picked, and then checked together.
    pub is_set: bool,
    /// Whether the distances on the board would be misread beside the choices' tags.
    pub hides_numbers: bool,
    /// Whether the searches before this one must hide their distances, lest they show the answer.
    pub asks_distance: bool,
    /// The facts that its screens give away, which the searches after this one must not ask for.
    pub tells: Vec<u32>,
    pub choices: Vec<Offer>,
}

pub fn questions(replay: &Replay, draw: Draw, told: &[Fact]) -> Vec<Question> {
    let plan = syllabus(replay, draw, told);
    plan.iter().map(|&(about, topic)| question(replay, about, topic)).collect()
}

pub fn question(replay: &Replay, about: u32, topic: Topic) -> Question {
    let step = replay.step(about);
    let at = match topic {
        Topic::Adds | Topic::Push => At { step: about, tries: Some(0) },
        Topic::Total => At { step: about, tries: Some(step.tried.len() - 1) },
        _ => At::after(about - 1),
    };
    let is_of_choice = matches!(topic, Topic::Next | Topic::Side);
    let (prompt, subject) = prompt(replay, topic, at, &step);
    let square = replay.label(step.current().unwrap_or(replay.problem.start));
    let prompt = prompt.with("square", square);
    Question {
        topic: topic.id(),
        about,
        at,
        after: At { step: about, tries: is_of_choice.then_some(0) },
        prompt: match replay.offsets_note() {
            Some(note) => message!("sentence-pair", first = prompt, second = note),
            None => prompt,
        },
        subject,
        is_set: topic == Topic::Adds,
        hides_numbers: topic == Topic::Next && replay.profile.order().is_some(),
        asks_distance: asks_distance(replay, &step, topic),
        tells: told_by(replay, &step, topic, at),
        choices: choices::offers(replay, topic, at, &step),
    }
}

/// The words of a question, and its subject.
fn prompt(replay: &Replay, topic: Topic, at: At, step: &Step) -> (Message, Option<Square>) {
    match (topic, &step.action, step.meeting()) {
        (Topic::Next, ..) => match replay.profile.order() {
            Some(Order::Cost) => (message!("ask-cheapest"), None),
            Some(Order::CostPlusEstimate) if replay.counts_costs() => {
                (message!("ask-best-cost"), None)
            }
            Some(Order::CostPlusEstimate) => (message!("ask-best"), None),
            Some(Order::Estimate) => (message!("ask-nearest"), None),
            None => ask_front(replay, step).unwrap_or((message!("ask-next"), None)),
        },
        (Topic::Push, ..) => (with_move_order(replay, message!("ask-push")), None),
        (Topic::Adds, ..) => (message!("ask-adds"), None),
        (
            Topic::Side,
            &Action::Expand { choice: Choice::Turn { side, opens_level, .. }, .. },
            _,
        ) => {
            let [forward, backward] = [Side::Start, Side::Target]
                .map(|side| replay.list(at, ListKind::Frontier(side), Effort::Glance).len);
            let midway = if opens_level { "none" } else { side.id() };
            (message!("ask-side", forward = forward, backward = backward, midway = midway), None)
        }
        (Topic::Total, &Action::Expand { moves, choice, .. }, Some((landing, theirs))) => {
            let message =
                message!("ask-total", side = choice.side().id(), ours = moves, theirs = theirs);
            (message.with("landing", replay.label(landing)), Some(landing))
        }
        (Topic::Value, &Action::Return { answers: [first, second], .. }, _) => {
            (message!("ask-value", first = first, second = second), step.current())
        }
        (_, Action::Remark(remark), _) => {
            let Square { x, y } = (replay.problem.target - replay.problem.start).normalised();
            (message!("ask-bound", line = remark.line, x = x, y = y), None)
        }
        _ => (message!("ask-kind"), step.current()),
    }
}

/// Numbering the waiting squares would give the answer away. The front can be worked out: it is
/// the first of them among its parent's moves.
fn ask_front(replay: &Replay, step: &Step) -> Option<(Message, Option<Square>)> {
    let parent = replay.history(step.current()?)?.parent?;
    Some((
        with_move_order(replay, message!("ask-front", parent = replay.label(parent))),
        Some(parent),
    ))
}

/// Adds the order in which moves are tried, as it looks on a clock's face.
fn with_move_order(replay: &Replay, message: Message) -> Message {
    let jumps = replay.jumps();
    let (first, second) = (jumps[0], jumps[1]);
    let is_clockwise = first.x * second.y < first.y * second.x;
    message.with("clockwise", is_clockwise).with("hour", if first.x > 0 { 3 } else { 9 })
}
