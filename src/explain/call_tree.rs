//! The tree of a recursion's calls, around the running one.

use super::{
    replay::Replay,
    tree::{Tree, TreeNode},
};
use crate::{
    board::square::Square,
    message::message,
    trace::{At, Branch, Outcome, SquareState},
};

/// Nothing for a search that does not recurse.
pub fn call_tree(replay: &Replay, at: At) -> Option<Tree> {
    let calls = replay.calls(at.step)?;
    let above = calls.first().map_or(0, |top| top.hidden);
    let mut nodes: Vec<TreeNode> = Vec::new();
    for call in calls {
        let depth = call.parent.map_or(above, |parent| nodes[parent].depth + 1);
        nodes.push(call_node(call, depth, replay.problem.start));
    }
    Some(Tree {
        nodes,
        is_of_calls: true,
        note: (above > 0).then(|| message!("tree-above", count = above)),
    })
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
