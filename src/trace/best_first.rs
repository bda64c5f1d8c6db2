//! The trace of a best-first search, read from the record of its priority queue.

use std::{iter, ops::Range};

use super::{
    Action, Answer, At, Choice, Counts, Effort, Entry, Explain, History, Lattice, Link, List,
    ListKind, MAX_THIN, Mark, Measure, Order, PriorityQueue, Profile, Remark, Route, Side,
    SquareState, Step, Trace, Try, UNSEEN, Verdict, nearest,
    priority_queue::{Priority, PushId, Record, Status},
};
use crate::{
    board::{area::Area, costs::Cost, paged::bisect, square::Square},
    error::Error,
};

/// The queue can hold millions of squares. A glance at one longer than this shows only its head…
const LONG_QUEUE: u32 = 20_000;
/// …which is those of the lowest key that are taken within so many steps.
const HEAD_STEPS: u32 = 2_000;

pub struct BestFirstTrace {
    record: Record,
}

impl BestFirstTrace {
    pub async fn new(queue: PriorityQueue) -> Result<Self, Error> {
        Ok(Self { record: queue.into_record().await? })
    }

    /// What the route costs by which the search took a square, if it did.
    pub fn cost_to(&self, square: Square) -> Option<Cost> {
        Some(self.cost(self.taken(self.taken_at(square)?)?))
    }

    fn status(&self, square: Square) -> Status {
        let Record { grid, .. } = &self.record;
        if grid.area.contains(square) {
            self.record.status(grid.cell(square))
        } else {
            Status::Barred
        }
    }

    /// The step that took a square.
    fn taken_at(&self, square: Square) -> Option<u32> {
        if let Status::Taken(step) = self.status(square) { Some(step) } else { None }
    }

    /// The push that a step took from the queue.
    fn taken(&self, step: u32) -> Option<PushId> {
        Some(self.record.taken[step.checked_sub(1)?])
    }

    fn square(&self, push: PushId) -> Square {
        self.record.grid.square(self.record.pushes[push].cell)
    }

    fn moves(&self, push: PushId) -> u32 {
        self.record.pushes[push].length.moves()
    }

    fn cost(&self, push: PushId) -> Cost {
        self.record.pushes[push].length.cost()
    }

    fn priority(&self, push: PushId) -> Priority {
        self.record.priority(push, self.square(push), self.cost(push))
    }

    /// The push that gave this one's parent its route.
    fn parent(&self, push: PushId) -> Option<PushId> {
        self.taken(self.record.pushes[push].parent_step)
    }

    /// The pushes that a step made.
    fn pushes_of(&self, step: u32) -> Range<PushId> {
        let pushes = &self.record.pushes;
        let before = |step| bisect(pushes.len(), |push| pushes[push].parent_step < step);
        before(step)..before(step + 1)
    }

    /// How many pushes have been made by then.
    fn pushed(&self, at: At) -> u32 {
        let step = self.step(at.step);
        let to_come = step.to_come(at).iter().filter(|tried| tried.verdict.stores());
        self.pushes_of(at.step).end - to_come.count() as u32
    }

    /// How many of the first so many pushes only improved a route.
    fn improvements(&self, pushed: u32) -> u32 {
        let improvements = &self.record.improvements;
        bisect(improvements.len(), |index| improvements[index] < pushed)
    }

    /// The earlier push of the same square, if there is one.
    fn replaced_by(&self, push: PushId) -> Option<PushId> {
        self.record.pushes[push].replaces.get()
    }

    /// A square's pushes, from its last back to its first.
    fn pushes_for(&self, square: Square) -> impl Iterator<Item = PushId> {
        let latest = match self.status(square) {
            Status::Waiting(push) => Some(push),
            Status::Taken(step) => self.taken(step),
            Status::New | Status::Barred => None,
        };
        iter::successors(latest, |&push| self.replaced_by(push))
    }

    /// The push that holds a square's best route, once so many have been made.
    fn best_push(&self, square: Square, pushed: u32) -> Option<PushId> {
        self.pushes_for(square).find(|&push| push < pushed)
    }

    /// The queue, in no order. Each push in it will be taken, be replaced, or be left over.
    fn waiting(&self, at: At) -> impl Iterator<Item = PushId> {
        let (record, pushed) = (&self.record, self.pushed(at));
        let improvements = record.improvements.iter_from(self.improvements(pushed));
        let replaced = improvements.filter_map(|&push| self.replaced_by(push));
        let others = record.taken.iter_from(at.step).chain(record.left_over.iter_from(0)).copied();
        let waiting = others.chain(replaced).filter(move |&push| push < pushed);
        waiting.take(self.counts(at).frontier as usize)
    }

    fn head(&self, at: At) -> Vec<PushId> {
        let key = |push| self.priority(push).key;
        let coming = (at.step + 1..=self.steps().min(at.step + HEAD_STEPS))
            .filter_map(|step| self.taken(step));
        let (lowest, pushed) = (coming.clone().next().map(key), self.pushed(at));
        coming.take_while(|&push| Some(key(push)) == lowest).filter(|&push| push < pushed).collect()
    }

    fn is_taken(&self, square: Square, step: u32) -> bool {
        self.taken_at(square).is_some_and(|taken| taken <= step)
    }

    fn tried(&self, step: u32, from: Square) -> Vec<Try> {
        let (setup, pushes) = (&self.record.setup, self.pushes_of(step));
        let verdict = |square| {
            if let Some(barrier) = setup.barrier(square) {
                return Verdict::Barred(barrier);
            }
            let known = self.best_push(square, pushes.start).map(|push| self.cost(push));
            let is_pushed = pushes.clone().any(|push| self.square(push) == square);
            match known {
                None => Verdict::Added,
                Some(known) if is_pushed => Verdict::Improved(known),
                // A search that goes by the estimate alone compares no routes.
                Some(_) if self.record.order == Order::Estimate => Verdict::Seen,
                Some(_) if self.is_taken(square, step) => Verdict::Taken,
                Some(known) => Verdict::NoBetter(known),
            }
        };
        let attempt = |jump| Try { jump, square: from + jump, verdict: verdict(from + jump) };
        setup.problem.leaper.moves().into_iter().map(attempt).collect()
    }
}

impl Trace for BestFirstTrace {
    fn steps(&self) -> u32 {
        self.record.taken.len()
    }

    fn bounds(&self) -> Area {
        self.record.bounds
    }

    fn current(&self, step: u32) -> Option<Square> {
        self.taken(step).map(|push| self.square(push))
    }

    fn counts(&self, at: At) -> Counts {
        let pushed = self.pushed(at);
        let stored = pushed - self.improvements(pushed);
        Counts { expanded: at.step, stored, frontier: stored - at.step }
    }

    fn states(&self) -> Vec<SquareState> {
        vec![SquareState::Done, SquareState::Frontier]
    }

    fn marks(&self, at: At, lattice: &Lattice) -> Vec<Mark> {
        let pushed = self.pushed(at);
        lattice.map(|square| {
            let Some(push) = self.best_push(square, pushed) else { return UNSEEN };
            let is_done = self.is_taken(square, at.step);
            (if is_done { SquareState::Done } else { SquareState::Frontier }).with(self.cost(push))
        })
    }

    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark)) {
        if self.counts(at).frontier <= MAX_THIN {
            for push in self.waiting(at) {
                stamp(self.square(push), SquareState::Frontier.plain());
            }
        }
    }

    fn estimate(&self, square: Square) -> Option<Cost> {
        (self.record.order != Order::Cost).then(|| self.record.estimate(square))
    }

    fn explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }
}

impl Explain for BestFirstTrace {
    fn profile(&self) -> Profile {
        let has_costs = self.record.setup.problem.has_costs();
        let (lists, rule, measure): (&[_], _, _) = match self.record.order {
            Order::Cost => {
                (&[ListKind::PriorityQueue(Order::Cost)], "rule-cheapest", Measure::Cost)
            }
            Order::CostPlusEstimate => {
                let lists = &[ListKind::PriorityQueue(Order::CostPlusEstimate)];
                if has_costs {
                    (lists, "rule-priority-cost", Measure::Cost)
                } else {
                    (lists, "rule-priority", Measure::Moves)
                }
            }
            Order::Estimate => {
                (&[ListKind::PriorityQueue(Order::Estimate)], "rule-greedy", Measure::Moves)
            }
        };
        let improves = self.record.improvements.len() > 0;
        Profile { measure, improves, ..Profile::spreading(lists, rule) }
    }

    fn answer(&self) -> Answer {
        let Record { ref setup, bounds, .. } = self.record;
        match self.taken_at(setup.goal).and_then(|step| self.taken(step)) {
            Some(push) => Answer::Moves(self.moves(push)),
            None => Answer::Exhausted { side: Side::Start, squares: self.steps(), bounds },
        }
    }

    fn path(&self) -> Option<Route> {
        self.route(At::after(self.steps()), self.record.setup.goal)
    }

    fn step(&self, step: u32) -> Step {
        let Some(push) = self.taken(step) else {
            return Remark::opening("begin-priority", "init", &self.record.setup);
        };
        let (square, moves, cost) = (self.square(push), self.moves(push), self.cost(push));
        if square == self.record.setup.goal {
            return Action::Arrive { square }.into();
        }
        let estimate = self.record.estimate(square);
        let choice = Choice::Best { order: self.record.order, cost, estimate };
        Step { action: Action::Expand { square, moves, choice }, tried: self.tried(step, square) }
    }

    fn levels(&self) -> &[u32] {
        &self.record.level_steps
    }

    /// With costs, they are the steps that improve a route, if any does.
    fn moment(&self, step: u32, forward: bool) -> Option<u32> {
        let Record { setup, improvements, pushes, .. } = &self.record;
        if !setup.problem.has_costs() || improvements.len() == 0 {
            return nearest(self.levels(), step, forward);
        }
        let step_of = |index| pushes[improvements[index]].parent_step;
        let before = bisect(improvements.len(), |index| step_of(index) < step + u32::from(forward));
        let index = if forward { Some(before) } else { before.checked_sub(1) };
        index.filter(|&index| index < improvements.len()).map(step_of)
    }

    fn list(&self, at: At, _: ListKind, effort: Effort) -> List<'_> {
        let length = self.counts(at).frontier;
        let is_cut = effort == Effort::Glance && length > LONG_QUEUE;
        let mut pushes = if is_cut { self.head(at) } else { self.waiting(at).collect() };
        pushes.sort_by_cached_key(|&push| self.priority(push));
        let mut list = List::new(pushes.len(), move |index| {
            let (push, square) = (pushes[index], self.square(pushes[index]));
            Entry { square, value: Some(self.cost(push)), estimate: self.estimate(square) }
        });
        list.len = length as usize;
        list
    }

    fn route(&self, at: At, square: Square) -> Option<Route> {
        let last = self.best_push(square, self.pushed(at))?;
        Some(Route::walk_back(last, |&push| self.parent(push), |push| self.square(push)))
    }

    fn link(&self, at: At, square: Square) -> Option<Link> {
        let push = self.best_push(square, self.pushed(at))?;
        let parent = self.parent(push).map(|parent| self.square(parent));
        Some(Link { parent, depth: self.moves(push) })
    }

    fn history(&self, square: Square) -> Option<History> {
        let (last, first) = (self.pushes_for(square).next()?, self.pushes_for(square).last()?);
        Some(History {
            side: Side::Start,
            found: self.record.pushes[first].parent_step,
            parent: self.parent(last).map(|parent| self.square(parent)),
            expanded: self.taken_at(square),
        })
    }
}
