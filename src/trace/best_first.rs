//! The trace of a best-first search.
//!
//! Squares are taken in order of their totals, so the step that took one gives its distance. A
//! waiting square's distance is the best that its neighbours have offered so far.

use std::collections::BinaryHeap;

use super::{
    Action, Answer, At, Choice, Counts, Effort, Entry, Explain, History, Lattice, List, ListKind,
    Look, MAX_THIN, Mark, Notation, PriorityQueue, Profile, Remark, Side, Step, Trace, Try, UNSEEN,
    Verdict,
    priority_queue::{BLOCK, Record, Slot},
    route::stretch,
};
use crate::board::{area::Area, square::Square};

/// At a glance: the longest queue that is put in order, the most steps whose finds are looked
/// through, and how far ahead the head of a longer queue is looked for.
const SORTED: u32 = 20_000;
const SEARCHED: u32 = 16_000;
const AHEAD: u32 = 2_000;

pub struct BestFirst {
    record: Record,
    moves: Vec<Square>,
}

/// Counts the moves tried: move `n` of a step happens at time `8 * step + n`.
type Time = u32;

/// A route that a square was offered. The least is the one that it keeps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    distance: u32,
    time: Time,
}

/// The time of the first move that has not been tried.
fn time_of(at: At) -> Time {
    8 * at.step + at.tries.filter(|_| at.step > 0).map_or(8, |tries| tries.min(8) as u32)
}

impl BestFirst {
    pub async fn new(mut queue: PriorityQueue) -> Self {
        while queue.waiting.shed() {
            queue.pacer.spend(512).await;
        }
        let mut record = queue.record;
        record.totals.close(record.order.len);
        Self { moves: record.setup.problem.leaper.moves(), record }
    }

    #[inline(always)]
    fn slot(&self, square: Square) -> Slot {
        self.record.slots.get(square).unwrap_or_default()
    }

    fn taken_at(&self, step: u32) -> Square {
        self.record.slots.square(self.record.order.items[step - 1])
    }

    #[inline(always)]
    fn total(&self, step: u32) -> u32 {
        self.record.first_total + self.record.totals.of(step - 1)
    }

    /// The distance of the square that this step took.
    #[inline(always)]
    fn distance(&self, square: Square, step: u32) -> u32 {
        self.total(step) - self.record.estimate(square)
    }

    /// The best route that the square has been offered before some time.
    fn offer(&self, square: Square, before: Time) -> Option<Offer> {
        let Record { setup, .. } = &self.record;
        if square == setup.start {
            return Some(Offer { distance: 0, time: 0 });
        }
        let mut best: Option<Offer> = None;
        for number in 0..self.moves.len() {
            let from = square - self.moves[number];
            let Some(step) = self.slot(from).taken() else { continue };
            let time = 8 * step + number as u32;
            if time < before && from != setup.goal {
                let offer = Offer { distance: self.distance(from, step) + 1, time };
                best = Some(best.map_or(offer, |best| best.min(offer)));
            }
        }
        best
    }

    fn parent(&self, square: Square, before: Time) -> Option<Square> {
        let step = self.offer(square, before)?.time / 8;
        (step > 0).then(|| self.taken_at(step))
    }

    /// Visits the squares that were first found in one block of steps, as far as `at`.
    fn each_find(&self, block: u32, at: At, visit: &mut dyn FnMut(Square, Slot)) {
        let now = time_of(at);
        for step in block * BLOCK..((block + 1) * BLOCK).min(at.step + 1) {
            if step == 0 {
                visit(self.record.setup.start, self.slot(self.record.setup.start));
                continue;
            }
            let from = self.taken_at(step);
            for &jump in self.moves.iter().take((now - 8 * step) as usize) {
                let slot = self.slot(from + jump);
                if slot.found() == Some(step) {
                    visit(from + jump, slot);
                }
            }
        }
    }

    /// The waiting squares in no order, unless there are over `most` or they take long to find.
    fn waiting(&self, at: At, most: Option<u32>) -> Option<Vec<Square>> {
        let length = self.counts(at).frontier;
        let mut budget = if most.is_some() { SEARCHED * BLOCK } else { u32::MAX };
        let mut squares = Vec::new();
        for index in (0..=at.step / BLOCK).rev() {
            if squares.len() == length as usize || most.is_some_and(|most| length > most) {
                break;
            }
            let block = &self.record.blocks[index];
            let is_live = block.staying > 0 || block.last_taken > at.step;
            budget = budget.checked_sub(if is_live { BLOCK * BLOCK } else { 1 })?;
            if is_live {
                self.each_find(index, at, &mut |square, slot| {
                    if slot.taken().is_none_or(|step| step > at.step) {
                        squares.push(square);
                    }
                });
            }
        }
        (squares.len() == length as usize).then_some(squares)
    }

    /// The first few waiting squares: those with the lowest total, which no route can overtake.
    fn head(&self, at: At) -> Vec<Square> {
        let steps = at.step + 1..=self.steps().min(at.step + AHEAD);
        let tied = steps.take_while(|&step| self.total(step) == self.total(at.step + 1));
        let waiting = tied.filter_map(|step| {
            let square = self.taken_at(step);
            let offer = self.offer(square, time_of(at))?;
            (offer.distance == self.distance(square, step)).then_some(square)
        });
        waiting.collect()
    }

    fn verdict(&self, square: Square, time: Time) -> Verdict {
        if let Some(barrier) = self.record.setup.barrier(square) {
            return Verdict::Barred(barrier);
        }
        match self.offer(square, time) {
            None => Verdict::Added,
            known if known == self.offer(square, time + 1) => Verdict::Seen,
            Some(_) => Verdict::Improved,
        }
    }
}

impl Trace for BestFirst {
    fn steps(&self) -> u32 {
        self.record.order.len
    }

    fn bounds(&self) -> Area {
        self.record.bounds
    }

    fn current(&self, step: u32) -> Option<Square> {
        (step > 0).then(|| self.taken_at(step))
    }

    fn counts(&self, at: At) -> Counts {
        let mut stored = self.record.blocks[at.step / BLOCK].stored_before;
        self.each_find(at.step / BLOCK, at, &mut |_, _| stored += 1);
        Counts { expanded: at.step, stored, frontier: stored - at.step }
    }

    fn looks(&self) -> Vec<Look> {
        vec![Look::Done, Look::Frontier]
    }

    fn marks(&self, at: At, lattice: &Lattice) -> Vec<Mark> {
        lattice.map(|square| {
            let slot = self.slot(square);
            match (slot.found(), slot.taken()) {
                (_, Some(step)) if step <= at.step => Look::Done.with(self.distance(square, step)),
                (Some(step), _) if step < at.step && !lattice.is_close => Look::Frontier.plain(),
                (Some(step), _) if step <= at.step => {
                    let offer = self.offer(square, time_of(at));
                    offer.map_or(UNSEEN, |offer| Look::Frontier.with(offer.distance))
                }
                _ => UNSEEN,
            }
        })
    }

    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark)) {
        for square in self.waiting(at, Some(MAX_THIN)).unwrap_or_default() {
            stamp(square, Look::Frontier.plain());
        }
    }

    fn explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }
}

impl Explain for BestFirst {
    fn profile(&self) -> Profile {
        Profile {
            lists: &[ListKind::PriorityQueue],
            rule: "rule-priority",
            notation: Notation::Squares,
            tries_moves: true,
        }
    }

    fn answer(&self) -> Answer {
        let Record { ref setup, stored, bounds, .. } = self.record;
        match self.slot(setup.goal).taken() {
            Some(step) => Answer::Moves(self.distance(setup.goal, step)),
            None => Answer::Exhausted { side: Side::Start, squares: stored, bounds },
        }
    }

    fn path(&self) -> Vec<Square> {
        let route = |_| self.route(At::after(self.steps()), self.record.setup.goal);
        self.answer().moves().map(route).unwrap_or_default()
    }

    fn step(&self, step: u32) -> Step {
        let Some(square) = self.current(step) else {
            return Remark::opening("begin-priority", "init", &self.record.setup);
        };
        let distance = self.distance(square, step);
        if square == self.record.setup.goal {
            return Action::Arrive { square, distance }.into();
        }
        let tried = self.moves.iter().zip(8 * step..).map(|(&jump, time)| Try {
            jump,
            square: square + jump,
            verdict: self.verdict(square + jump, time),
        });
        let choice = Choice::Best { estimate: self.record.estimate(square) };
        Step { action: Action::Expand { square, distance, choice }, tried: tried.collect() }
    }

    fn levels(&self) -> &[u32] {
        &self.record.openings
    }

    fn list(&self, at: At, _: ListKind, effort: Effort) -> List<'_> {
        let most = (effort == Effort::Glance).then_some(SORTED);
        let squares = self.waiting(at, most).unwrap_or_else(|| self.head(at));
        // A priority as one number: 2 bits of total, 25 of estimate and 28 of time.
        let lowest = if at.step == 0 { self.record.first_total } else { self.total(at.step) };
        let priorities = squares.into_iter().filter_map(|square| {
            let Offer { distance, time } = self.offer(square, time_of(at))?;
            let estimate = self.record.estimate(square);
            let excess = u64::from(distance + estimate - lowest);
            Some(excess << 60 | u64::from(estimate) << 32 | u64::from(time))
        });
        let priorities = BinaryHeap::from(priorities.collect::<Vec<_>>()).into_sorted_vec();
        let mut list = List::new(priorities.len(), move |index| {
            let (priority, time) = (priorities[index], priorities[index] as Time);
            let estimate = (priority << 4 >> 36) as u32;
            let landing = |from| from + self.moves[time as usize % 8];
            Entry {
                square: self.current(time / 8).map_or(self.record.setup.start, landing),
                value: Some(lowest + (priority >> 60) as u32 - estimate),
                estimate: Some(estimate),
                age: time,
            }
        });
        list.len = self.counts(at).frontier as usize;
        list
    }

    fn route(&self, at: At, square: Square) -> Vec<Square> {
        stretch(square, |&square| self.parent(square, time_of(at)), |square| square)
    }

    fn history(&self, square: Square) -> Option<History> {
        let slot = self.slot(square);
        Some(History {
            side: Side::Start,
            found: slot.found()?,
            parent: self.parent(square, Time::MAX),
            expanded: slot.taken(),
        })
    }
}
