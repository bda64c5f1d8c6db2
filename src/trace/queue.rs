//! A queue that never forgets: it is its own record.

use super::{Side, levels::Levels};
use crate::{
    board::{
        grid::{Grid, pad_with_zeros},
        lanes::{Cell, Landing},
        setup::Setup,
    },
    error::Error,
    job::{PIECE, Pace, report},
};

/// The order is lengthened by so many places at a time.
const PAGE: usize = 4096;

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
        let (levels, pace) = (Levels::over(setup.area)?, Pace::default());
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

    /// Puts in the first square, and marks it visited.
    pub fn start_at(&mut self, cell: Cell, visited: &mut Grid) {
        visited.visit(cell, self.side as u32);
        (self.order[0], self.tail) = (cell.0, 1);
    }

    /// The next squares of the level, as many as may be expanded without a pause, if any are left.
    pub async fn next_batch(&mut self) -> Option<Batch<'_>> {
        let size = (self.level_end - self.head).min(PIECE);
        if size == 0 {
            return None;
        }
        report(self.head as u32, self.order.capacity() as u32);
        self.pace.spend(size + 8).await;
        let room = (self.tail + 8 * size).next_multiple_of(PAGE).min(self.order.capacity());
        pad_with_zeros(&mut self.order, room);
        let Self { side, ref mut order, ref mut head, ref mut tail, .. } = *self;
        let end = *head + size;
        Some(Batch { side, order, head: *head, tail: *tail, end, ends: [head, tail] })
    }

    #[inline(always)]
    pub fn has_seen(&self, landing: Landing) -> bool {
        matches!(landing.note(), Some(note) if decode(note).0 == self.side)
    }
}

/// The queue, lent out for a few squares. It counts on copies of the ends, which can stay in registers.
pub struct Batch<'a> {
    side: Side,
    order: &'a mut [u32],
    head: usize,
    tail: usize,
    end: usize,
    ends: [&'a mut usize; 2],
}

impl Batch<'_> {
    /// Takes the front square, unless the batch is used up.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Cell> {
        if self.head == self.end {
            return None;
        }
        self.head += 1;
        Some(Cell(self.order[self.head - 1]))
    }

    /// Adds a square at the rear and marks it visited.
    #[inline(always)]
    pub fn push(&mut self, landing: Landing) {
        landing.visit(2 * self.tail as u32 + self.side as u32);
        self.order[self.tail] = landing.cell.0;
        self.tail += 1;
    }
}

impl Drop for Batch<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        (*self.ends[0], *self.ends[1]) = (self.head, self.tail);
    }
}

/// The side and place that a grid note stands for.
#[inline(always)]
pub fn decode(note: u32) -> (Side, u32) {
    (if note & 1 == 0 { Side::Start } else { Side::Target }, note >> 1)
}
