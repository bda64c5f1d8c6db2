//! Which steps of a run to ask about, and what. A run and a draw always give the same ones.

use super::{
    choices::is_all_tied,
    facts::{Fact, is_told, mix},
    topic::Topic,
};
use crate::{
    explain::replay::Replay,
    trace::{Action, At, Choice, ListKind, Outcome, Step},
};

/// Every kind of call turns up within the first descent and its first few returns.
const OPENING_STEPS: u32 = 6000;
/// How many steps a seed draws for one question, and how many are then tried around the usual one.
const DRAWS: u32 = 200;

/// Which quiz to ask.
#[derive(Clone, Copy)]
pub struct Draw<'a> {
    /// Without one, the usual steps are asked about.
    pub seed: Option<&'a str>,
    /// Counts a seed's quizzes from 0.
    pub number: u32,
}

#[cfg(test)]
impl<'a> Draw<'a> {
    pub fn first(seed: Option<&'a str>) -> Self {
        Self { seed, number: 0 }
    }
}

/// The usual questions, each moved to a step of its kind that the seed draws. One that has been
/// `told` moves to the nearest step that has not, and is left out if there is none.
pub fn syllabus(replay: &Replay, draw: Draw, told: &[Fact]) -> Vec<(u32, Topic)> {
    let (levels, last) = (replay.folded.levels(), replay.run.steps());
    let salt = mix(last, draw.number);
    let mut dice =
        draw.seed.map(|seed| seed.bytes().fold(salt, |hash, byte| mix(hash, byte.into())));
    let mut plan = Vec::new();
    for (usual, topic) in usual(replay) {
        let kind = StepKind::of(&replay.step(usual));
        for turn in 0..2 * DRAWS {
            let about = match (&mut dice, turn.checked_sub(DRAWS)) {
                (_, Some(away)) if away % 2 == 0 => usual.saturating_sub(away / 2),
                (_, Some(away)) => usual + away.div_ceil(2),
                (None, None) => continue,
                (Some(dice), None) => {
                    *dice = mix(*dice, turn);
                    // A side is chosen only where a level opens, which few steps of a long run do.
                    if topic == Topic::Side {
                        levels[*dice as usize % levels.len()]
                    } else {
                        1 + *dice % last
                    }
                }
            };
            let (Err(place), true) =
                (plan.binary_search(&(about, topic)), (1..=last).contains(&about))
            else {
                continue;
            };
            let step = replay.step(about);
            let is_worth_it = match topic {
                // Midway through a level the rule decides nothing, and the question names the side.
                Topic::Side => levels.binary_search(&about).is_ok(),
                Topic::Next if is_all_tied(replay, At::after(about - 1)) => false,
                _ => turn == DRAWS || is_worth_asking(replay, about, &step, topic, kind),
            };
            if is_worth_it && !is_told(replay, &step, topic, told) {
                plan.insert(place, (about, topic));
                break;
            }
        }
    }
    plan
}

/// Whether a question on this topic has an answer at this step. A stored one may name any.
pub fn is_askable(replay: &Replay, about: u32, topic: Topic) -> bool {
    if !(1..=replay.run.steps()).contains(&about) {
        return false;
    }
    let step = replay.step(about);
    let has_queue =
        matches!(replay.profile.lists.first(), Some(ListKind::Queue | ListKind::PriorityQueue(_)));
    match (topic, &step.action) {
        (Topic::Next, Action::Expand { .. } | Action::Arrive { .. })
        | (Topic::Adds, Action::Expand { .. }) => has_queue,
        (Topic::Total, Action::Expand { .. }) => step.meeting().is_some(),
        (Topic::Bound, Action::Remark(remark)) => remark.value.is_some(),
        (Topic::Side, Action::Expand { choice: Choice::Turn { .. }, .. })
        | (Topic::Push, Action::Top { .. })
        | (Topic::Kind, Action::Call { .. })
        | (Topic::Value, Action::Return { .. }) => true,
        _ => false,
    }
}

/// Whether a step can stand in for one of this `kind`.
fn is_worth_asking(replay: &Replay, about: u32, step: &Step, topic: Topic, kind: StepKind) -> bool {
    match (topic, &step.action) {
        (Topic::Next, _) => replay.run.trace.counts(At::after(about - 1)).frontier > 1,
        (Topic::Adds, _) => step.tried.iter().any(|tried| tried.verdict.stores()),
        (Topic::Total, _) => step.meeting().is_some(),
        (Topic::Kind, _) => StepKind::of(step) == kind,
        (Topic::Push, _) => StepKind::of(step) == kind && about < replay.run.steps(),
        // Without a memo a call returns many times, and the first shows what the others will be.
        (Topic::Value, &Action::Return { square, .. }) => {
            replay.history(square).is_some_and(|history| history.expanded == Some(about))
        }
        _ => false,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum StepKind {
    NewCall,
    BaseCase,
    MemoHit,
    Pop,
    Other,
}

impl StepKind {
    fn of(step: &Step) -> Self {
        match step.action {
            Action::Call { outcome: Outcome::Enter, .. } => Self::NewCall,
            Action::Call { outcome: Outcome::BaseCase(_), .. } => Self::BaseCase,
            Action::Call { .. } => Self::MemoHit,
            Action::Top { .. } if step.pushed().is_none() => Self::Pop,
            _ => Self::Other,
        }
    }
}

/// What is asked with no seed. The topics follow from the data structure that drives the search.
fn usual(replay: &Replay) -> Vec<(u32, Topic)> {
    let (levels, last) = (replay.folded.levels(), replay.run.steps());
    let mut plan = Vec::new();
    match replay.profile.lists.first() {
        Some(ListKind::Queue | ListKind::PriorityQueue(_)) => {
            // The first step has only the start to choose from.
            let mut steps = spread(levels.get(1..).unwrap_or_default());
            steps.extend(steps.is_empty().then_some(1));
            for step in steps {
                plan.push((step, Topic::Next));
                plan.extend(replay.step(step).tried.first().map(|_| (step, Topic::Adds)));
            }
        }
        Some(ListKind::Stack) => {
            // The first push, one midway, the first pop and the push after it. The last step would
            // show the answer.
            let mut steps = [&[1, last / 2], &levels[..levels.len().min(2)]].concat();
            steps.sort_unstable();
            steps.dedup();
            let steps = steps.into_iter().filter(|step| (1..last).contains(step));
            plan.extend(steps.map(|step| (step, Topic::Push)));
        }
        Some(ListKind::Frontier(_)) => {
            plan.extend(spread(levels).into_iter().map(|step| (step, Topic::Side)));
            plan.extend(replay.step(last).meeting().map(|_| (last, Topic::Total)));
        }
        Some(ListKind::CallStack) => {
            let mut asked = Vec::new();
            for step in (1..last.min(OPENING_STEPS)).chain([last]) {
                let kind = StepKind::of(&replay.folded.step(step));
                if !asked.contains(&kind) || step == last {
                    asked.push(kind);
                    let is_return = kind == StepKind::Other;
                    plan.push((step, if is_return { Topic::Value } else { Topic::Kind }));
                }
            }
        }
        // A formula's last two lines are its exceptions and its answer.
        None => plan.extend((1..last - 1).map(|step| (step, Topic::Bound))),
        Some(ListKind::Memo) => {}
    }
    plan
}

/// The first, middle and last of some steps.
fn spread(steps: &[u32]) -> Vec<u32> {
    let picks = [0, steps.len() / 2, steps.len().saturating_sub(1)];
    let mut chosen: Vec<_> = picks.into_iter().filter_map(|i| steps.get(i).copied()).collect();
    chosen.dedup();
    chosen
}
