//! Marks an answer to a question.

use super::{choices, question::Question, syllabus::Topic};
use crate::{
    board::square::Square,
    explain::replay::Replay,
    message::{Message, message},
    trace::Look,
};

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Judgement {
    pub correct: bool,
    pub feedback: Vec<Message>,
}

/// Judges the choices that were `picked`, or a `stray`: a square that was clicked but is no choice.
pub fn judge(
    replay: &Replay,
    question: &Question,
    picked: &[u32],
    stray: Option<Square>,
) -> Judgement {
    if let Some(square) = stray {
        return Judgement { correct: false, feedback: vec![about_stray(replay, question, square)] };
    }
    let find = |is_picked, is_correct| {
        let mut offers = (0..).zip(&question.choices);
        offers.find(|(i, offer)| picked.contains(i) == is_picked && offer.correct == is_correct)
    };
    let mistake = find(true, false).or(find(false, true));
    let feedback = if question.is_set && mistake.is_none() {
        let added = question.choices.iter().filter(|offer| offer.correct).count();
        vec![about_step(replay, question, message!("because-adds", count = added))]
    } else {
        mistake.or(find(true, true)).map(|(_, offer)| offer.feedback.clone()).unwrap_or_default()
    };
    Judgement { correct: mistake.is_none(), feedback }
}

/// Tells a message the square that the step works on.
fn about_step(replay: &Replay, question: &Question, said: Message) -> Message {
    let current = replay.step(question.about).current().unwrap_or(replay.problem.start);
    said.with("current", replay.label(current))
}

fn about_stray(replay: &Replay, question: &Question, square: Square) -> Message {
    let said = match replay.look(question.at, square) {
        _ if question.is_set => message!("slip-not-a-move"),
        Some(Look::Frontier) => {
            let queue = choices::queue(replay, question.at);
            match (0..queue.known).find(|&index| queue.get(index).square == square) {
                Some(index) => return choices::about_waiting(replay, &queue, index),
                None => message!("slip-not-next"),
            }
        }
        Some(_) => message!("slip-has-left"),
        None => message!("slip-not-waiting"),
    };
    about_step(replay, question, said.with("square", replay.problem.name(square)))
}

/// The choice that a click on `square` stands for.
pub fn choice_at(replay: &Replay, question: &Question, square: Square) -> Option<usize> {
    if question.topic != Topic::Side.id() {
        return question.choices.iter().position(|offer| offer.square == Some(square));
    }
    let look = replay.look(question.at, square)?;
    Some(usize::from(matches!(look, Look::BackDone | Look::BackFrontier)))
}
