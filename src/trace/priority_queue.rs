//! A priority queue of squares that records every push and pop.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{
    board::{
        area::Area,
        leaper::Leaper,
        paged::{Log, SquareMap},
        setup::Setup,
        square::Square,
    },
    error::Error,
    job::{Pacer, report},
};

/// A guess at the moves that cover an offset.
pub type Estimate = fn(Leaper, Square) -> u32;

/// A push's index among all pushes.
pub(super) type PushId = u32;

/// The lowest goes first. Fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    total: u32,
    estimate: u32,
    push: PushId,
}

/// A square joining the queue, or getting a shorter route while it waits.
#[derive(Default)]
pub(super) struct Push {
    /// Its index in `Record::nodes`.
    square: u32,
    pub distance: u32,
    /// The step that took its parent, and so made this push. 0 for the start.
    pub parent_step: u32,
}

/// What is kept for each square. Zeros stand for "none", which halves its size.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    latest_push: u32,
    taken_at: u32,
}

impl Node {
    pub fn latest_push(self) -> Option<PushId> {
        self.latest_push.checked_sub(1)
    }

    /// The step that took it.
    pub fn taken_at(self) -> Option<u32> {
        Some(self.taken_at).filter(|&step| step > 0)
    }
}

/// All that is kept of the search.
pub(super) struct Record {
    pub setup: Setup,
    estimate: Estimate,
    nodes: SquareMap<Node>,
    pub pushes: Log<Push>,
    /// Each push that shortened a route, with the push that it replaced.
    pub improvements: Log<(PushId, PushId)>,
    /// The pushes in the order that they left the heap, replaced ones too.
    pub pops: Log<PushId>,
    /// For each step, the index in `pops` of the push that it took.
    pub steps: Log<u32>,
    /// The first step at each distance.
    pub level_steps: Vec<u32>,
    pub bounds: Area,
}

impl Record {
    pub fn estimate(&self, square: Square) -> u32 {
        (self.estimate)(self.setup.problem.leaper, self.setup.goal - square)
    }

    pub fn node(&self, square: Square) -> Node {
        self.nodes.get(square).unwrap_or_default()
    }

    pub fn square(&self, push: PushId) -> Square {
        self.nodes.square(self.pushes[push].square)
    }
}

pub struct PriorityQueue {
    heap: BinaryHeap<Reverse<Priority>>,
    record: Record,
    pacer: Pacer,
}

impl PriorityQueue {
    pub fn new(setup: &Setup, estimate: Estimate) -> Self {
        let record = Record {
            setup: setup.clone(),
            estimate,
            nodes: SquareMap::new(setup.area),
            pushes: Log::default(),
            improvements: Log::default(),
            pops: Log::default(),
            steps: Log::default(),
            level_steps: Vec::new(),
            bounds: Area::of(setup.start),
        };
        Self { heap: BinaryHeap::new(), record, pacer: Pacer::default() }
    }

    /// Whether the square is new, or waits with a longer route than this.
    pub fn is_shorter(&self, square: Square, distance: u32) -> bool {
        let node = self.record.node(square);
        node.taken_at().is_none()
            && node.latest_push().is_none_or(|push| distance < self.record.pushes[push].distance)
    }

    /// Adds a square, or gives a waiting one a shorter route. Its parent is the last square popped.
    pub fn push(&mut self, square: Square, distance: u32) -> Result<(), Error> {
        let record = &mut self.record;
        let (push, parent_step) = (record.pushes.len(), record.steps.len());
        record.pushes.push(Push { square: record.nodes.index(square), distance, parent_step })?;
        let node = record.nodes.entry(square)?;
        if let Some(replaced) = node.latest_push() {
            record.improvements.push((push, replaced))?;
        }
        node.latest_push = push + 1;
        record.bounds = record.bounds.with(square);

        let estimate = record.estimate(square);
        self.heap.try_reserve(1)?;
        self.heap.push(Reverse(Priority { total: distance + estimate, estimate, push }));
        Ok(())
    }

    /// Takes the most promising square, with its distance.
    pub async fn pop(&mut self) -> Result<Option<(Square, u32)>, Error> {
        while let Some(push) = self.pop_heap().await? {
            let record = &mut self.record;
            let (square, distance) = (record.square(push), record.pushes[push].distance);
            let node = record.nodes.entry(square)?;
            // A heap cannot change an entry, so one that was replaced is skipped when it comes up.
            if node.latest_push() == Some(push) {
                record.steps.push(record.pops.len() - 1)?;
                node.taken_at = record.steps.len();
                if distance as usize == record.level_steps.len() {
                    record.level_steps.push(node.taken_at);
                }
                return Ok(Some((square, distance)));
            }
        }
        Ok(None)
    }

    /// Empties the heap, so that the record has every push in order of priority.
    pub(super) async fn into_record(mut self) -> Result<Record, Error> {
        while self.pop_heap().await?.is_some() {}
        Ok(self.record)
    }

    async fn pop_heap(&mut self) -> Result<Option<PushId>, Error> {
        report(self.record.steps.len(), self.record.nodes.size());
        self.pacer.spend(32).await;
        let Some(Reverse(Priority { push, .. })) = self.heap.pop() else { return Ok(None) };
        self.record.pops.push(push)?;
        Ok(Some(push))
    }
}
