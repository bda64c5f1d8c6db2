//! The trace of a breadth-first search from one end or both.
//!
//! Only the order of discovery is recorded. A square's parent is its earliest neighbour in that
//! order, and everything else follows from the parents.

use std::{iter, ops::Range};

use super::{
    Action, At, Choice, Counts, Entry, History, List, ListKind, Mark, Queue, Side, State, Step,
    Trace, Try, Verdict, queue::decode,
};
use crate::{
    Square,
    arena::Arena,
    board::area::Area,
    board::grid::{Cell, Grid},
};

/// Places that share one entry of `Wave::level_hints`.
const HINT_SPAN: u32 = 64;

pub struct Waves {
    arena: Arena,
    grid: Grid,
    sides: [Wave; 2],
    /// Empty for a search from one end.
    turns: Vec<Turn>,
    /// The last square expanded and, with two ends, the other side's square that it touched.
    link: Option<(Spot, Option<Spot>)>,
}

/// A stored square, as its side and its place in that side's order.
type Spot = (Side, u32);

#[derive(Default)]
struct Wave {
    order: Box<[u32]>,
    stored: u32,
    expanded: u32,
    level_ends: Box<[u32]>,
    /// The level of every 64th place, so that painting needs no search for each pixel.
    level_hints: Box<[u32]>,
}

/// One side's go at a whole level.
#[derive(Clone, Copy)]
struct Turn {
    side: Side,
    /// How many squares each side had expanded before it.
    heads: [u32; 2],
}

impl Turn {
    fn steps_before(self) -> u32 {
        self.heads[0] + self.heads[1]
    }
}

impl Wave {
    fn new(mut queue: Queue) -> Self {
        queue.end_level();
        let Queue { order, head, tail, level_ends, .. } = queue;
        let mut level_hints = Vec::new();
        for (level, end) in (0..).zip(&level_ends) {
            level_hints.resize(end.div_ceil(HINT_SPAN) as usize, level);
        }
        Self {
            order,
            stored: tail as u32,
            expanded: head as u32,
            level_ends: level_ends.into(),
            level_hints: level_hints.into(),
        }
    }

    #[inline(always)]
    fn level(&self, place: u32) -> u32 {
        let mut level = self.level_hints[(place / HINT_SPAN) as usize];
        while self.level_ends[level as usize] <= place {
            level += 1;
        }
        level
    }

    fn places(&self, level: u32) -> Range<u32> {
        let start = level.checked_sub(1).map_or(0, |before| self.level_ends[before as usize]);
        start..self.level_ends[level as usize]
    }
}

impl Waves {
    pub fn from_one_end(arena: &Arena, grid: Grid, queue: Queue) -> Self {
        let last = queue.head - 1;
        let arrived = Cell(queue.order[last]) == grid.cell(arena.goal);
        Self {
            arena: arena.clone(),
            grid,
            sides: [Wave::new(queue), Wave::default()],
            turns: Vec::new(),
            link: arrived.then_some(((Side::Start, last as u32), None)),
        }
    }

    pub fn from_both_ends(
        arena: &Arena,
        grid: Grid,
        queues: [Queue; 2],
        goes: &[Side],
        meeting: Option<Cell>,
    ) -> Self {
        let waves = queues.map(Wave::new);
        let (mut heads, mut levels) = ([0; 2], [0; 2]);
        let mut turns = Vec::with_capacity(goes.len());
        for &side in goes {
            turns.push(Turn { side, heads });
            heads[side as usize] = waves[side as usize].level_ends[levels[side as usize]];
            levels[side as usize] += 1;
        }
        let link = meeting.and_then(|cell| grid.note(cell)).map(decode).map(|theirs| {
            let side = theirs.0.other();
            ((side, waves[side as usize].expanded - 1), Some(theirs))
        });
        Self { arena: arena.clone(), grid, sides: waves, turns, link }
    }

    /// The distance from the start of a square that the start's side stored.
    pub fn distance(&self, square: Square) -> Option<u32> {
        self.spot(square).filter(|spot| spot.0 == Side::Start).map(|spot| self.level(spot))
    }

    #[inline(always)]
    fn wave(&self, side: Side) -> &Wave {
        &self.sides[side as usize]
    }

    #[inline(always)]
    fn spot(&self, square: Square) -> Option<Spot> {
        Some(decode(self.grid.note_at(square)?))
    }

    fn square(&self, (side, place): Spot) -> Square {
        self.grid.square(Cell(self.wave(side).order[place as usize]))
    }

    #[inline(always)]
    fn level(&self, (side, place): Spot) -> u32 {
        self.wave(side).level(place)
    }

    fn parent(&self, (side, place): Spot) -> Option<Spot> {
        let cell = Cell(self.wave(side).order[place as usize]);
        let spots = (0..8).filter_map(|n| self.grid.note(self.grid.neighbour(cell, n))).map(decode);
        let earliest = spots.filter(|spot| spot.0 == side).fold(place, |low, spot| low.min(spot.1));
        (earliest < place).then_some((side, earliest))
    }

    /// From the side's own end to the spot.
    fn route(&self, spot: Spot) -> Vec<Square> {
        let spots = iter::successors(Some(spot), |&spot| self.parent(spot));
        let mut route: Vec<_> = spots.map(|spot| self.square(spot)).collect();
        route.reverse();
        route
    }

    /// The turn that a step belongs to. One-ended search is a single endless turn.
    fn turn(&self, step: u32) -> Turn {
        let begun = self.turns.partition_point(|turn| turn.steps_before() < step);
        self.turns[..begun].last().copied().unwrap_or(Turn { side: Side::Start, heads: [0; 2] })
    }

    /// How many squares each side has expanded after a step.
    fn heads(&self, step: u32) -> [u32; 2] {
        let turn = self.turn(step);
        let mut heads = turn.heads;
        heads[turn.side as usize] += step - turn.steps_before();
        heads
    }

    /// How many squares a side has stored once it has expanded `head` of them.
    fn tail(&self, side: Side, head: u32) -> u32 {
        // Parents come in order too, so bisection finds the first square not yet discovered.
        let (mut low, mut high) = (0, self.wave(side).stored);
        while low < high {
            let middle = low.midpoint(high);
            if self.parent((side, middle)).is_none_or(|parent| parent.1 < head) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    /// The places that are waiting on each side.
    fn frontiers(&self, at: At) -> [Range<u32>; 2] {
        let heads = self.heads(at.step);
        let mut frontiers = [Side::Start, Side::Target]
            .map(|side| heads[side as usize]..self.tail(side, heads[side as usize]));
        if at.tries.is_some() {
            let step = self.step(at.step);
            let to_come = step.tried[step.tried_by(at).len()..].iter();
            frontiers[self.turn(at.step).side as usize].end -=
                to_come.filter(|tried| tried.verdict.stores()).count() as u32;
        }
        frontiers
    }

    fn step_that_expands(&self, (side, place): Spot) -> Option<u32> {
        let before = self.turns.partition_point(|turn| turn.heads[side as usize] <= place);
        let others =
            self.turns[..before].last().map_or(0, |turn| turn.heads[side.other() as usize]);
        (place < self.wave(side).expanded).then_some(others + place + 1)
    }

    fn tried(&self, from: Spot) -> Vec<Try> {
        let mut tried = Vec::new();
        for jump in self.arena.problem.leaper.moves() {
            let square = self.square(from) + jump;
            let verdict = match (self.arena.barrier(square), self.spot(square)) {
                (Some(barrier), _) => Verdict::Barred(barrier),
                (_, Some(spot)) if spot.0 != from.0 => Verdict::Meets(self.level(spot)),
                (_, Some(spot)) if self.parent(spot) == Some(from) => Verdict::Added,
                _ => Verdict::Seen,
            };
            tried.push(Try { jump, square, verdict });
            if matches!(verdict, Verdict::Meets(_)) {
                break;
            }
        }
        tried
    }
}

impl Trace for Waves {
    fn steps(&self) -> u32 {
        self.sides[0].expanded + self.sides[1].expanded
    }

    fn moves(&self) -> Option<u32> {
        match self.link {
            Some((ours, None)) => Some(self.level(ours)),
            Some((ours, Some(theirs))) => Some(self.level(ours) + 1 + self.level(theirs)),
            None => (self.steps() == 0).then_some(0),
        }
    }

    fn path(&self) -> Vec<Square> {
        let Some((ours, theirs)) = self.link else {
            return self.moves().map(|_| self.arena.start).into_iter().collect();
        };
        let mut path = self.route(ours);
        path.extend(theirs.into_iter().flat_map(|spot| self.route(spot)).rev());
        if ours.0 == Side::Target {
            path.reverse();
        }
        path
    }

    fn bounds(&self) -> Area {
        self.grid.visited_area(self.arena.start)
    }

    fn step(&self, step: u32) -> Step {
        if step == 0 {
            return Action::Begin.into();
        }
        let turn = self.turn(step);
        let spot = (turn.side, self.heads(step)[turn.side as usize] - 1);
        let (square, distance) = (self.square(spot), self.level(spot));
        if self.link == Some((spot, None)) {
            return Action::Arrive { square, distance }.into();
        }
        let opens_level = self.wave(turn.side).places(distance).start == spot.1;
        let choice = if self.turns.is_empty() {
            Choice::Front { opens_level }
        } else {
            let sizes = self.frontiers(At::after(turn.steps_before())).map(|f| f.len() as u32);
            Choice::Turn { side: turn.side, sizes, opens_level }
        };
        Step { action: Action::Expand { square, distance, choice }, tried: self.tried(spot) }
    }

    fn counts(&self, at: At) -> Counts {
        let [forward, backward] = self.frontiers(at);
        let stored = forward.end + backward.end;
        Counts { expanded: at.step, stored, frontier: stored - at.step }
    }

    fn list(&self, at: At, kind: ListKind) -> List<'_> {
        let side = match kind {
            ListKind::Frontier => Side::Start,
            ListKind::BackFrontier => Side::Target,
            ListKind::Memo => return List::of(Vec::new()),
        };
        let places = self.frontiers(at)[side as usize].clone();
        List::new(places.len(), move |index| {
            let spot = (side, places.start + index as u32);
            let (square, value) = (self.square(spot), Some(self.level(spot)));
            Entry { square, value, estimate: None, earlier: spot.1 }
        })
    }

    fn marks(&self, at: At, xs: &[i32], ys: &[i32]) -> Vec<Mark> {
        const STATES: [[State; 2]; 2] =
            [[State::Frontier, State::Done], [State::BackFrontier, State::BackDone]];
        let frontiers = self.frontiers(at);
        self.grid.scan(xs, ys, |note| {
            let (side, place) = decode(note);
            let frontier = &frontiers[side as usize];
            let state = STATES[side as usize][usize::from(place < frontier.start)];
            if place < frontier.end { state.mark(self.level((side, place))) } else { 0 }
        })
    }

    fn history(&self, square: Square) -> Option<History> {
        let spot = self.spot(square)?;
        let parent = self.parent(spot);
        Some(History {
            side: spot.0,
            parent: parent.map(|parent| self.square(parent)),
            route: self.route(spot),
            found: parent.and_then(|parent| self.step_that_expands(parent)).unwrap_or(0),
            expanded: self.step_that_expands(spot),
        })
    }

    fn levels(&self) -> Vec<u32> {
        let starts: Vec<u32> = if self.turns.is_empty() {
            iter::once(0).chain(self.sides[0].level_ends.iter().copied()).collect()
        } else {
            self.turns.iter().map(|turn| turn.steps_before()).collect()
        };
        starts.into_iter().map(|start| start + 1).filter(|&step| step <= self.steps()).collect()
    }
}
