//! Which steps of a run to ask about, and what. A run always gives the same ones.

use crate::{
    explain::replay::Replay,
    trace::{Action, ListKind, Outcome},
};

/// Every kind of call turns up within the first descent and its first few returns.
const OPENING_STEPS: u32 = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Which square leaves the queue?
    Next,
    /// Which squares does it add?
    Adds,
    Side,
    Total,
    /// Base case, memo hit or new work?
    Kind,
    Value,
}

impl Topic {
    /// In the order of their declaration.
    const ALL: [(Self, &str); 6] = [
        (Self::Next, "next"),
        (Self::Adds, "adds"),
        (Self::Side, "side"),
        (Self::Total, "total"),
        (Self::Kind, "kind"),
        (Self::Value, "value"),
    ];

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().find(|known| known.1 == id).map(|known| known.0)
    }
}

/// The topics follow from the data structure that drives the search.
pub fn syllabus(replay: &Replay) -> Vec<(u32, Topic)> {
    let (levels, last) = (replay.folded.levels(), replay.run.steps());
    let mut plan = Vec::new();
    match replay.profile.lists.first() {
        Some(ListKind::Queue | ListKind::PriorityQueue) => {
            // The first step has only the start to choose from.
            let mut steps = spread(levels.get(1..).unwrap_or_default());
            steps.extend(steps.is_empty().then_some(1));
            for step in steps {
                plan.push((step, Topic::Next));
                plan.extend(replay.step(step).tried.first().map(|_| (step, Topic::Adds)));
            }
        }
        Some(ListKind::Frontier(_)) => {
            plan.extend(spread(levels).into_iter().map(|step| (step, Topic::Side)));
            plan.extend(replay.step(last).meeting().map(|_| (last, Topic::Total)));
        }
        Some(ListKind::CallStack) => {
            let mut asked = [false; 4];
            for step in (1..last.min(OPENING_STEPS)).chain([last]) {
                let (sort, topic) = match replay.folded.step(step).action {
                    Action::Call { outcome: Outcome::Enter, .. } => (0, Topic::Kind),
                    Action::Call { outcome: Outcome::BaseCase(_), .. } => (1, Topic::Kind),
                    Action::Call { .. } => (2, Topic::Kind),
                    _ => (3, Topic::Value),
                };
                if !asked[sort] || step == last {
                    asked[sort] = true;
                    plan.push((step, topic));
                }
            }
        }
        Some(ListKind::Memo) | None => {}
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
