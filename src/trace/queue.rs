//! A first-in, first-out queue that keeps what has left it, and so is its own record.

use std::{future::poll_fn, task::Poll};

use crate::{
    board::{grid::Cell, setup::Setup},
    error::Error,
    job::{Pacer, Pause, report},
};

pub struct Queue {
    /// Every square ever pushed. The queue at any step is a slice of it.
    pub(super) order: Vec<Cell>,
    /// How many have been popped.
    pub(super) head: usize,
    /// Where each level ends in the order. A level is the squares at one distance.
    pub(super) level_ends: Vec<u32>,
    level_end: usize,
    pacer: Pacer,
}

impl Queue {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        // Memory that is only reserved costs nothing until it is written to.
        let mut order = Vec::new();
        order.try_reserve_exact(setup.area.size() as usize)?;
        Ok(Self { order, head: 0, level_ends: Vec::new(), level_end: 0, pacer: Pacer::default() })
    }

    pub fn len(&self) -> usize {
        self.order.len() - self.head
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn push(&mut self, cell: Cell) {
        self.order.push(cell);
    }

    /// Takes the front square. Between two levels it may first let the job pause.
    pub fn pop(&mut self) -> impl Future<Output = Option<Cell>> {
        // As an `async fn`, its state machine would add a quarter to the whole search's time.
        poll_fn(|_| {
            if self.head == self.level_end && self.begin_level().is_due {
                return Poll::Pending;
            }
            Poll::Ready(self.order.get(self.head).copied().inspect(|_| self.head += 1))
        })
    }

    /// When the last of a level has been expanded, all that waits is the next level.
    fn begin_level(&mut self) -> Pause {
        self.level_end = self.order.len();
        self.level_ends.push(self.level_end as u32);
        report(self.head as u32, self.order.capacity() as u32);
        self.pacer.spend(self.len())
    }

    /// The distance of the square with this index in the order.
    pub(super) fn level_of(&self, index: u32) -> u32 {
        self.level_ends.partition_point(|&end| end <= index) as u32
    }

    /// The index of a level's first square.
    pub(super) fn level_start(&self, level: u32) -> u32 {
        level.checked_sub(1).map_or(0, |before| self.level_ends[before as usize])
    }
}
