//! What a question asks for and what its screens show, so that one search's questions do not
//! answer another's. A fact is only ever compared, so a hash stands for it.

use super::topic::Topic;
use crate::{
    board::square::Square,
    explain::replay::Replay,
    trace::{Action, At, Outcome, Step},
};

pub type Fact = u32;

/// The fact that a search gives away when its questions need the distances on show.
const EVERY_DISTANCE: Fact = 0;

/// Mixes a number into a hash.
pub fn mix(hash: u32, number: u32) -> u32 {
    let stirred = (hash ^ number).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    (stirred ^ stirred >> 15).wrapping_mul(0x85eb_ca6b).rotate_left(13)
}

fn about(square: Square, detail: u32) -> Fact {
    mix(mix(mix(0, detail), square.x.cast_unsigned()), square.y.cast_unsigned())
}

/// How far a square, or any of its mirror images, is from the start.
fn distance(replay: &Replay, square: Square) -> Fact {
    about((square - replay.problem.start).normalised(), 0)
}

/// Which of its moves a square adds.
fn additions(step: &Step) -> Option<Fact> {
    let kept =
        step.tried.iter().fold(1, |bits, tried| bits << 1 | u32::from(tried.verdict.stores()));
    Some(about(step.current()?, kept))
}

fn asked(replay: &Replay, step: &Step, topic: Topic) -> Option<Fact> {
    match topic {
        Topic::Adds => additions(step),
        Topic::Total => Some(distance(replay, replay.problem.target)),
        Topic::Value => Some(distance(replay, step.current()?)),
        Topic::Bound if asks_distance(replay, step, topic) => {
            Some(distance(replay, replay.problem.target))
        }
        _ => None,
    }
}

/// Whether the answer is a number that another search would write on the board.
pub fn asks_distance(replay: &Replay, step: &Step, topic: Topic) -> bool {
    match (topic, &step.action) {
        (Topic::Bound, Action::Remark(remark)) => remark.value == replay.run.moves(),
        _ => matches!(topic, Topic::Total | Topic::Value),
    }
}

pub fn is_told(replay: &Replay, step: &Step, topic: Topic, told: &[Fact]) -> bool {
    asks_distance(replay, step, topic) && told.contains(&EVERY_DISTANCE)
        || asked(replay, step, topic).is_some_and(|fact| told.contains(&fact))
}

/// What is known once a question about `step` has been asked at `at`, and answered.
pub fn told_by(replay: &Replay, step: &Step, topic: Topic, at: At) -> Vec<Fact> {
    let mut told = Vec::from_iter(asked(replay, step, topic));
    if at.tries.is_none() {
        told.extend(additions(&replay.step(at.step)));
    }
    if let (Topic::Total, Some(ours), Some((theirs, _))) = (topic, step.current(), step.meeting()) {
        told.push(distance(replay, ours));
        told.push(distance(replay, theirs));
    }
    if let Action::Call { square, outcome: Outcome::BaseCase(_), .. } = step.action {
        told.push(distance(replay, square));
    }
    if topic == Topic::Bound {
        told.push(distance(replay, replay.problem.target));
    }
    if replay.profile.order().is_some() {
        told.push(EVERY_DISTANCE);
    }
    told
}
