//! A queue that never forgets: it is its own record.

use super::Side;
use crate::{
    Error,
    arena::Arena,
    grid::{Cell, Grid},
};

/// Squares in order of discovery. Those from `head` on are waiting, so the queue at any earlier
/// step is a slice too. The grid notes each square's place in the order.
pub struct Queue {
    pub side: Side,
    pub(super) order: Vec<Cell>,
    pub(super) head: usize,
    /// The place at which each level ends.
    pub(super) level_ends: Vec<u32>,
    level_end: usize,
}

impl Queue {
    pub fn new(side: Side, arena: &Arena) -> Result<Self, Error> {
        let mut order = Vec::new();
        order.try_reserve_exact(arena.area.size() as usize)?;
        Ok(Self { side, order, head: 0, level_ends: Vec::new(), level_end: 0 })
    }

    pub fn len(&self) -> usize {
        self.order.len() - self.head
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a square at the rear and marks it visited.
    #[inline]
    pub fn push(&mut self, cell: Cell, visited: &mut Grid) {
        visited.visit(cell, (self.order.len() as u32) << 1 | self.side as u32);
        self.order.push(cell);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Cell> {
        let cell = *self.order.get(self.head)?;
        if self.head == self.level_end {
            self.end_level();
        }
        self.head += 1;
        Some(cell)
    }

    #[inline]
    pub fn has_seen(&self, cell: Cell, visited: &Grid) -> bool {
        visited.note(cell).is_some_and(|note| decode(note).0 == self.side)
    }

    /// Everything that has joined since the last level ended is one level.
    pub(super) fn end_level(&mut self) {
        self.level_end = self.order.len();
        self.level_ends.push(self.level_end as u32);
    }
}

/// The side and place that a grid note stands for.
#[inline]
pub fn decode(note: u32) -> (Side, u32) {
    (if note & 1 == 0 { Side::Start } else { Side::Target }, note >> 1)
}
