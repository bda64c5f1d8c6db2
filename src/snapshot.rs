//! The state of a search after any step.

use crate::{
    Error, Run, Square,
    trace::{Action, At, ListKind, Outcome, Step, Verdict},
    words,
};

/// The state after some step. Squares are where the search is drawn: start + the folded offset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Snapshot {
    /// How many steps have been taken.
    pub step: u32,
    /// The square that the last of them worked on.
    pub current: Option<Square>,
    /// The queue from front to rear, or the call stack from bottom to top.
    pub frontier: Vec<Square>,
    /// The target's side of a bidirectional search.
    pub back_frontier: Vec<Square>,
    /// Squares expanded, or calls made, so far.
    pub expanded: u32,
    /// Squares stored, or memo entries, so far.
    pub stored: u32,
    /// The step in one sentence.
    pub narration: String,
    /// The label of the running line, the same in every language's listing.
    pub line: &'static str,
}

impl Run {
    /// The state after `step` steps: 0 is before the first and [`Run::steps`] is the end.
    ///
    /// # Errors
    /// If the run has fewer steps.
    pub fn snapshot(&self, step: u32) -> Result<Snapshot, Error> {
        if step > self.steps() {
            return Err(self.no_such_step(&step.to_string()));
        }
        let (at, facts) = (At::after(step), self.trace.step(step));
        let counts = self.trace.counts(at);
        let squares = |kind| self.trace.list(at, kind).squares().collect();
        Ok(Snapshot {
            step,
            current: facts.current(),
            frontier: squares(ListKind::Frontier),
            back_frontier: squares(ListKind::BackFrontier),
            expanded: counts.expanded,
            stored: counts.stored,
            narration: words::narrate(self, at, &facts),
            line: self.line(at, &facts),
        })
    }

    pub(crate) fn no_such_step(&self, value: &str) -> Error {
        let allowed = format!("a whole number from 0 to {}", self.steps());
        Error::invalid("step", value, "is not a step of this run", &allowed)
    }

    pub(crate) fn is_over(&self, at: At) -> bool {
        at == At::after(self.steps())
    }

    pub(crate) fn line(&self, at: At, step: &Step) -> &'static str {
        match step.action {
            Action::Begin if self.steps() == 0 => "same",
            Action::Begin => "init",
            Action::Expand { .. } if self.is_over(at) && self.moves().is_none() => "fail",
            Action::Expand { .. } => match step.tried_by(at).last() {
                Some(last) if at.tries.is_some() || self.is_over(at) => line_of(last.verdict),
                _ => "expand",
            },
            Action::Arrive { .. } => "found",
            Action::Call { outcome: Outcome::Enter, .. } => "enter",
            Action::Call { outcome: Outcome::BaseCase(_), .. } => "base",
            Action::Call { outcome: Outcome::MemoHit(_), .. } => "memo",
            Action::Return { .. } => "return",
        }
    }
}

/// The line that decides a tried move.
pub fn line_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Added | Verdict::Improved => "add",
        Verdict::Seen => "seen",
        Verdict::Barred(_) => "outside",
        Verdict::Meets(_) => "meet",
    }
}
