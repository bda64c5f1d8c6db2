//! Marks an answer to a question.

use super::{question::Question, topic::Topic};
use crate::{
    board::square::Square,
    explain::replay::Replay,
    message::{Message, NamedSquare, message},
    trace::SquareState,
};

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Judgement {
    pub correct: bool,
    pub feedback: Vec<Message>,
}

/// Judges the choices that were `picked`. Given a `stray`, a square that was clicked but is no
/// choice, it only says why not, and nothing of the answer.
pub fn judge(
    replay: &Replay,
    question: &Question,
    picked: &[u32],
    stray: Option<Square>,
) -> Judgement {
    if let Some(square) = stray {
        return Judgement { correct: false, feedback: vec![about_stray(replay, question, square)] };
    }
    let mut judgement = Judgement { correct: true, feedback: Vec::new() };
    let mut slips: Vec<(&Message, Vec<NamedSquare>)> = Vec::new();
    for (index, offer) in (0..).zip(&question.choices) {
        let is_picked = picked.contains(&index);
        judgement.correct &= is_picked == offer.correct;
        match offer.square {
            Some(square) if question.is_set && is_picked != offer.correct => {
                let (message, name) = (&offer.feedback[0], replay.label(square));
                match slips.iter_mut().find(|slip| slip.0 == message) {
                    Some((_, names)) => names.push(name),
                    None => slips.push((message, vec![name])),
                }
            }
            _ if is_picked && !question.is_set => judgement.feedback.clone_from(&offer.feedback),
            _ => {}
        }
    }
    for (message, names) in slips {
        judgement.feedback.push(message.clone().with("count", names.len()).with("squares", names));
    }
    if question.is_set && judgement.correct {
        let message = message!("because-adds", count = picked.len());
        judgement.feedback.push(about_step(replay, question, message));
    }
    judgement
}

/// Adds the square that the step works on to the arguments of a message.
fn about_step(replay: &Replay, question: &Question, message: Message) -> Message {
    let current = replay.step(question.about).current().unwrap_or(replay.problem.start);
    message.with("current", replay.label(current))
}

fn about_stray(replay: &Replay, question: &Question, square: Square) -> Message {
    let key = match replay.state(question.at, square) {
        _ if question.is_set || question.topic == Topic::Push.id() => "stray-not-a-move",
        Some(SquareState::Frontier) => "stray-not-offered",
        Some(_) => "stray-has-left",
        None => "stray-not-waiting",
    };
    about_step(replay, question, message!(key, square = replay.problem.name(square)))
}
