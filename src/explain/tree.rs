//! A run's tree at one step, ready to draw: its calls, or its squares under their parents.

use crate::{board::square::Square, message::Message, trace::SquareState};

#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Tree {
    /// Parents come first, and children in the order in which they were found.
    pub nodes: Vec<TreeNode>,
    /// Whether its nodes are calls, each of which means nothing without its label and its value.
    pub is_of_calls: bool,
    /// What is left out, if anything is.
    pub note: Option<Message>,
}

#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct TreeNode {
    pub square: Square,
    pub label: String,
    /// An index into the same list. A search from both ends has two nodes without one.
    pub parent: Option<usize>,
    /// How far it is below the root, which may be left out.
    pub depth: u32,
    pub state: SquareState,
    /// What is written under it.
    pub caption: Option<Message>,
    /// What is left out below it, if anything is.
    pub folded: Option<Message>,
    pub is_current: bool,
    /// Whether the search is over, and its route passes here.
    pub is_on_route: bool,
}
