//! A priority queue that records when each square first joins it, and when it leaves.

use super::{
    buckets::Buckets,
    levels::{Levels, room_for_levels},
};
use crate::{
    board::{
        area::Area,
        leaper::Leaper,
        paged::{Log, Paged, Sheet},
        setup::Setup,
        square::Square,
    },
    error::Error,
    job::{Pacer, Pause, report},
};

/// A lower bound on the moves that cover an offset. One move changes it by at most 1.
pub type Estimate = fn(Leaper, Square) -> u32;

/// Steps that share one [`Block`].
pub(super) const BLOCK: u32 = 16;
const TAKEN: u32 = 1 << 31;
const NEAREST: u32 = TAKEN - 1;
const WALL: Slot = Slot { found: u32::MAX, state: NEAREST };

#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    /// One more than the step that found the square; 0 while it is new.
    found: u32,
    /// Rises as the square is settled, so that one comparison tells whether a route is news: 0 while
    /// it is new, `NEAREST` less its distance while it waits, then `TAKEN` and the step that took it.
    state: u32,
}

impl Slot {
    #[inline(always)]
    pub fn found(self) -> Option<u32> {
        if self.found == WALL.found { None } else { self.found.checked_sub(1) }
    }

    #[inline(always)]
    pub fn taken(self) -> Option<u32> {
        self.state.checked_sub(TAKEN)
    }
}

/// The squares that some steps in a row found.
#[derive(Default)]
pub(super) struct Block {
    pub stored_before: u32,
    /// How many of them never leave the queue, and the last step that takes one.
    pub staying: u32,
    pub last_taken: u32,
}

/// All that is kept of the search. Everything else follows from a square's neighbours.
pub(super) struct Record {
    pub setup: Setup,
    pub estimate: Estimate,
    pub slots: Sheet<Slot>,
    /// The index of the square that each step took.
    pub order: Log<u32>,
    /// That order cut by total, counted from the start's.
    pub totals: Levels,
    pub first_total: u32,
    pub blocks: Paged<Block>,
    pub stored: u32,
    pub bounds: Area,
    /// The first step at each distance.
    pub openings: Vec<u32>,
}

impl Record {
    #[inline(always)]
    pub fn estimate(&self, square: Square) -> u32 {
        (self.estimate)(self.setup.problem.leaper, self.setup.goal - square)
    }
}

/// A square, and its index among the slots if it is inside the area.
#[derive(Clone, Copy)]
pub struct Spot {
    pub square: Square,
    index: u32,
}

pub struct PriorityQueue {
    pub(super) record: Record,
    pub(super) waiting: Buckets,
    /// What each move adds to a spot. Spare ones add nothing, which is never a shorter route.
    jumps: [Spot; 8],
    pub(super) pacer: Pacer,
}

impl PriorityQueue {
    pub async fn new(setup: &Setup, estimate: Estimate) -> Result<Self, Error> {
        let (mut slots, mut pacer) = (Sheet::new(setup.area), Pacer::default());
        for &wall in setup.problem.blocked.iter().filter(|&&wall| setup.area.contains(wall)) {
            *slots.entry(wall)? = WALL;
            pacer.spend(64).await;
        }
        let first_total = estimate(setup.problem.leaper, setup.goal - setup.start);
        let mut record = Record {
            setup: setup.clone(),
            estimate,
            slots,
            order: Log::default(),
            totals: Levels::over(setup.area)?,
            first_total,
            blocks: Paged::default(),
            stored: 0,
            bounds: Area::of(setup.start),
            openings: room_for_levels(setup.area)?,
        };
        record.blocks.entry(0)?;
        let mut jumps = [Spot { square: Square::ORIGIN, index: 0 }; 8];
        for (jump, square) in jumps.iter_mut().zip(setup.problem.leaper.moves()) {
            *jump =
                Spot { square, index: (square.y * setup.area.width() as i32 + square.x) as u32 };
        }
        Ok(Self { record, waiting: Buckets::starting_at(first_total), jumps, pacer })
    }

    pub fn spot(&self, square: Square) -> Spot {
        Spot { square, index: self.record.slots.index(square) }
    }

    /// Where the move with this number, 0 to 7, lands.
    #[inline(always)]
    pub fn neighbour(&self, Spot { square, index }: Spot, number: usize) -> Spot {
        let jump = self.jumps[number];
        Spot { square: square + jump.square, index: index.wrapping_add(jump.index) }
    }

    /// Whether the square may be landed on, and has no route yet that is this short.
    #[inline(always)]
    pub fn is_shorter(&self, spot: Spot, distance: u32) -> bool {
        // Most moves are settled by the slot. If it is another square's, the move is outside anyway.
        match self.record.slots.values.get(spot.index) {
            Some(known) if known.state >= NEAREST - distance => false,
            _ => self.is_inside(spot.square),
        }
    }

    #[inline(never)]
    fn is_inside(&self, square: Square) -> bool {
        self.record.setup.area.contains(square)
    }

    /// Adds a square, or gives a waiting one a shorter distance.
    pub fn push(&mut self, Spot { square, index }: Spot, distance: u32) -> Result<(), Error> {
        let record = &mut self.record;
        let step = record.order.len;
        let slot = record.slots.values.entry(index)?;
        slot.state = NEAREST - distance;
        if slot.found == 0 {
            slot.found = step + 1;
            record.stored += 1;
            record.blocks[step / BLOCK].staying += 1;
            if !record.bounds.contains(square) {
                record.bounds = record.bounds.with(square);
            }
        }
        let estimate = record.estimate(square);
        self.waiting.push(index, distance + estimate, estimate)
    }

    /// To be awaited at every pop.
    #[inline(always)]
    pub fn rest(&mut self) -> Pause {
        let pause = self.pacer.spend(16);
        if pause.is_due {
            report(self.record.order.len, self.record.slots.size());
        }
        pause
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.record.order.len == self.record.stored
    }

    /// The most promising square, with its distance. Nothing if its entry was out of date, because
    /// a shorter route has overtaken it.
    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<(Spot, u32)>, Error> {
        match self.waiting.pop() {
            Some(index) if self.record.slots.values[index].state < TAKEN => {
                self.take(index).map(Some)
            }
            _ => Ok(None),
        }
    }

    #[inline(always)]
    fn take(&mut self, index: u32) -> Result<(Spot, u32), Error> {
        let record = &mut self.record;
        while record.first_total + (record.totals.ends.len() as u32) < self.waiting.total {
            record.totals.close(record.order.len);
        }
        record.order.push(index)?;
        let step = record.order.len;
        if step.is_multiple_of(BLOCK) {
            record.blocks.entry(step / BLOCK)?.stored_before = record.stored;
        }
        let slot = &mut record.slots.values[index];
        let distance = NEAREST - slot.state;
        slot.state = TAKEN | step;
        let block = &mut record.blocks[(slot.found - 1) / BLOCK];
        (block.staying, block.last_taken) = (block.staying - 1, step);
        if distance as usize == record.openings.len() {
            record.openings.push(step);
        }
        Ok((Spot { square: record.slots.square(index), index }, distance))
    }
}
