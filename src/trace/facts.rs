//! The vocabulary in which every trace answers.
#![allow(clippy::float_cmp, reason = "in the code that wasm-bindgen writes for `State`")]

use crate::{Square, board::problem::Barrier};

/// The data structure that drives a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    Queue,
    TwoFrontiers,
    PriorityQueue,
    CallStack,
}

/// The end of the route that a search spreads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    Target,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Start { Self::Target } else { Self::Start }
    }

    pub fn frontier(self) -> ListKind {
        if self == Self::Start { ListKind::Frontier } else { ListKind::BackFrontier }
    }
}

/// A point in a run: after `step` steps, or inside the last of them after only `tries` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct At {
    pub step: u32,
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
    /// The moves tried, in order. A meeting cuts them short.
    pub tried: Vec<Try>,
}

impl Step {
    /// The moves tried so far.
    pub fn tried_by(&self, at: At) -> &[Try] {
        &self.tried[..at.tries.unwrap_or(usize::MAX).min(self.tried.len())]
    }

    pub fn current(&self) -> Option<Square> {
        match self.action {
            Action::Begin => None,
            Action::Expand { square, .. }
            | Action::Arrive { square, .. }
            | Action::Call { square, .. }
            | Action::Return { square, .. } => Some(square),
        }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Begin,
    /// A square leaves the frontier and its moves are tried.
    Expand {
        square: Square,
        distance: u32,
        choice: Choice,
    },
    /// The goal leaves the frontier.
    Arrive {
        square: Square,
        distance: u32,
    },
    /// A call on the offset `asked`, which is drawn, once normalised, on `square`.
    Call {
        square: Square,
        asked: Square,
        outcome: Outcome,
    },
    /// A call ends with the answers of its own two calls.
    Return {
        square: Square,
        answers: [u32; 2],
        value: u32,
    },
}

/// Why this square was the one to expand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// It was at the front of the queue.
    Front { opens_level: bool },
    /// It is in the level of the side that was smaller, when the sides had these `sizes`.
    Turn { side: Side, sizes: [u32; 2], opens_level: bool },
    /// Its distance and estimate had the lowest sum.
    Best { estimate: u32 },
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
    /// Already waiting, and now reached by a shorter route.
    Improved,
    Seen,
    Barred(Barrier),
    /// The other side has this square, at this distance.
    Meets(u32),
}

impl Verdict {
    pub fn stores(self) -> bool {
        matches!(self, Self::Added | Self::Improved)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Counts {
    pub expanded: u32,
    pub stored: u32,
    pub frontier: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    /// The queue, the start's frontier or the call stack.
    Frontier,
    BackFrontier,
    Memo,
}

/// A list that is read by index, so that showing its ends costs nothing for its middle.
pub struct List<'a> {
    pub len: usize,
    entry: Box<dyn Fn(usize) -> Entry + 'a>,
}

impl<'a> List<'a> {
    pub fn new(len: usize, entry: impl Fn(usize) -> Entry + 'a) -> Self {
        Self { len, entry: Box::new(entry) }
    }

    pub fn of(entries: Vec<Entry>) -> Self {
        Self::new(entries.len(), move |index| entries[index])
    }

    pub fn get(&self, index: usize) -> Entry {
        (self.entry)(index)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.len).map(|index| self.get(index).square)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub square: Square,
    /// The distance or the returned value. An open call has none yet.
    pub value: Option<u32>,
    pub estimate: Option<u32>,
    /// How many entries joined before it.
    pub earlier: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", wasm_bindgen::prelude::wasm_bindgen)]
pub enum State {
    Unseen,
    Done,
    Frontier,
    BackDone,
    BackFrontier,
    OpenCall,
    BaseCase,
    MemoHit,
}

/// How a square looks at some point in a run: `value << 3 | state`, where the value is its
/// distance or what its call returned. 0 is an unseen square. Packed, since there is one per pixel.
pub type Mark = u32;

impl State {
    #[inline(always)]
    pub fn mark(self, value: u32) -> Mark {
        value << 3 | self as u32
    }

    pub fn is_in(self, mark: Mark) -> bool {
        mark & 7 == self as u32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub side: Side,
    /// The square whose expansion, or call, led here.
    pub parent: Option<Square>,
    /// From the side's own end to this square.
    pub route: Vec<Square>,
    pub found: u32,
    /// The step that expanded it, or at which its call returned.
    pub expanded: Option<u32>,
}

/// A call in the recursion tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub square: Square,
    /// An index into the same list.
    pub parent: Option<usize>,
    pub outcome: Outcome,
    pub value: Option<u32>,
    /// Calls under this one that are left out; for the top one, open calls above it.
    pub hidden: u32,
    pub current: bool,
}
