//! A question about what a search does next, drawn from its trace.

use super::{
    choices::{self, Offer},
    syllabus::{Topic, syllabus},
};
use crate::{
    board::square::Square,
    explain::replay::Replay,
    message::{Message, message},
    trace::{Action, At, Choice, ListKind, Step},
};

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
#[cfg_attr(feature = "web", serde(rename_all = "camelCase"))]
pub struct Question {
    pub topic: &'static str,
    /// The step that is asked about.
    pub about: u32,
    /// The point to show meanwhile, which is before the answer can be seen.
    pub at: At,
    /// The point to show with the feedback.
    pub after: At,
    pub prompt: Message,
    /// The square that the question is about, if the picture does not mark it already.
    pub subject: Option<Square>,
    /// Whether several choices are picked, and then checked together.
    pub is_set: bool,
    /// Whether the distances on the board would be misread beside the choices' tags.
    pub hides_numbers: bool,
    pub choices: Vec<Offer>,
}

pub fn questions(replay: &Replay) -> Vec<Question> {
    syllabus(replay).iter().map(|&(about, topic)| question(replay, about, topic)).collect()
}

pub fn question(replay: &Replay, about: u32, topic: Topic) -> Question {
    let step = replay.step(about);
    let at = match topic {
        Topic::Adds => At { step: about, tries: Some(0) },
        Topic::Total => At { step: about, tries: Some(step.tried.len() - 1) },
        _ => At::after(about - 1),
    };
    let subject = match topic {
        Topic::Kind | Topic::Value => step.current(),
        Topic::Total => step.meeting().map(|(square, _)| square),
        _ => None,
    };
    let square = replay.label(step.current().unwrap_or(replay.problem.start));
    Question {
        topic: topic.id(),
        about,
        at,
        after: At::after(about),
        prompt: prompt(replay, topic, &step).with("square", square),
        subject,
        is_set: topic == Topic::Adds,
        hides_numbers: topic == Topic::Next,
        choices: choices::offers(replay, topic, at, &step),
    }
}

fn prompt(replay: &Replay, topic: Topic, step: &Step) -> Message {
    match (topic, &step.action, step.meeting()) {
        (Topic::Next, ..) if replay.profile.lists == [ListKind::PriorityQueue] => {
            message!("ask-best")
        }
        (Topic::Next, ..) => message!("ask-front"),
        (Topic::Adds, ..) => message!("ask-adds"),
        (Topic::Side, &Action::Expand { choice: Choice::Turn { sizes, .. }, .. }, _) => {
            message!("ask-side", forward = sizes[0], backward = sizes[1])
        }
        (Topic::Total, &Action::Expand { distance, choice, .. }, Some((landing, theirs))) => {
            let (side, landing) = (choice.side().id(), replay.label(landing));
            message!("ask-total", side = side, ours = distance, landing = landing, theirs = theirs)
        }
        (Topic::Value, &Action::Return { answers: [first, second], .. }, _) => {
            message!("ask-value", first = first, second = second)
        }
        _ => message!("ask-kind"),
    }
}
