//! A stack of squares that records every push and pop.
//!
//! Each square is pushed once, on top of its parent, so the record is a tree. The stack at any step
//! is the chain of parents under the square that was then on top.

use std::iter;

use crate::{
    board::{
        grid::Cell,
        paged::{Log, MaybeIndex, bisect},
        setup::Setup,
    },
    error::Error,
    job::{Pacer, report},
};

/// How many squares were pushed before this one.
pub(super) type NodeId = u32;

#[derive(Default)]
pub(super) struct Node {
    pub cell: Cell,
    /// How many squares are under it.
    pub depth: u32,
    /// The start is its own parent.
    parent: NodeId,
    /// A square farther down, for crossing a stack of millions in a few dozen hops.
    jump_pointer: NodeId,
    /// The step that popped it.
    pub popped_at: MaybeIndex,
}

pub struct Stack {
    pub(super) nodes: Log<Node>,
    pub(super) top: Option<NodeId>,
    /// Pushes and pops, but for the push of the start.
    pub(super) steps: u32,
    /// The steps at which it turned from pushing to popping, or back.
    pub(super) turns: Vec<u32>,
    /// The most squares that could be pushed.
    room: u32,
    pacer: Pacer,
}

impl Stack {
    pub fn new(setup: &Setup) -> Self {
        let (nodes, room, pacer) = (Log::default(), setup.area.size() as u32, Pacer::default());
        Self { nodes, top: None, steps: 0, turns: Vec::new(), room, pacer }
    }

    /// Looks at the top square. It may first let the job pause.
    pub async fn top(&mut self) -> Option<Cell> {
        report(self.steps / 2, self.room);
        self.pacer.spend(4).await;
        self.top.map(|top| self.nodes[top].cell)
    }

    pub fn push(&mut self, cell: Cell) -> Result<(), Error> {
        let mut node = Node { cell, ..Node::default() };
        if let Some(parent) = self.top {
            self.count_step(true)?;
            (node.parent, node.depth) = (parent, self.nodes[parent].depth + 1);
            node.jump_pointer = self.jump_pointer_above(parent);
        }
        self.top = Some(self.nodes.len());
        self.nodes.push(node)
    }

    pub fn pop(&mut self) -> Result<(), Error> {
        if let Some(top) = self.top {
            self.count_step(false)?;
            self.nodes[top].popped_at = Some(self.steps).into();
            self.top = self.parent(top);
        }
        Ok(())
    }

    fn count_step(&mut self, is_push: bool) -> Result<(), Error> {
        self.steps += 1;
        let was_pushing = self.turns.len().is_multiple_of(2);
        if is_push != was_pushing {
            self.turns.try_reserve(1)?;
            self.turns.push(self.steps);
        }
        Ok(())
    }

    /// Two jumps of one length merge into one, so their lengths are 1, 3, 7, 15 and so on.
    fn jump_pointer_above(&self, parent: NodeId) -> NodeId {
        let near = self.nodes[parent].jump_pointer;
        let far = self.nodes[near].jump_pointer;
        let [a, b, c] = [parent, near, far].map(|id| self.nodes[id].depth);
        if a - b == b - c { far } else { parent }
    }

    pub(super) fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id > 0).then(|| self.nodes[id].parent)
    }

    /// A square and all those under it, from the top down.
    pub(super) fn chain(&self, top: Option<NodeId>) -> impl Iterator<Item = NodeId> {
        iter::successors(top, |&id| self.parent(id))
    }

    /// The square under this one that has so many more under it.
    pub(super) fn ancestor(&self, mut id: NodeId, depth: u32) -> NodeId {
        while self.nodes[id].depth > depth {
            let Node { parent, jump_pointer, .. } = self.nodes[id];
            id = if self.nodes[jump_pointer].depth >= depth { jump_pointer } else { parent };
        }
        id
    }

    /// Before it came `id` pushes, and a pop for each of those squares that is not under it.
    pub(super) fn pushed_at(&self, id: NodeId) -> u32 {
        id + (id - self.nodes[id].depth)
    }

    /// How many squares have been pushed after so many steps.
    pub(super) fn pushed_by(&self, step: u32) -> u32 {
        bisect(self.nodes.len(), |id| self.pushed_at(id) <= step)
    }

    /// Every step since the latest push has been a pop.
    pub(super) fn top_after(&self, step: u32) -> Option<NodeId> {
        let latest = self.pushed_by(step) - 1;
        let depth = self.nodes[latest].depth.checked_sub(step - self.pushed_at(latest))?;
        Some(self.ancestor(latest, depth))
    }
}
