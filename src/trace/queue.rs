//! A first-in, first-out queue that keeps what has left it, and so is its own record.

use crate::{
    board::{grid::Cell, setup::Setup},
    error::Error,
    job::{Pacer, Pause, report},
};

/// No piece has more moves than this.
const MOST_MOVES: usize = 8;

pub struct Queue {
    /// Every square ever pushed, and then room for more. The queue at any step is a slice of it.
    pub(super) order: Vec<Cell>,
    /// How many have been popped, and how many pushed.
    pub(super) head: usize,
    tail: usize,
    /// Where each level ends in the order. A level is the squares at one distance.
    level_ends: Vec<u32>,
    pacer: Pacer,
}

impl Queue {
    /// An empty queue, with room for the first square.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        // Memory that is only reserved costs nothing until it is written to.
        let mut order = Vec::new();
        order.try_reserve_exact(setup.area.size() as usize)?;
        order.push(Cell::default());
        Ok(Self { order, head: 0, tail: 0, level_ends: Vec::new(), pacer: Pacer::default() })
    }

    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn push(&mut self, cell: Cell) {
        self.order[self.tail] = cell;
        self.tail += 1;
    }

    /// Takes the front square of a queue that is not empty.
    pub fn pop(&mut self) -> Cell {
        self.head += 1;
        self.order[self.head - 1]
    }

    /// Makes a level of all that waits, and room for all that it can add. The job may pause here.
    pub fn begin_level(&mut self) -> Pause {
        self.level_ends.push(self.tail as u32);
        // A push that never has to grow the list lets the loop around it run in registers.
        let room = (self.tail + MOST_MOVES * self.len()).min(self.order.capacity());
        self.order.resize(room.max(self.order.len()), Cell::default());
        report(self.head as u32, self.order.capacity() as u32);
        self.pacer.spend(self.len())
    }

    /// Gives back the room that was not used.
    pub(super) fn close(&mut self) {
        self.order.truncate(self.tail);
        self.order.shrink_to_fit();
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
