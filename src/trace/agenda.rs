//! A priority queue that logs what joins and leaves it: the trace of any best-first search.

use std::{cmp::Reverse, collections::BinaryHeap, iter};

use super::{
    Action, At, Choice, Counts, Entry, History, List, ListKind, Mark, Side, State, Step, Trace,
    Try, Verdict, append,
};
use crate::{
    Error, Square,
    arena::Arena,
    board::area::Area,
    board::grid::{Cell, Grid},
};

/// Tickets that share one entry of `Agenda::block_ends`.
const BLOCK: usize = 64;
const NEVER: u32 = u32::MAX;

pub struct Agenda {
    arena: Arena,
    /// Notes each square's latest ticket.
    grid: Grid,
    tickets: Vec<Ticket>,
    /// The ticket that each step took.
    taken: Vec<u32>,
    /// Tickets that gave a waiting square a shorter route, each with the ticket it replaced.
    replacements: Vec<(u32, u32)>,
    heap: BinaryHeap<Reverse<Priority>>,
    /// The last step at which a block still has a ticket waiting, so that spent ones are skipped.
    block_ends: Vec<u32>,
}

/// Lowest total first; on a tie the one nearest the goal, then the oldest ticket.
type Priority = (u32, u32, u32);

/// One stay in the queue.
struct Ticket {
    cell: Cell,
    distance: u32,
    estimate: u32,
    joined: u32,
    /// The step that took or replaced it.
    left: u32,
}

impl Agenda {
    pub fn new(arena: &Arena) -> Result<Self, Error> {
        Ok(Self {
            arena: arena.clone(),
            grid: Grid::new(arena)?,
            tickets: Vec::new(),
            taken: Vec::new(),
            replacements: Vec::new(),
            heap: BinaryHeap::new(),
            block_ends: Vec::new(),
        })
    }

    pub fn allows(&self, square: Square) -> bool {
        self.arena.barrier(square).is_none()
    }

    /// The shortest distance to the square that is known so far.
    pub fn distance(&self, square: Square) -> Option<u32> {
        self.grid.note_at(square).map(|id| self.ticket(id).distance)
    }

    pub fn push(&mut self, square: Square, distance: u32, estimate: u32) -> Result<(), Error> {
        let (cell, id, joined) = (self.grid.cell(square), self.tickets.len() as u32, self.steps());
        if let Some(old) = self.grid.note(cell) {
            self.tickets[old as usize].left = joined;
            append(&mut self.replacements, (id, old))?;
        }
        self.grid.visit(cell, id);
        append(&mut self.tickets, Ticket { cell, distance, estimate, joined, left: NEVER })?;
        self.heap.try_reserve(1)?;
        self.heap.push(Reverse(self.priority(id)));
        Ok(())
    }

    /// The most promising square, with its distance.
    pub fn pop(&mut self) -> Result<Option<(Square, u32)>, Error> {
        while let Some(Reverse((.., id))) = self.heap.pop() {
            if self.ticket(id).left == NEVER {
                append(&mut self.taken, id)?;
                self.tickets[id as usize].left = self.steps();
                return Ok(Some((self.square(id), self.ticket(id).distance)));
            }
        }
        Ok(None)
    }

    pub fn close(mut self) -> Self {
        self.heap = BinaryHeap::new();
        let last_to_leave = |block: &[Ticket]| block.iter().fold(0, |last, t| t.left.max(last));
        self.block_ends = self.tickets.chunks(BLOCK).map(last_to_leave).collect();
        self
    }

    fn ticket(&self, id: u32) -> &Ticket {
        &self.tickets[id as usize]
    }

    fn square(&self, id: u32) -> Square {
        self.grid.square(self.ticket(id).cell)
    }

    fn priority(&self, id: u32) -> Priority {
        let Ticket { distance, estimate, .. } = *self.ticket(id);
        (distance + estimate, estimate, id)
    }

    fn replaced_by(&self, id: u32) -> Option<u32> {
        let index = self.replacements.binary_search_by_key(&id, |pair| pair.0).ok()?;
        Some(self.replacements[index].1)
    }

    /// The square's latest ticket among the first `issued`.
    fn ticket_of(&self, square: Square, issued: u32) -> Option<u32> {
        self.ticket_before(self.grid.note_at(square)?, issued)
    }

    fn ticket_before(&self, latest: u32, issued: u32) -> Option<u32> {
        iter::successors(Some(latest), |&id| self.replaced_by(id)).find(|&id| id < issued)
    }

    fn issued_after(&self, step: u32) -> u32 {
        self.tickets.partition_point(|ticket| ticket.joined <= step) as u32
    }

    fn issued(&self, at: At) -> u32 {
        let step = self.step(at.step);
        let to_come = step.tried[step.tried_by(at).len()..].iter();
        self.issued_after(at.step) - to_come.filter(|tried| tried.verdict.stores()).count() as u32
    }

    fn step_that_took(&self, id: u32) -> Option<u32> {
        let left = self.ticket(id).left;
        (self.taken.get(left as usize - 1) == Some(&id)).then_some(left)
    }

    fn is_taken_by(&self, id: u32, step: u32) -> bool {
        self.step_that_took(id).is_some_and(|taken| taken <= step)
    }

    fn parent(&self, id: u32) -> Option<u32> {
        self.ticket(id).joined.checked_sub(1).map(|index| self.taken[index as usize])
    }

    fn route(&self, id: u32) -> Vec<Square> {
        let tickets = iter::successors(Some(id), |&id| self.parent(id));
        let mut route: Vec<_> = tickets.map(|id| self.square(id)).collect();
        route.reverse();
        route
    }

    fn arrival(&self) -> Option<u32> {
        self.taken.last().copied().filter(|&id| self.square(id) == self.arena.goal)
    }

    fn verdict(&self, square: Square, step: u32) -> Verdict {
        if let Some(barrier) = self.arena.barrier(square) {
            return Verdict::Barred(barrier);
        }
        let latest = self.ticket_of(square, self.issued_after(step));
        match latest.filter(|&id| self.ticket(id).joined == step) {
            Some(id) if self.replaced_by(id).is_some() => Verdict::Improved,
            Some(_) => Verdict::Added,
            None => Verdict::Seen,
        }
    }
}

impl Trace for Agenda {
    fn steps(&self) -> u32 {
        self.taken.len() as u32
    }

    fn moves(&self) -> Option<u32> {
        self.arrival().map(|id| self.ticket(id).distance)
    }

    fn path(&self) -> Vec<Square> {
        self.arrival().map(|id| self.route(id)).unwrap_or_default()
    }

    fn bounds(&self) -> Area {
        self.grid.visited_area(self.arena.start)
    }

    fn step(&self, step: u32) -> Step {
        let Some(index) = step.checked_sub(1) else { return Action::Begin.into() };
        let id = self.taken[index as usize];
        let (square, &Ticket { distance, estimate, .. }) = (self.square(id), self.ticket(id));
        if square == self.arena.goal {
            return Action::Arrive { square, distance }.into();
        }
        let tried = self.arena.problem.leaper.moves().into_iter().map(|jump| Try {
            jump,
            square: square + jump,
            verdict: self.verdict(square + jump, step),
        });
        let action = Action::Expand { square, distance, choice: Choice::Best { estimate } };
        Step { action, tried: tried.collect() }
    }

    fn counts(&self, at: At) -> Counts {
        let issued = self.issued(at);
        let stored = issued - self.replacements.partition_point(|pair| pair.0 < issued) as u32;
        Counts { expanded: at.step, stored, frontier: stored - at.step }
    }

    fn list(&self, at: At, kind: ListKind) -> List<'_> {
        let issued = if kind == ListKind::Frontier { self.issued(at) } else { 0 };
        let mut waiting = BinaryHeap::new();
        for (first, &end) in (0..issued).step_by(BLOCK).zip(&self.block_ends) {
            let ids = if end >= at.step { first..issued.min(first + BLOCK as u32) } else { 0..0 };
            for id in ids.filter(|&id| !self.is_taken_by(id, at.step)) {
                if self.ticket_of(self.square(id), issued) == Some(id) {
                    waiting.push(Reverse(self.priority(id)));
                }
            }
        }
        let entries = iter::from_fn(|| waiting.pop()).map(|Reverse((total, estimate, id))| Entry {
            square: self.square(id),
            value: Some(total - estimate),
            estimate: Some(estimate),
            earlier: id,
        });
        List::of(entries.collect())
    }

    fn marks(&self, at: At, xs: &[i32], ys: &[i32]) -> Vec<Mark> {
        let issued = self.issued(at);
        self.grid.scan(xs, ys, |latest| {
            let Some(id) = self.ticket_before(latest, issued) else { return 0 };
            let state = if self.is_taken_by(id, at.step) { State::Done } else { State::Frontier };
            state.mark(self.ticket(id).distance)
        })
    }

    fn history(&self, square: Square) -> Option<History> {
        let id = self.grid.note_at(square)?;
        let first = iter::successors(Some(id), |&id| self.replaced_by(id)).last()?;
        Some(History {
            side: Side::Start,
            parent: self.parent(id).map(|parent| self.square(parent)),
            route: self.route(id),
            found: self.ticket(first).joined,
            expanded: self.step_that_took(id),
        })
    }

    /// A level opens with the first square taken at each distance.
    fn levels(&self) -> Vec<u32> {
        let mut levels = Vec::new();
        for (step, &id) in (1..).zip(&self.taken) {
            if self.ticket(id).distance as usize == levels.len() {
                levels.push(step);
            }
        }
        levels
    }
}
