//! The trace of a breadth-first search from one end or both.
//!
//! Only the order of discovery is recorded. A square's parent is its earliest neighbour in that
//! order, and everything else follows from the parents.

use std::ops::Range;

use super::{
    Action, Answer, At, Choice, Counts, Effort, Entry, Explain, History, Lattice, List, ListKind,
    Look, MAX_THIN, Mark, Notation, Profile, Queue, Remark, Side, Step, Trace, Try, UNSEEN,
    Verdict, levels::Levels, queue::decode, route::stretch,
};
use crate::{
    board::{area::Area, grid::Grid, lanes::Cell, paged::bisect, setup::Setup, square::Square},
    job::Pace,
};

/// For each side, the look of a waiting square and of an expanded one.
const LOOKS: [[Look; 2]; 2] = [[Look::Frontier, Look::Done], [Look::BackFrontier, Look::BackDone]];

pub struct Flood {
    setup: Setup,
    grid: Grid,
    /// The start's, and with two ends the target's.
    sides: Vec<Wave>,
    /// Empty for a search from one end.
    turns: Vec<Turn>,
    /// The last square expanded and, with two ends, the other side's square that it touched.
    link: Option<(Spot, Option<Spot>)>,
    openings: Vec<u32>,
}

/// A stored square, as its side and its place in that side's order.
type Spot = (Side, u32);

/// What one side found.
struct Wave {
    order: Vec<u32>,
    expanded: u32,
    levels: Levels,
    bounds: Area,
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
    async fn new(mut queue: Queue, end: Square, grid: &Grid) -> Self {
        queue.next_level();
        let Queue { side, mut order, head, tail, levels, .. } = queue;
        order.truncate(tail);
        order.shrink_to_fit();
        let bounds = grid.visited_area(end, side as u32).await;
        Self { order, expanded: head as u32, levels, bounds }
    }
}

impl Flood {
    pub async fn from_one_end(setup: &Setup, grid: Grid, queue: Queue) -> Self {
        let wave = Wave::new(queue, setup.start, &grid).await;
        let last = wave.expanded - 1;
        let arrived = Cell(wave.order[last as usize]) == grid.cell(setup.goal);
        let link = arrived.then_some(((Side::Start, last), None));
        let (depth, mut pace) = (wave.levels.of(last), Pace::default());
        let mut openings = Vec::with_capacity(depth as usize + 1);
        for level in 0..=depth {
            openings.push(wave.levels.places(level).start + 1);
            pace.spend(2).await;
        }
        Self { setup: setup.clone(), grid, sides: vec![wave], turns: Vec::new(), link, openings }
    }

    pub async fn from_both_ends(
        setup: &Setup,
        grid: Grid,
        [forward, backward]: [Queue; 2],
        goes: &[Side],
        meeting: Option<Cell>,
    ) -> Self {
        let forward = Wave::new(forward, setup.start, &grid).await;
        let backward = Wave::new(backward, setup.goal, &grid).await;
        let sides = vec![forward, backward];
        let (mut heads, mut levels) = ([0; 2], [0; 2]);
        let (mut turns, mut openings) =
            (Vec::with_capacity(goes.len()), Vec::with_capacity(goes.len()));
        let mut pace = Pace::default();
        for &side in goes {
            turns.push(Turn { side, heads });
            openings.push(heads[0] + heads[1] + 1);
            heads[side as usize] = sides[side as usize].levels.ends[levels[side as usize]];
            levels[side as usize] += 1;
            pace.spend(4).await;
        }
        let link = meeting.and_then(|cell| grid.note(cell)).map(decode).map(|theirs| {
            let side = theirs.0.other();
            ((side, sides[side as usize].expanded - 1), Some(theirs))
        });
        Self { setup: setup.clone(), grid, sides, turns, link, openings }
    }

    /// The distance from the start of a square that the start's side stored.
    #[inline(always)]
    pub fn distance(&self, square: Square) -> Option<u32> {
        self.spot(square).filter(|spot| spot.0 == Side::Start).map(|spot| self.level(spot))
    }

    #[inline(always)]
    fn wave(&self, side: Side) -> &Wave {
        &self.sides.as_slice()[side as usize]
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
        self.wave(side).levels.of(place)
    }

    fn parent(&self, (side, place): Spot) -> Option<Spot> {
        let cell = Cell(self.wave(side).order[place as usize]);
        let spots = (0..8).filter_map(|n| self.grid.note(self.grid.neighbour(cell, n))).map(decode);
        let earliest = spots.filter(|spot| spot.0 == side).fold(place, |low, spot| low.min(spot.1));
        (earliest < place).then_some((side, earliest))
    }

    /// From the side's own end to the spot, or the last stretch of that.
    fn route_to(&self, spot: Spot) -> Vec<Square> {
        stretch(spot, |&spot| self.parent(spot), |spot| self.square(spot))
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
        let stored = self.sides.get(side as usize).map_or(0, |wave| wave.order.len() as u32);
        // Parents come in order too, so bisection finds the first square not yet discovered.
        bisect(stored, &|place| self.parent((side, place)).is_none_or(|parent| parent.1 < head))
    }

    /// The places that are waiting on each side.
    fn frontiers(&self, at: At) -> [Range<u32>; 2] {
        let heads = self.heads(at.step);
        let mut frontiers = [Side::Start, Side::Target]
            .map(|side| heads[side as usize]..self.tail(side, heads[side as usize]));
        if at.tries.is_some() {
            let step = self.step(at.step);
            let to_come = step.to_come(at).iter();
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
        for jump in self.setup.problem.leaper.moves() {
            let square = self.square(from) + jump;
            let verdict = match (self.setup.barrier(square), self.spot(square)) {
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

impl Trace for Flood {
    fn steps(&self) -> u32 {
        self.sides.iter().map(|wave| wave.expanded).sum()
    }

    fn bounds(&self) -> Area {
        self.sides.iter().fold(Area::of(self.setup.start), |area, wave| area.union(wave.bounds))
    }

    fn current(&self, step: u32) -> Option<Square> {
        self.step(step).current()
    }

    fn counts(&self, at: At) -> Counts {
        let [forward, backward] = self.frontiers(at);
        let stored = forward.end + backward.end;
        Counts { expanded: at.step, stored, frontier: stored - at.step }
    }

    fn looks(&self) -> Vec<Look> {
        let mut looks = Vec::new();
        for (wave, [waiting, done]) in self.sides.iter().zip(LOOKS) {
            looks.extend((wave.expanded > 0).then_some(done));
            looks.extend((!wave.order.is_empty()).then_some(waiting));
        }
        looks
    }

    fn marks(&self, at: At, lattice: &Lattice) -> Vec<Mark> {
        let frontiers = self.frontiers(at);
        self.grid.scan(&lattice.xs, &lattice.ys, |note| {
            let (side, place) = decode(note);
            let frontier = &frontiers[side as usize];
            let look = LOOKS[side as usize][usize::from(place < frontier.start)];
            if place < frontier.end { look.with(self.level((side, place))) } else { UNSEEN }
        })
    }

    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark)) {
        for (side, places) in [Side::Start, Side::Target].into_iter().zip(self.frontiers(at)) {
            if places.end - places.start <= MAX_THIN {
                let mark = LOOKS[side as usize][0].plain();
                places.for_each(|place| stamp(self.square((side, place)), mark));
            }
        }
    }

    fn explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }
}

impl Explain for Flood {
    fn profile(&self) -> Profile {
        let (lists, rule): (&[_], _) = match self.sides.len() {
            1 => (&[ListKind::Queue], "rule-queue"),
            _ => {
                (&[ListKind::Frontier(Side::Start), ListKind::Frontier(Side::Target)], "rule-sides")
            }
        };
        Profile { lists, rule, notation: Notation::Squares, tries_moves: true }
    }

    fn answer(&self) -> Answer {
        match self.link {
            Some((ours, None)) => Answer::Moves(self.level(ours)),
            Some((ours, Some(theirs))) => Answer::Moves(self.level(ours) + 1 + self.level(theirs)),
            None if self.steps() == 0 => Answer::Moves(0),
            None => {
                let side = self.turn(self.steps()).side;
                let &Wave { expanded, bounds, .. } = self.wave(side);
                Answer::Exhausted { side, squares: expanded, bounds }
            }
        }
    }

    fn path(&self) -> Vec<Square> {
        let Some((ours, theirs)) = self.link else {
            return Vec::from_iter((self.steps() == 0).then_some(self.setup.start));
        };
        let mut path = self.route_to(ours);
        path.extend(theirs.map(|spot| self.route_to(spot)).unwrap_or_default().iter().rev());
        if ours.0 == Side::Target {
            path.reverse();
        }
        path
    }

    fn step(&self, step: u32) -> Step {
        if step == 0 {
            let (key, line) = match self.sides.len() {
                1 => ("begin-queue", "init"),
                _ if self.steps() == 0 => ("begin-same", "same"),
                _ => ("begin-sides", "init"),
            };
            return Remark::opening(key, line, &self.setup);
        }
        let turn = self.turn(step);
        let spot = (turn.side, self.heads(step)[turn.side as usize] - 1);
        let (square, distance) = (self.square(spot), self.level(spot));
        if self.link == Some((spot, None)) {
            return Action::Arrive { square, distance }.into();
        }
        let opens_level = self.wave(turn.side).levels.places(distance).start == spot.1;
        let choice = if self.turns.is_empty() {
            Choice::Front { opens_level }
        } else {
            let sizes = self.frontiers(At::after(turn.steps_before())).map(|f| f.len() as u32);
            Choice::Turn { side: turn.side, sizes, opens_level }
        };
        Step { action: Action::Expand { square, distance, choice }, tried: self.tried(spot) }
    }

    fn levels(&self) -> &[u32] {
        &self.openings
    }

    fn list(&self, at: At, kind: ListKind, _: Effort) -> List<'_> {
        let side = if let ListKind::Frontier(side) = kind { side } else { Side::Start };
        let places = self.frontiers(at)[side as usize].clone();
        List::new(places.len(), move |index| {
            let spot = (side, places.start + index as u32);
            let (square, value) = (self.square(spot), Some(self.level(spot)));
            Entry { square, value, estimate: None, age: spot.1 }
        })
    }

    fn route(&self, _: At, square: Square) -> Vec<Square> {
        self.spot(square).map(|spot| self.route_to(spot)).unwrap_or_default()
    }

    fn history(&self, square: Square) -> Option<History> {
        let spot = self.spot(square)?;
        let parent = self.parent(spot);
        Some(History {
            side: spot.0,
            parent: parent.map(|parent| self.square(parent)),
            found: parent.and_then(|parent| self.step_that_expands(parent)).unwrap_or(0),
            expanded: self.step_that_expands(spot),
        })
    }
}
