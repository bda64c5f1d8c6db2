//! A run's tree at one step, ready to draw: its calls, or its squares under their parents.

use super::{replay::Replay, search_tree::search_tree};
use crate::{
    board::square::Square,
    message::{Message, message},
    trace::{At, Branch, Outcome, SquareState},
};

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

pub fn tree(replay: &Replay, at: At) -> Tree {
    let Some(calls) = replay.calls(at.step) else { return search_tree(replay, at) };
    let above = calls.first().map_or(0, |top| top.hidden);
    let mut nodes: Vec<TreeNode> = Vec::new();
    for call in calls {
        let depth = call.parent.map_or(above, |parent| nodes[parent].depth + 1);
        nodes.push(call_node(call, depth, replay.problem.start));
    }
    Tree {
        nodes,
        is_of_calls: true,
        note: (above > 0).then(|| message!("tree-above", count = above)),
    }
}

fn call_node(call: Branch, depth: u32, start: Square) -> TreeNode {
    let Branch { square, parent, outcome, value, hidden, current } = call;
    let is_folded = parent.is_some() && hidden > 0;
    let (state, key) = match outcome {
        _ if value.is_none() => (SquareState::OpenCall, "tree-open"),
        Outcome::Enter => (SquareState::Done, if is_folded { "tree-folded" } else { "tree-call" }),
        Outcome::BaseCase(_) => (SquareState::BaseCase, "tree-base"),
        Outcome::MemoHit(_) => (SquareState::MemoHit, "tree-memo"),
    };
    let Square { x, y } = square - start;
    TreeNode {
        square,
        label: format!("{x},{y}"),
        parent,
        depth,
        state,
        caption: Some(message!(key, value = value.unwrap_or(0))),
        folded: is_folded.then(|| message!("tree-below", count = hidden)),
        is_current: current,
        is_on_route: false,
    }
}
