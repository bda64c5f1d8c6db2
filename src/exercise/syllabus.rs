//! Which steps of a run to ask about, and what. A run and a draw always give the same ones.

use super::{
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
/// With this many levels, their first steps are enough for seeds to differ.
const MANY_LEVELS: usize = 8;

/// Which quiz to ask.
#[derive(Clone, Copy)]
pub struct Draw<'a> {
    /// Without one, the usual steps are asked about.
    pub seed: Option<&'a str>,
    /// Counts a seed's quizzes from 0. An attempt that was stored without a number has to keep the
    /// questions that it began with, so it may ask about a side midway, or for a bound that was told.
    pub number: Option<u32>,
}

#[cfg(test)]
impl<'a> Draw<'a> {
    pub fn first(seed: Option<&'a str>) -> Self {
        Self { seed, number: Some(0) }
    }
}

/// The usual questions, each moved to a step of its sort that the seed draws. One that has been
/// `told` moves to the nearest step that has not, and is left out if there is none.
pub fn syllabus(replay: &Replay, draw: Draw, told: &[Fact]) -> Vec<(u32, Topic)> {
    let (levels, last) = (replay.folded.levels(), replay.run.steps());
    let is_numbered = draw.number.is_some();
    let salt = draw.number.map_or(last, |number| mix(last, number));
    let mut dice =
        draw.seed.map(|seed| seed.bytes().fold(salt, |hash, byte| mix(hash, byte.into())));
    let mut plan = Vec::new();
    for (usual, topic) in usual(replay) {
        let sort = sort_of(&replay.step(usual));
        // A side is chosen only where a level opens, which few steps of a long run do.
        let wants_level = topic == Topic::Side
            && (is_numbered || !plan.is_empty() && levels.len() >= MANY_LEVELS);
        for turn in 0..2 * DRAWS {
            let about = match (&mut dice, turn.checked_sub(DRAWS)) {
                (_, Some(away)) if away % 2 == 0 => usual.saturating_sub(away / 2),
                (_, Some(away)) => usual + away.div_ceil(2),
                (None, None) => continue,
                (Some(dice), None) => {
                    *dice = mix(*dice, turn);
                    if wants_level {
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
                Topic::Side if is_numbered => levels.binary_search(&about).is_ok(),
                _ => turn == DRAWS || is_worth_asking(replay, about, &step, topic, sort),
            };
            let may_be_told = is_numbered || topic != Topic::Bound;
            if is_worth_it && !(may_be_told && is_told(replay, &step, topic, told)) {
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

/// Whether a step can stand in for one of this `sort`.
fn is_worth_asking(replay: &Replay, about: u32, step: &Step, topic: Topic, sort: usize) -> bool {
    match (topic, &step.action) {
        (Topic::Next, _) => replay.run.trace.counts(At::after(about - 1)).frontier > 1,
        (Topic::Adds, _) => step.tried.iter().any(|tried| tried.verdict.stores()),
        (Topic::Side, &Action::Expand { choice: Choice::Turn { sizes, opens_level, .. }, .. }) => {
            !opens_level || sizes[0] != sizes[1]
        }
        (Topic::Total, _) => step.meeting().is_some(),
        (Topic::Kind, _) => sort_of(step) == sort,
        (Topic::Push, _) => sort_of(step) == sort && about < replay.run.steps(),
        // Without a memo a call returns many times, and the first shows what the others will be.
        (Topic::Value, &Action::Return { square, .. }) => {
            replay.history(square).is_some_and(|history| history.expanded == Some(about))
        }
        _ => false,
    }
}

/// New work, a base case, a memo hit, any other step, or a pop.
fn sort_of(step: &Step) -> usize {
    match step.action {
        Action::Call { outcome: Outcome::Enter, .. } => 0,
        Action::Call { outcome: Outcome::BaseCase(_), .. } => 1,
        Action::Call { .. } => 2,
        Action::Top { .. } if step.pushed().is_none() => 4,
        _ => 3,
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
            let mut asked = [false; 4];
            for step in (1..last.min(OPENING_STEPS)).chain([last]) {
                let sort = sort_of(&replay.folded.step(step));
                if !asked[sort] || step == last {
                    asked[sort] = true;
                    plan.push((step, if sort < 3 { Topic::Kind } else { Topic::Value }));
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
