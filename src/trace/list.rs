//! A search's data structures, as lists of squares.

use super::{Order, Side};
use crate::board::{costs::Cost, square::Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListKind {
    Queue,
    PriorityQueue(Order),
    Stack,
    /// One side of a search from both ends.
    Frontier(Side),
    CallStack,
    Memo,
}

/// The part that a list plays in its search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Role {
    Frontier,
    /// The target's frontier.
    Back,
    Memo,
}

impl ListKind {
    pub fn role(self) -> Role {
        match self {
            Self::Frontier(Side::Target) => Role::Back,
            Self::Memo => Role::Memo,
            _ => Role::Frontier,
        }
    }
}

/// How much work a list may take to put in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// No more than fits in a frame, even if only the start of the list is then known.
    Glance,
    Whole,
}

/// A list that is read by index, so that showing its ends costs nothing for its middle.
pub struct List<'a> {
    pub len: usize,
    /// How many entries can be read, from the first on.
    pub known: usize,
    entry: Box<dyn Fn(usize) -> Entry + 'a>,
}

impl<'a> List<'a> {
    pub fn new(len: usize, entry: impl Fn(usize) -> Entry + 'a) -> Self {
        Self { len, known: len, entry: Box::new(entry) }
    }

    pub fn of(entries: Vec<Entry>) -> Self {
        Self::new(entries.len(), move |index| entries[index])
    }

    pub fn get(&self, index: usize) -> Entry {
        (self.entry)(index)
    }

    pub fn squares(&self) -> Vec<Square> {
        (0..self.known).map(|index| self.get(index).square).collect()
    }

    /// The same list with each square replaced.
    pub fn map(self, turn: impl Fn(Square) -> Square + 'a) -> Self {
        let Self { len, known, entry } = self;
        let turned = move |index| {
            let entry = entry(index);
            Entry { square: turn(entry.square), ..entry }
        };
        Self { len, known, entry: Box::new(turned) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub square: Square,
    /// The moves or the cost of its route, or the returned value. An open call has none yet.
    pub value: Option<u64>,
    pub estimate: Option<Cost>,
}
