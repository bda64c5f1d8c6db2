//! The trace of a breadth-first search from one end or both.
//!
//! Only the order of discovery is recorded. A square's parent is its earliest neighbour in that
//! order, and everything else follows from the parents.

use std::ops::Range;

use super::{
    Action, Answer, At, Choice, Counts, Effort, Entry, Explain, History, Lattice, Link, List,
    ListKind, MAX_THIN, Mark, Profile, Queue, Remark, Route, Side, SquareState, Step, Trace, Try,
    UNSEEN, Verdict, Visited,
};
use crate::board::{
    area::Area,
    grid::{Cell, Grid},
    paged::bisect,
    setup::Setup,
    square::Square,
};

/// For each side, the state of a waiting square and of an expanded one.
const STATES: [[SquareState; 2]; 2] = [
    [SquareState::Frontier, SquareState::Done],
    [SquareState::BackFrontier, SquareState::BackDone],
];

/// A breadth-first search from one end.
pub struct Search {
    pub visited: Visited,
    pub queue: Queue,
}

pub struct BfsTrace {
    setup: Setup,
    grid: Grid,
    /// The start's search and, with two ends, the target's.
    sides: Vec<Search>,
    /// For each side, the smallest area that holds its squares.
    bounds: Vec<Area>,
    /// Empty for a search from one end.
    turns: Vec<Turn>,
    /// If there is a route: the last square expanded and, with two ends, the square of the other
    /// side that it touched.
    link: Option<(Node, Option<Node>)>,
    /// The first step of each level.
    level_steps: Vec<u32>,
}

/// A stored square, as its side and its index in that side's order of discovery.
type Node = (Side, u32);

/// One side's expansion of a whole level.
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

impl BfsTrace {
    pub async fn from_one_end(setup: &Setup, visited: Visited, queue: Queue) -> Self {
        let mut trace = Self::new(setup, vec![Search { visited, queue }]).await;
        let last = (Side::Start, trace.expanded(Side::Start) - 1);
        trace.link = (trace.square(last) == setup.goal).then_some((last, None));
        let first_step = |level| trace.queue(Side::Start).level_start(level) + 1;
        trace.level_steps = (0..=trace.level(last)).map(first_step).collect();
        trace
    }

    /// `turns` says which side expanded each level. `meeting` is the square that ended the last.
    pub async fn from_both_ends(
        setup: &Setup,
        sides: [Search; 2],
        turns: &[Side],
        meeting: Option<Cell>,
    ) -> Self {
        let mut trace = Self::new(setup, sides.into()).await;
        let (mut heads, mut levels) = ([0; 2], [0; 2]);
        trace.turns.reserve_exact(turns.len());
        for &side in turns {
            trace.turns.push(Turn { side, heads });
            levels[side as usize] += 1;
            heads[side as usize] = trace.queue(side).level_start(levels[side as usize]);
        }
        trace.level_steps = trace.turns.iter().map(|turn| turn.steps_before() + 1).collect();
        trace.link = meeting.and_then(|cell| trace.node(trace.grid.square(cell))).map(|theirs| {
            let side = theirs.0.other();
            ((side, trace.expanded(side) - 1), Some(theirs))
        });
        trace
    }

    async fn new(setup: &Setup, mut sides: Vec<Search>) -> Self {
        let mut bounds = Vec::new();
        for (search, end) in sides.iter_mut().zip([setup.start, setup.goal]) {
            search.queue.close();
            bounds.push(search.visited.bounds(end).await);
        }
        let (grid, turns, level_steps) = (sides[0].visited.grid, Vec::new(), Vec::new());
        Self { setup: setup.clone(), grid, sides, bounds, turns, link: None, level_steps }
    }

    /// The distance from the start of a square that the start's side stored.
    pub fn distance(&self, square: Square) -> Option<u32> {
        self.node(square).filter(|node| node.0 == Side::Start).map(|node| self.level(node))
    }

    fn queue(&self, side: Side) -> &Queue {
        &self.sides[side as usize].queue
    }

    /// How many squares a side expanded in all.
    fn expanded(&self, side: Side) -> u32 {
        self.queue(side).head as u32
    }

    /// The search stops when the sides touch, so no square is stored by both.
    fn node(&self, square: Square) -> Option<Node> {
        let cell = self.grid.area.contains(square).then(|| self.grid.cell(square))?;
        let mut sides = Side::BOTH.into_iter().zip(&self.sides);
        sides.find_map(|(side, search)| Some((side, search.visited.discovery_index(cell)?)))
    }

    fn square(&self, (side, index): Node) -> Square {
        self.grid.square(self.queue(side).order[index as usize])
    }

    fn level(&self, (side, index): Node) -> u32 {
        self.queue(side).level_of(index)
    }

    fn parent(&self, (side, index): Node) -> Option<Node> {
        let Search { visited, queue } = &self.sides[side as usize];
        let neighbours = self.grid.neighbours(queue.order[index as usize]).into_iter();
        let earliest = neighbours.filter_map(|cell| visited.discovery_index(cell)).min()?;
        (earliest < index).then_some((side, earliest))
    }

    /// From the end that the node's side began at.
    fn route_to(&self, node: Node) -> Route {
        Route::walk_back(node, |&node| self.parent(node), |node| self.square(node))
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
        let stored = self.sides.get(side as usize).map_or(0, |search| search.queue.order.len());
        // Parents come in order too, so bisection finds the first square not yet discovered.
        let is_stored = |index| self.parent((side, index)).is_none_or(|parent| parent.1 < head);
        bisect(stored as u32, is_stored)
    }

    /// The indices of the squares that are waiting on each side.
    fn frontiers(&self, at: At) -> [Range<u32>; 2] {
        let heads = self.heads(at.step);
        let mut frontiers =
            Side::BOTH.map(|side| heads[side as usize]..self.tail(side, heads[side as usize]));
        if at.tries.is_some() {
            let step = self.step(at.step);
            let to_come = step.to_come(at).iter();
            frontiers[self.turn(at.step).side as usize].end -=
                to_come.filter(|tried| tried.verdict.stores()).count() as u32;
        }
        frontiers
    }

    fn step_that_expands(&self, (side, index): Node) -> Option<u32> {
        let before = self.turns.partition_point(|turn| turn.heads[side as usize] <= index);
        let others =
            self.turns[..before].last().map_or(0, |turn| turn.heads[side.other() as usize]);
        (index < self.expanded(side)).then_some(others + index + 1)
    }

    fn tried(&self, from: Node) -> Vec<Try> {
        let mut tried = Vec::new();
        for jump in self.setup.problem.leaper.moves() {
            let square = self.square(from) + jump;
            let verdict = match (self.setup.barrier(square), self.node(square)) {
                (Some(barrier), _) => Verdict::Barred(barrier),
                (_, Some(node)) if node.0 != from.0 => Verdict::Meets(self.level(node)),
                (_, Some(node)) if self.parent(node) == Some(from) => Verdict::Added,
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

impl Trace for BfsTrace {
    fn steps(&self) -> u32 {
        self.sides.iter().map(|search| search.queue.head as u32).sum()
    }

    fn bounds(&self) -> Area {
        self.bounds.iter().copied().fold(Area::of(self.setup.start), Area::union)
    }

    fn current(&self, step: u32) -> Option<Square> {
        self.step(step).current()
    }

    fn counts(&self, at: At) -> Counts {
        let [forward, backward] = self.frontiers(at);
        let stored = forward.end + backward.end;
        Counts { expanded: at.step, stored, frontier: stored - at.step }
    }

    fn states(&self) -> Vec<SquareState> {
        let mut states = Vec::new();
        for (Search { queue, .. }, [waiting, done]) in self.sides.iter().zip(STATES) {
            states.extend((queue.head > 0).then_some(done));
            states.extend((!queue.order.is_empty()).then_some(waiting));
        }
        states
    }

    fn marks(&self, at: At, lattice: &Lattice) -> Vec<Mark> {
        let frontiers = self.frontiers(at);
        lattice.map(|square| {
            let Some(node @ (side, index)) = self.node(square) else { return UNSEEN };
            let frontier = &frontiers[side as usize];
            let state = STATES[side as usize][usize::from(index < frontier.start)];
            if index < frontier.end { state.with(self.level(node)) } else { UNSEEN }
        })
    }

    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark)) {
        for (side, indices) in Side::BOTH.into_iter().zip(self.frontiers(at)) {
            if indices.end - indices.start <= MAX_THIN {
                let mark = STATES[side as usize][0].plain();
                indices.for_each(|index| stamp(self.square((side, index)), mark));
            }
        }
    }

    fn explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }
}

impl Explain for BfsTrace {
    fn profile(&self) -> Profile {
        let (lists, rule): (&[_], _) = match self.sides.len() {
            1 => (&[ListKind::Queue], "rule-queue"),
            _ => {
                (&[ListKind::Frontier(Side::Start), ListKind::Frontier(Side::Target)], "rule-sides")
            }
        };
        Profile::spreading(lists, rule)
    }

    fn answer(&self) -> Answer {
        match self.link {
            Some((ours, None)) => Answer::Moves(self.level(ours)),
            Some((ours, Some(theirs))) => Answer::Moves(self.level(ours) + 1 + self.level(theirs)),
            None if self.steps() == 0 => Answer::Moves(0),
            None => {
                let side = self.turn(self.steps()).side;
                let (squares, bounds) = (self.expanded(side), self.bounds[side as usize]);
                Answer::Exhausted { side, squares, bounds }
            }
        }
    }

    fn path(&self) -> Option<Route> {
        match self.link {
            Some((last, None)) => Some(self.route_to(last)),
            Some((ours, Some(theirs))) => {
                let (forward, backward) =
                    if ours.0 == Side::Start { (ours, theirs) } else { (theirs, ours) };
                Some(self.route_to(forward).joined(&self.route_to(backward)))
            }
            None => (self.steps() == 0).then(|| Route::Whole(vec![self.setup.start])),
        }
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
        let node = (turn.side, self.heads(step)[turn.side as usize] - 1);
        let (square, level) = (self.square(node), self.level(node));
        if self.link == Some((node, None)) {
            return Action::Arrive { square }.into();
        }
        let opens_level = self.queue(turn.side).level_start(level) == node.1;
        let choice = if self.turns.is_empty() {
            Choice::Front { opens_level }
        } else {
            let sizes = self.frontiers(At::after(turn.steps_before())).map(|f| f.len() as u32);
            Choice::Turn { side: turn.side, sizes, opens_level }
        };
        Step { action: Action::Expand { square, moves: level, choice }, tried: self.tried(node) }
    }

    fn levels(&self) -> &[u32] {
        &self.level_steps
    }

    fn list(&self, at: At, kind: ListKind, _: Effort) -> List<'_> {
        let side = if let ListKind::Frontier(side) = kind { side } else { Side::Start };
        let indices = self.frontiers(at)[side as usize].clone();
        List::new(indices.len(), move |position| {
            let node = (side, indices.start + position as u32);
            let (square, value) = (self.square(node), Some(self.level(node).into()));
            Entry { square, value, estimate: None }
        })
    }

    fn route(&self, _: At, square: Square) -> Option<Route> {
        self.node(square).map(|node| self.route_to(node))
    }

    fn link(&self, _: At, square: Square) -> Option<Link> {
        let node = self.node(square)?;
        let parent = self.parent(node).map(|parent| self.square(parent));
        Some(Link { parent, depth: self.level(node) })
    }

    fn history(&self, square: Square) -> Option<History> {
        let node = self.node(square)?;
        let parent = self.parent(node);
        Some(History {
            side: node.0,
            parent: parent.map(|parent| self.square(parent)),
            found: parent.and_then(|parent| self.step_that_expands(parent)).unwrap_or(0),
            expanded: self.step_that_expands(node),
        })
    }
}
