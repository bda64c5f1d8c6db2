//! A queue that never forgets: it is its own record.

use super::{Side, levels::Levels};
use crate::{
    board::{
        grid::{Cell, Grid, pad_with_zeros},
        setup::Setup,
    },
    error::Error,
    job::{PIECE, Pace, report},
};

/// Squares in order of discovery. Those from `head` to `tail` are waiting, so the queue at any
/// earlier step is a slice too. The grid notes each square's place in the order.
pub struct Queue {
    pub side: Side,
    pub(super) order: Vec<u32>,
    pub(super) head: usize,
    pub(super) tail: usize,
    pub(super) levels: Levels,
    level_end: usize,
    pace: Pace,
}

impl Queue {
    pub fn new(side: Side, setup: &Setup) -> Result<Self, Error> {
        // Memory that is only reserved costs nothing until it is written to.
        let mut order = Vec::new();
        order.try_reserve_exact(setup.area.size() as usize)?;
        order.push(0);
        let (levels, pace) = Default::default();
        Ok(Self { side, order, head: 0, tail: 0, levels, level_end: 0, pace })
    }

    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Makes a level of the squares that are waiting, and says whether there are any.
    pub fn next_level(&mut self) -> bool {
        self.level_end = self.tail;
        self.levels.close(self.tail as u32);
        !self.is_empty()
    }

    /// How many more squares of the level may be expanded without a pause, if any are left.
    pub async fn next_batch(&mut self) -> Option<usize> {
        let batch = (self.level_end - self.head).min(PIECE);
        report(self.head as u32, self.order.capacity() as u32);
        self.pace.spend(batch + 4).await;
        let room = (self.tail + 8 * batch).min(self.order.capacity());
        pad_with_zeros(&mut self.order, room);
        (batch > 0).then_some(batch)
    }

    // A build for size inlines the indexing of a slice, but not of a `Vec`.

    /// Adds a square at the rear and marks it visited.
    #[inline(always)]
    pub fn push(&mut self, cell: Cell, visited: &mut Grid) {
        visited.visit(cell, (self.tail as u32) << 1 | self.side as u32);
        self.order.as_mut_slice()[self.tail] = cell.0;
        self.tail += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Cell {
        self.head += 1;
        Cell(self.order.as_slice()[self.head - 1])
    }

    #[inline(always)]
    pub fn has_seen(&self, cell: Cell, visited: &Grid) -> bool {
        matches!(visited.note(cell), Some(note) if decode(note).0 == self.side)
    }
}

/// The side and place that a grid note stands for.
#[inline(always)]
pub fn decode(note: u32) -> (Side, u32) {
    (if note & 1 == 0 { Side::Start } else { Side::Target }, note >> 1)
}
