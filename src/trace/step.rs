//! What can happen in one step.

use super::Order;
use crate::{
    board::{costs::Cost, problem::Barrier, setup::Setup, square::Square},
    message::Message,
};

/// The end of the route that a search spreads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Target,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Target];

    pub fn other(self) -> Self {
        if self == Self::Start { Self::Target } else { Self::Start }
    }

    /// As the catalogues select on it.
    pub fn id(self) -> &'static str {
        if self == Self::Start { "start" } else { "target" }
    }
}

/// A point in a run: after `step` steps, or inside the last of them after only `tries` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct At {
    pub step: u32,
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"))]
    pub tries: Option<usize>,
}

impl At {
    pub fn after(step: u32) -> Self {
        Self { step, tries: None }
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    pub action: Action,
    /// The moves tried, in order. A meeting or a push cuts them short.
    pub tried: Vec<Try>,
}

impl Step {
    /// The moves tried so far.
    pub fn tried_by(&self, at: At) -> &[Try] {
        &self.tried[..at.tries.unwrap_or(usize::MAX).min(self.tried.len())]
    }

    /// The moves that have yet to be tried.
    pub fn to_come(&self, at: At) -> &[Try] {
        &self.tried[self.tried_by(at).len()..]
    }

    pub fn current(&self) -> Option<Square> {
        match self.action {
            Action::Remark(Remark { square, .. }) => square,
            Action::Expand { square, .. }
            | Action::Arrive { square }
            | Action::Top { square, .. }
            | Action::Call { square, .. }
            | Action::Return { square, .. } => Some(square),
        }
    }

    /// The moves or the cost of the route to the square whose moves it tries, as the search counts.
    pub fn so_far(&self) -> u64 {
        match self.action {
            Action::Expand { choice: Choice::Best { cost, .. }, .. } => cost,
            Action::Expand { moves, .. } | Action::Top { moves, .. } => moves.into(),
            _ => 0,
        }
    }

    /// The square that a step on a stack pushes. Without one, the step pops.
    pub fn pushed(&self) -> Option<Square> {
        self.tried.last().filter(|last| last.verdict.stores()).map(|last| last.square)
    }

    /// The square at which this step touched the other side, and that side's distance to it.
    pub fn meeting(&self) -> Option<(Square, u32)> {
        self.tried.last().and_then(|last| match last.verdict {
            Verdict::Meets(distance) => Some((last.square, distance)),
            _ => None,
        })
    }
}

impl From<Action> for Step {
    fn from(action: Action) -> Self {
        Self { action, tried: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Remark(Remark),
    /// A square leaves the frontier and its moves are tried.
    Expand {
        square: Square,
        /// Those of its route.
        moves: u32,
        choice: Choice,
    },
    /// The goal leaves the frontier.
    Arrive {
        square: Square,
    },
    /// The square on top of a stack tries its moves until one is pushed. If none is, it is popped.
    Top {
        square: Square,
        /// The length of its route.
        moves: u32,
    },
    /// A call about `asked`, which mirrors to `square`. If it recurses, it asks about `inner`.
    Call {
        square: Square,
        asked: Square,
        inner: [Square; 2],
        outcome: Outcome,
    },
    /// A call ends with the answers of its own two calls.
    Return {
        square: Square,
        answers: [u32; 2],
        value: u32,
    },
}

/// A step that its recorder describes itself, such as the set-up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Its narration, which is also given `$start`, `$goal` and `$target`.
    pub message: Message,
    /// The label of the running line.
    pub line: &'static str,
    pub variables: Vec<Variable>,
    pub square: Option<Square>,
    pub value: Option<u32>,
}

impl Remark {
    /// The set-up of a search that spreads over the board.
    pub fn opening(key: &'static str, line: &'static str, setup: &Setup) -> Step {
        let variables = vec![Variable::new("ends", format!("target = {}", setup.goal))];
        let message = Message::new(key);
        Action::Remark(Self { message, line, variables, square: None, value: None }).into()
    }
}

/// A value to show beside the line with this label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Variable {
    pub line: &'static str,
    pub text: String,
    /// The same value as the picture and the narration give it, where the code's is a mirror image.
    pub on_board: Option<String>,
}

impl Variable {
    pub fn new(line: &'static str, text: String) -> Self {
        Self { line, text, on_board: None }
    }
}

/// Why this square was the one to expand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// It was at the front of the queue.
    Front { opens_level: bool },
    /// It is in the level of the side that was smaller, when the sides had these `sizes`.
    Turn { side: Side, sizes: [u32; 2], opens_level: bool },
    /// It came first in a priority queue, with a route of this cost.
    Best { order: Order, cost: Cost, estimate: Cost },
}

impl Choice {
    pub fn side(self) -> Side {
        if let Self::Turn { side, .. } = self { side } else { Side::Start }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Enter,
    BaseCase(u32),
    MemoHit(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub jump: Square,
    pub square: Square,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Added,
    /// It was waiting with a route of this cost, and the new one is cheaper.
    Improved(Cost),
    /// It waits with a route of this cost, and the new one is no cheaper.
    NoBetter(Cost),
    /// It has left a priority queue, for good.
    Taken,
    /// The search has had it before, and compares no routes.
    Seen,
    Barred(Barrier),
    /// The other side has this square, at this distance.
    Meets(u32),
}

impl Verdict {
    pub fn stores(self) -> bool {
        matches!(self, Self::Added | Self::Improved(_))
    }
}
