//! A priority queue of squares that records every push, and what each step took.

use std::{cmp::Reverse, collections::BinaryHeap, mem};

use crate::{
    board::{
        area::Area,
        paged::{Log, MaybeIndex, SquareMap},
        setup::Setup,
        square::Square,
    },
    error::Error,
    job::{Pacer, report},
};

/// What a priority queue serves the lowest of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    MovesPlusEstimate,
    Estimate,
}

impl Order {
    pub fn key(self, moves: u32, estimate: u32) -> u32 {
        match self {
            Self::MovesPlusEstimate => moves + estimate,
            Self::Estimate => estimate,
        }
    }
}

/// A push's index among all pushes.
pub(super) type PushId = u32;

/// The lowest goes first. Fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Priority {
    pub key: u32,
    estimate: u32,
    push: PushId,
}

/// A square joining the queue, or getting a shorter route while it waits.
#[derive(Default)]
pub(super) struct Push {
    /// Its index in `Record::nodes`.
    square: u32,
    /// The length of its route.
    pub moves: u32,
    /// The step that took its parent, and so made this push. 0 for the start.
    pub parent_step: u32,
    /// The square's push before this one.
    pub replaces: MaybeIndex,
}

/// What is kept for each square.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub latest_push: MaybeIndex,
    /// The step that took it.
    pub taken_at: MaybeIndex,
}

/// All that is kept of the search.
pub(super) struct Record {
    pub setup: Setup,
    pub order: Order,
    nodes: SquareMap<Node>,
    pub pushes: Log<Push>,
    /// The pushes that only shortened a route.
    pub improvements: Log<PushId>,
    /// The push that each step took.
    pub taken: Log<PushId>,
    /// The pushes that were still waiting at the end.
    pub left_over: Log<PushId>,
    /// The first step at each length of route.
    pub level_steps: Vec<u32>,
    pub bounds: Area,
}

impl Record {
    pub fn estimate(&self, square: Square) -> u32 {
        let Setup { ref problem, goal, .. } = self.setup;
        problem.estimate.moves(problem.leaper, goal - square)
    }

    pub fn priority(&self, push: PushId) -> Priority {
        let estimate = self.estimate(self.square(push));
        Priority { key: self.order.key(self.pushes[push].moves, estimate), estimate, push }
    }

    fn is_replaced(&self, push: PushId) -> bool {
        self.node(self.square(push)).latest_push.get() != Some(push)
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
    pub fn new(setup: &Setup, order: Order) -> Self {
        let record = Record {
            setup: setup.clone(),
            order,
            nodes: SquareMap::new(setup.area),
            pushes: Log::default(),
            improvements: Log::default(),
            taken: Log::default(),
            left_over: Log::default(),
            level_steps: Vec::new(),
            bounds: Area::of(setup.start),
        };
        Self { heap: BinaryHeap::new(), record, pacer: Pacer::default() }
    }

    pub fn is_new(&self, square: Square) -> bool {
        self.record.node(square).latest_push.get().is_none()
    }

    /// Whether the square is new, or waits with a longer route than this.
    pub fn is_shorter(&self, square: Square, moves: u32) -> bool {
        let node = self.record.node(square);
        node.taken_at.get().is_none()
            && node.latest_push.get().is_none_or(|push| moves < self.record.pushes[push].moves)
    }

    /// Adds a square, or gives a waiting one a shorter route. Its parent is the last square popped.
    pub fn push(&mut self, square: Square, moves: u32) -> Result<(), Error> {
        let record = &mut self.record;
        let (push, parent_step) = (record.pushes.len(), record.taken.len());
        let replaces =
            mem::replace(&mut record.nodes.entry(square)?.latest_push, Some(push).into());
        record.pushes.push(Push {
            square: record.nodes.index(square),
            moves,
            parent_step,
            replaces,
        })?;
        if replaces.get().is_some() {
            record.improvements.push(push)?;
        }
        record.bounds = record.bounds.with(square);

        self.heap.try_reserve(1)?;
        self.heap.push(Reverse(record.priority(push)));
        Ok(())
    }

    /// Takes the most promising square, with the length of its route.
    pub async fn pop(&mut self) -> Result<Option<(Square, u32)>, Error> {
        let record = &mut self.record;
        while let Some(Reverse(Priority { push, .. })) = self.heap.pop() {
            report(record.taken.len(), record.nodes.size());
            self.pacer.spend(64).await;
            // A heap cannot change an entry, so one that was replaced is skipped when it comes up.
            if record.is_replaced(push) {
                continue;
            }
            let (square, moves) = (record.square(push), record.pushes[push].moves);
            record.taken.push(push)?;
            record.nodes.entry(square)?.taken_at = Some(record.taken.len()).into();
            if moves as usize == record.level_steps.len() {
                record.level_steps.push(record.taken.len());
            }
            return Ok(Some((square, moves)));
        }
        Ok(None)
    }

    pub(super) async fn into_record(mut self) -> Result<Record, Error> {
        for Reverse(Priority { push, .. }) in self.heap {
            if !self.record.is_replaced(push) {
                self.record.left_over.push(push)?;
            }
            self.pacer.spend(8).await;
        }
        Ok(self.record)
    }
}
