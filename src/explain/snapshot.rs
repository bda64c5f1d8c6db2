//! The state of a search after any step, as programs get it.

use super::{code, narration::narrate, replay::Replay};
use crate::{
    board::square::Square,
    error::{Error, shortened},
    message::{Message, message},
    search::run::Run,
    trace::{At, Effort, Role},
};

/// The state after some step. Its squares are the code's own: start + the folded offset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Snapshot<Narration = String> {
    /// How many steps have been taken.
    pub step: u32,
    /// The square that the last of them worked on.
    pub current: Option<Square>,
    /// The queue from front to rear, or the stack from bottom to top.
    pub frontier: Vec<Square>,
    /// The target's side of a bidirectional search.
    pub back_frontier: Vec<Square>,
    /// Squares expanded, or calls made, so far.
    pub expanded: u32,
    /// Squares stored, or memo entries, so far.
    pub stored: u32,
    /// The step in one sentence.
    pub narration: Narration,
    /// The label of the running line, the same in every language's listing.
    pub line: &'static str,
}

impl Run {
    /// The state after `step` steps: 0 is before the first and [`Run::steps`] is the end.
    ///
    /// # Errors
    /// If the run has fewer steps.
    pub fn snapshot(&self, step: u32) -> Result<Snapshot, Error> {
        snapshot(self, step, |narration| narration.to_string())
    }
}

/// `say` puts the narration into words, or leaves that to the caller.
pub fn snapshot<T>(run: &Run, step: u32, say: fn(Message) -> T) -> Result<Snapshot<T>, Error> {
    let replay = Replay::of(run).filter(|_| step <= run.steps());
    let replay = replay.ok_or_else(|| no_such_step(run, &step.to_string()))?.unturned();
    let (at, taken) = (At::after(step), replay.step(step));
    let counts = run.trace.counts(at);
    let squares = |role| {
        let kind = replay.profile.lists.iter().find(|kind| kind.role() == role);
        kind.map(|&kind| replay.list(at, kind, Effort::Whole).squares()).unwrap_or_default()
    };
    Ok(Snapshot {
        step,
        current: taken.current(),
        frontier: squares(Role::Frontier),
        back_frontier: squares(Role::Back),
        expanded: counts.expanded,
        stored: counts.stored,
        narration: say(narrate(&replay, at, &taken)),
        line: code::line(&replay, at, &taken),
    })
}

pub fn no_such_step(run: &Run, value: &str) -> Error {
    let last = run.steps().to_string();
    Error::new("step", message!("error-step", value = shortened(value), last = last))
}
