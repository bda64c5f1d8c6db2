//! The trace of a depth-first search, read from the record of its stack.

use super::{
    Action, Answer, At, Counts, Effort, Entry, Explain, History, Lattice, Link, List, ListKind,
    MAX_THIN, Mark, Profile, Remark, Route, Side, SquareState, Stack, Step, Trace, Try, UNSEEN,
    Verdict, Visited, route::LONGEST_PATH, stack::NodeId,
};
use crate::board::{area::Area, setup::Setup, square::Square};

pub struct DepthFirstTrace {
    setup: Setup,
    /// Its order of discovery is the order of the pushes.
    visited: Visited,
    stack: Stack,
    bounds: Area,
}

impl DepthFirstTrace {
    pub async fn new(setup: &Setup, visited: Visited, stack: Stack) -> Self {
        let bounds = visited.bounds(setup.start).await;
        Self { setup: setup.clone(), visited, stack, bounds }
    }

    fn node(&self, square: Square) -> Option<NodeId> {
        let grid = self.visited.grid;
        self.visited.discovery_index(grid.area.contains(square).then(|| grid.cell(square))?)
    }

    fn square(&self, id: NodeId) -> Square {
        self.visited.grid.square(self.stack.nodes[id].cell)
    }

    fn depth(&self, id: NodeId) -> u32 {
        self.stack.nodes[id].depth
    }

    /// How many pushes and pops have been made by then. Each comes after its step's last try.
    fn steps_done(&self, at: At) -> u32 {
        at.step - u32::from(!self.step(at.step).to_come(at).is_empty())
    }

    fn top(&self, at: At) -> Option<NodeId> {
        self.stack.top_after(self.steps_done(at))
    }

    fn route_to(&self, id: NodeId) -> Route {
        Route::walk_back(id, |&id| self.stack.parent(id), |id| self.square(id))
    }

    fn tried(&self, step: u32, from: Square) -> Vec<Try> {
        let mut tried = Vec::new();
        for jump in self.setup.problem.leaper.moves() {
            let square = from + jump;
            if self.node(square).is_some_and(|id| self.stack.pushed_at(id) == step) {
                tried.push(Try { jump, square, verdict: Verdict::Added });
                break;
            }
            let verdict = self.setup.barrier(square).map_or(Verdict::Seen, Verdict::Barred);
            tried.push(Try { jump, square, verdict });
        }
        tried
    }
}

impl Trace for DepthFirstTrace {
    fn steps(&self) -> u32 {
        self.stack.steps
    }

    fn bounds(&self) -> Area {
        self.bounds
    }

    fn current(&self, step: u32) -> Option<Square> {
        self.stack.top_after(step.checked_sub(1)?).map(|id| self.square(id))
    }

    fn counts(&self, at: At) -> Counts {
        Counts {
            // A square is expanded in the step after its push.
            expanded: at.step.checked_sub(1).map_or(0, |before| self.stack.pushed_by(before)),
            stored: self.stack.pushed_by(self.steps_done(at)),
            frontier: self.top(at).map_or(0, |top| self.depth(top) + 1),
        }
    }

    fn states(&self) -> Vec<SquareState> {
        let mut states = vec![SquareState::OnStack];
        states.extend((!self.stack.turns.is_empty()).then_some(SquareState::Done));
        states
    }

    fn marks(&self, at: At, lattice: &Lattice) -> Vec<Mark> {
        let step = self.steps_done(at);
        let pushed = self.stack.pushed_by(step);
        lattice.map(|square| {
            let Some(id) = self.node(square).filter(|&id| id < pushed) else { return UNSEEN };
            let is_done = self.stack.nodes[id].popped_at.get().is_some_and(|pop| pop <= step);
            (if is_done { SquareState::Done } else { SquareState::OnStack }).with(self.depth(id))
        })
    }

    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark)) {
        for id in self.stack.chain(self.top(at).filter(|&top| self.depth(top) < MAX_THIN)) {
            stamp(self.square(id), SquareState::OnStack.plain());
        }
    }

    fn explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }
}

impl Explain for DepthFirstTrace {
    fn profile(&self) -> Profile {
        Profile::spreading(&[ListKind::Stack], "rule-depth-first")
    }

    fn answer(&self) -> Answer {
        let (squares, bounds) = (self.stack.nodes.len(), self.bounds);
        match self.stack.top {
            Some(goal) => Answer::Moves(self.depth(goal)),
            None => Answer::Exhausted { side: Side::Start, squares, bounds },
        }
    }

    fn path(&self) -> Option<Route> {
        let goal = self.stack.top.filter(|&goal| self.depth(goal) <= LONGEST_PATH)?;
        Some(self.route_to(goal))
    }

    fn step(&self, step: u32) -> Step {
        let Some(top) = step.checked_sub(1).and_then(|before| self.stack.top_after(before)) else {
            let key = if self.steps() == 0 { "begin-same" } else { "begin-stack" };
            return Remark::opening(key, "init", &self.setup);
        };
        let square = self.square(top);
        Step {
            action: Action::Top { square, moves: self.depth(top) },
            tried: self.tried(step, square),
        }
    }

    /// It has no levels, so it stops where it begins to back up, and where it goes on again.
    fn levels(&self) -> &[u32] {
        &self.stack.turns
    }

    fn list(&self, at: At, _: ListKind, _: Effort) -> List<'_> {
        let Some(top) = self.top(at) else { return List::of(Vec::new()) };
        List::new(self.depth(top) as usize + 1, move |depth| {
            let id = self.stack.ancestor(top, depth as u32);
            Entry { square: self.square(id), value: Some(depth as u64), estimate: None }
        })
    }

    fn route(&self, _: At, square: Square) -> Option<Route> {
        self.node(square).map(|id| self.route_to(id))
    }

    fn link(&self, _: At, square: Square) -> Option<Link> {
        let id = self.node(square)?;
        let parent = self.stack.parent(id).map(|parent| self.square(parent));
        Some(Link { parent, depth: self.depth(id) })
    }

    fn history(&self, square: Square) -> Option<History> {
        let id = self.node(square)?;
        let found = self.stack.pushed_at(id);
        Some(History {
            side: Side::Start,
            parent: self.stack.parent(id).map(|parent| self.square(parent)),
            found,
            expanded: (found < self.steps()).then_some(found + 1),
        })
    }
}
