//! A queue that never forgets: it is its own record.

use super::Side;
use crate::{
    Error,
    arena::Arena,
    board::grid::{Cell, Grid, zeros},
};

/// Squares in order of discovery. Those from `head` to `tail` are waiting, so the queue at any earlier
/// step is a slice too. The grid notes each square's place in the order.
pub struct Queue {
    pub side: Side,
    pub(super) order: Box<[u32]>,
    pub(super) head: usize,
    pub(super) tail: usize,
    /// The place at which each level ends.
    pub(super) level_ends: Vec<u32>,
    level_end: usize,
}

impl Queue {
    #[inline(always)]
    pub fn new(side: Side, arena: &Arena) -> Result<Self, Error> {
        let order = zeros(arena.area.size() as usize)?;
        Ok(Self { side, order, head: 0, tail: 0, level_ends: Vec::new(), level_end: 0 })
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a square at the rear and marks it visited.
    #[inline(always)]
    pub fn push(&mut self, cell: Cell, visited: &mut Grid) {
        visited.visit(cell, (self.tail as u32) << 1 | self.side as u32);
        self.order[self.tail] = cell.0;
        self.tail += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Cell> {
        if self.head == self.level_end {
            if self.is_empty() {
                return None;
            }
            self.end_level();
        }
        self.head += 1;
        Some(Cell(self.order[self.head - 1]))
    }

    #[inline(always)]
    pub fn has_seen(&self, cell: Cell, visited: &Grid) -> bool {
        matches!(visited.note(cell), Some(note) if decode(note).0 == self.side)
    }

    /// Everything that has joined since the last level ended is one level.
    #[inline(always)]
    pub(super) fn end_level(&mut self) {
        self.level_end = self.tail;
        // Lending out a field would pin the whole queue in memory; this way it stays in registers.
        let mut level_ends = std::mem::take(&mut self.level_ends);
        level_ends.push(self.tail as u32);
        self.level_ends = level_ends;
    }
}

/// The side and place that a grid note stands for.
#[inline(always)]
pub fn decode(note: u32) -> (Side, u32) {
    (if note & 1 == 0 { Side::Start } else { Side::Target }, note >> 1)
}
