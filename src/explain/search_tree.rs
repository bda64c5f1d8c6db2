//! The tree that a search has grown by some step. A large one is folded far from the current square.

use std::{collections::VecDeque, iter};

use super::{
    layer::{Layer, Numbers},
    replay::Replay,
    tree::{Tree, TreeNode},
};
use crate::{
    board::square::Square,
    message::{Message, message},
    trace::{At, Link, SquareState},
};

/// The most leaves and rows that are drawn.
pub const LEAVES: usize = 44;
pub const ROWS: u32 = 32;

/// The part of the tree that is to be drawn, in the order in which it was unfolded.
struct Sketch<'a> {
    replay: &'a Replay<'a>,
    at: At,
    nodes: Vec<Node>,
    leaves: usize,
}

struct Node {
    square: Square,
    depth: u32,
    row: u32,
    /// All its children, each with its index if it is drawn.
    children: Vec<(Square, Option<usize>)>,
    /// Whether it lies between a root and the square that the drawing is centred on.
    is_on_spine: bool,
}

pub fn search_tree(replay: &Replay, at: At) -> Tree {
    let step = replay.step(at.step);
    let mut sketch = Sketch { replay, at, nodes: Vec::new(), leaves: 0 };
    let spines: Vec<_> = centres(replay, at).into_iter().map(|end| sketch.add_spine(end)).collect();

    // The route down to a centre is unfolded first, from below, and then whatever is nearest to it.
    let longest = spines.iter().map(Vec::len).max().unwrap_or(0);
    let upward = |height| spines.iter().filter_map(move |spine| spine.iter().rev().nth(height));
    let mut queue: VecDeque<_> = (0..longest).flat_map(upward).copied().collect();
    while let Some(index) = queue.pop_front() {
        queue.extend(sketch.unfold(index));
    }

    let mut nodes = Vec::new();
    for spine in &spines {
        sketch.write(spine[0], None, step.current(), &mut nodes);
    }
    let note = match spines.iter().map(|spine| sketch.nodes[spine[0]].depth).max() {
        Some(above @ 1..) => Some(message!("tree-levels-above", count = above)),
        _ => nodes.iter().any(|node| node.folded.is_some()).then(|| message!("tree-partial")),
    };
    Tree { nodes, is_of_calls: false, note }
}

/// For each end that the search spreads from, the square to centre its tree on.
fn centres(replay: &Replay, at: At) -> Vec<Square> {
    let (step, problem) = (replay.step(at.step), replay.problem);
    let (is_over, meeting) = (replay.is_over(at), step.meeting().map(|(square, _)| square));
    let last = is_over.then(|| meeting.unwrap_or(problem.target));
    let mut centres: Vec<_> = [last, step.current(), Some(problem.start), Some(problem.target)]
        .into_iter()
        .flatten()
        .filter(|&square| replay.link(at, square).is_some())
        .filter_map(|square| Some((replay.history(square)?.side as usize, square)))
        .collect();
    centres.sort_by_key(|&(side, _)| side);
    centres.dedup_by_key(|&mut (side, _)| side);
    centres.into_iter().map(|(_, square)| square).collect()
}

impl Sketch<'_> {
    fn link(&self, square: Square) -> Option<Link> {
        self.replay.link(self.at, square)
    }

    /// Adds a square and as many of its ancestors as leave it a row for its children. Top first.
    fn add_spine(&mut self, centre: Square) -> Vec<usize> {
        let lineage = iter::successors(Some(centre), |&square| self.link(square)?.parent);
        let lineage: Vec<_> = lineage.take(ROWS as usize - 1).collect();
        let mut spine: Vec<usize> = Vec::new();
        for &square in lineage.iter().rev() {
            spine.push(self.add(square, spine.last().copied(), true));
        }
        self.leaves += 1;
        spine
    }

    fn add(&mut self, square: Square, parent: Option<usize>, is_on_spine: bool) -> usize {
        let index = self.nodes.len();
        let is_child = |&next: &Square| self.link(next).is_some_and(|to| to.parent == Some(square));
        let landings = self.replay.jumps().into_iter().map(|jump| square + jump);
        let children = landings.filter(is_child).map(|child| (child, None)).collect();
        let depth = self.link(square).map_or(0, |link| link.depth);
        let row = parent.map_or(0, |parent| self.nodes[parent].row + 1);
        self.nodes.push(Node { square, depth, row, children, is_on_spine });
        if let Some(parent) = parent {
            for child in self.nodes[parent].children.iter_mut().filter(|child| child.0 == square) {
                child.1 = Some(index);
            }
        }
        index
    }

    /// Adds the rest of a node's children, if there is room for them all, and returns them.
    fn unfold(&mut self, index: usize) -> Vec<usize> {
        let Node { children, row, .. } = &self.nodes[index];
        let missing = children.iter().filter(|child| child.1.is_none());
        let missing: Vec<_> = missing.map(|child| child.0).collect();
        // A leaf's first child takes over its column.
        let gain = missing.len().saturating_sub(usize::from(missing.len() == children.len()));
        if self.leaves + gain > LEAVES || row + 1 >= ROWS {
            return Vec::new();
        }
        self.leaves += gain;
        missing.into_iter().map(|child| self.add(child, Some(index), false)).collect()
    }

    fn write(
        &self,
        index: usize,
        parent: Option<usize>,
        current: Option<Square>,
        nodes: &mut Vec<TreeNode>,
    ) {
        let (replay, place) = (self.replay, nodes.len());
        let Node { square, depth, ref children, is_on_spine, .. } = self.nodes[index];
        let (state, number) = replay.run.mark(self.at, square).unwrap_or((SquareState::Done, None));
        let missing = children.iter().filter(|child| child.1.is_none()).count();
        let has_route = replay.is_over(self.at) && replay.run.moves().is_some();
        nodes.push(TreeNode {
            square,
            label: replay.problem.name(square).name.replace(['(', ')', ' '], ""),
            parent,
            depth,
            state,
            caption: replay.profile.order().and_then(|_| key(replay.run.numbers(square, number))),
            folded: (missing > 0).then(|| message!("tree-branches", count = missing)),
            is_current: current == Some(square) && !has_route,
            is_on_route: has_route && is_on_spine,
        });
        for child in children.iter().filter_map(|child| child.1) {
            self.write(child, Some(place), current, nodes);
        }
    }
}

/// The number that a priority queue ranks a square by. Other searches' numbers are their rows.
fn key(Numbers { value, estimate }: Numbers) -> Option<Message> {
    Some(message!("verbatim", value = value.into_iter().chain(estimate).reduce(|a, b| a + b)?))
}
