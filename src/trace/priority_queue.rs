//! A priority queue of squares that records every push, and what each step took.

use std::collections::{BTreeMap, VecDeque};

use super::Order;
use crate::{
    board::{
        area::Area,
        costs::Cost,
        grid::{Cell, Grid},
        paged::{Log, MaybeIndex, Paged},
        setup::Setup,
        square::Square,
    },
    error::Error,
    job::{Pacer, Pause, report},
};

/// A push's index among all pushes.
pub(super) type PushId = u32;

/// The lowest goes first. Fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Priority {
    pub key: Cost,
    moves_left: u32,
    push: PushId,
}

/// A square joining the queue, or getting a cheaper route while it waits.
#[derive(Default)]
pub(super) struct Push {
    pub cell: Cell,
    /// The step that took its parent, and so made this push. 0 for the start.
    pub parent_step: u32,
    /// The square's push before this one.
    pub replaces: MaybeIndex,
    pub length: Length,
}

/// A route's moves and its cost in eight bytes, since there is one for every push. The limits on a
/// problem keep the moves below 2²⁴ and the cost below 2⁴⁰.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
pub(super) struct Length(u64);

impl Length {
    fn new(moves: u32, cost: Cost) -> Self {
        Self(cost << 24 | u64::from(moves))
    }

    pub fn moves(self) -> u32 {
        self.0 as u32 % (1 << 24)
    }

    pub fn cost(self) -> Cost {
        self.0 >> 24
    }
}

/// How a square stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    New,
    /// With its latest push.
    Waiting(PushId),
    /// At this step.
    Taken(u32),
    Barred,
}

/// A [`Status`] in half its size, since there is one for every square.
#[derive(Clone, Copy, Default)]
struct Slot(i32);

impl From<Status> for Slot {
    fn from(status: Status) -> Self {
        Self(match status {
            Status::New => 0,
            Status::Waiting(push) => push as i32 + 1,
            Status::Taken(step) => -(step as i32),
            Status::Barred => i32::MIN,
        })
    }
}

/// All that is kept of the search.
pub(super) struct Record {
    pub setup: Setup,
    pub grid: Grid,
    pub order: Order,
    cost_of_a_move: Cost,
    /// For each cell. A search that heads straight for its goal writes to few of the pages.
    slots: Paged<Slot>,
    pub pushes: Log<Push>,
    /// The pushes that only improved a route.
    pub improvements: Log<PushId>,
    /// The push that each step took.
    pub taken: Log<PushId>,
    /// The pushes that were still waiting at the end.
    pub left_over: Log<PushId>,
    /// The steps that took a square that costs more to reach than any before it.
    pub level_steps: Vec<u32>,
    pub bounds: Area,
}

impl Record {
    pub fn status(&self, cell: Cell) -> Status {
        match self.slots.get(cell.index()).map_or(0, |slot| slot.0) {
            0 => Status::New,
            push @ 1.. => Status::Waiting(push as u32 - 1),
            i32::MIN => Status::Barred,
            step => Status::Taken(step.unsigned_abs()),
        }
    }

    fn set(&mut self, cell: Cell, status: Status) -> Result<(), Error> {
        *self.slots.entry(cell.index())? = status.into();
        Ok(())
    }

    /// A guess that counts for nothing breaks no tie either.
    fn moves_left(&self, square: Square) -> u32 {
        let Setup { ref problem, goal, .. } = self.setup;
        if self.cost_of_a_move == 0 {
            0
        } else {
            problem.estimate.moves(problem.leaper, goal - square)
        }
    }

    pub fn estimate(&self, square: Square) -> Cost {
        Cost::from(self.moves_left(square)) * self.cost_of_a_move
    }

    pub fn priority(&self, push: PushId, square: Square, cost: Cost) -> Priority {
        let moves_left = self.moves_left(square);
        let key = self.order.key(cost, Cost::from(moves_left) * self.cost_of_a_move);
        Priority { key, moves_left, push }
    }

    /// An entry that was replaced stays in the queue, and is passed over when it comes up.
    fn is_waiting(&self, push: PushId) -> bool {
        self.status(self.pushes[push].cell) == Status::Waiting(push)
    }
}

pub struct PriorityQueue {
    /// The entries of each key and estimate, oldest first. Many tie, so this is quicker than a heap.
    buckets: BTreeMap<(Cost, u32), VecDeque<PushId>>,
    record: Record,
    /// The moves of a route that goes on from the last square popped.
    next_moves: u32,
    /// The cost from which the next level begins.
    next_level: Cost,
    pacer: Pacer,
}

impl PriorityQueue {
    /// An empty queue, to which no blocked square and none outside the area can be added.
    pub async fn new(setup: &Setup, order: Order) -> Result<Self, Error> {
        let (grid, mut slots, mut pacer) = (setup.grid(), Paged::default(), Pacer::default());
        for index in grid.barred(&setup.problem.blocked).flatten() {
            *slots.entry(index as u32)? = Status::Barred.into();
            pacer.spend(1).await;
        }
        let record = Record {
            setup: setup.clone(),
            grid,
            order,
            cost_of_a_move: order.cost_of_a_move(&setup.problem),
            slots,
            pushes: Log::default(),
            improvements: Log::default(),
            taken: Log::default(),
            left_over: Log::default(),
            level_steps: Vec::new(),
            bounds: Area::of(setup.start),
        };
        Ok(Self { buckets: BTreeMap::new(), record, next_moves: 0, next_level: 0, pacer })
    }

    pub fn is_new(&self, cell: Cell) -> bool {
        self.record.status(cell) == Status::New
    }

    /// Whether the square is new, or waits with a route that costs more than this.
    pub fn is_cheaper(&self, cell: Cell, cost: Cost) -> bool {
        match self.record.status(cell) {
            Status::New => true,
            Status::Waiting(push) => cost < self.record.pushes[push].length.cost(),
            Status::Taken(_) | Status::Barred => false,
        }
    }

    /// Adds a square, or gives a waiting one a cheaper route. Its parent is the last square popped.
    pub fn push(&mut self, cell: Cell, cost: Cost) -> Result<(), Error> {
        let record = &mut self.record;
        let (push, parent_step) = (record.pushes.len(), record.taken.len());
        let mut replaces = MaybeIndex::default();
        if let Status::Waiting(earlier) = record.status(cell) {
            replaces = Some(earlier).into();
            record.improvements.push(push)?;
        }
        let length = Length::new(self.next_moves, cost);
        record.pushes.push(Push { cell, parent_step, replaces, length })?;
        record.set(cell, Status::Waiting(push))?;
        let square = record.grid.square(cell);
        record.bounds = record.bounds.with(square);

        let Priority { key, moves_left, .. } = record.priority(push, square, cost);
        let bucket = self.buckets.entry((key, moves_left)).or_default();
        bucket.try_reserve(1)?;
        bucket.push_back(push);
        Ok(())
    }

    /// Takes the square that comes first, with the cost of its route.
    pub fn pop(&mut self) -> Result<Option<(Cell, Cost)>, Error> {
        let record = &mut self.record;
        while let Some(mut bucket) = self.buckets.first_entry() {
            let Some(push) = bucket.get_mut().pop_front() else {
                bucket.remove();
                continue;
            };
            if !record.is_waiting(push) {
                continue;
            }
            let Push { cell, length, .. } = record.pushes[push];
            record.taken.push(push)?;
            record.set(cell, Status::Taken(record.taken.len()))?;
            self.next_moves = length.moves() + 1;
            if length.cost() >= self.next_level {
                self.next_level = length.cost() + 1;
                record.level_steps.push(record.taken.len());
            }
            return Ok(Some((cell, length.cost())));
        }
        Ok(None)
    }

    /// To be awaited at every step.
    pub fn rest(&mut self) -> Pause {
        let pause = self.pacer.spend(16);
        if pause.is_due {
            report(self.record.taken.len(), self.record.grid.area.size() as u32);
        }
        pause
    }

    pub(super) async fn into_record(mut self) -> Result<Record, Error> {
        for push in self.buckets.into_values().flatten() {
            if self.record.is_waiting(push) {
                self.record.left_over.push(push)?;
            }
            self.pacer.spend(8).await;
        }
        Ok(self.record)
    }
}
