//! The trace of a recursion, read from the log of its calls.

use std::iter;

use super::{
    Action, Answer, At, Branch, CallStack, Counts, Effort, Entry, Explain, History, Labels,
    Lattice, List, ListKind, MAX_THIN, Mark, Outcome, Profile, Remark, Route, Side, SquareState,
    Step, Trace, UNSEEN, Variable, call_stack::Call,
};
use crate::{
    board::{area::Area, paged::bisect, square::Square},
    message::message,
};

/// A recursion of up to this many calls is drawn whole.
const SMALL_TREE: u32 = 23;
/// Otherwise the tree starts this many calls above the running one.
const TREE_HEIGHT: usize = 4;

pub struct RecursionTrace {
    stack: CallStack,
    start: Square,
    /// The first descent, and the returns that climb back out of it.
    levels: Vec<u32>,
}

impl RecursionTrace {
    pub fn new(stack: CallStack) -> Self {
        let descent =
            (0..stack.log.len()).take_while(|&id| stack.call(id).outcome() == Outcome::Enter);
        let depth = descent.count() as u32;
        let mut levels: Vec<_> = (1..=depth + 1).collect();
        levels.extend((0..depth).rev().map(|id| stack.call(id).ended));
        Self { start: stack.setup.start, stack, levels }
    }

    fn call(&self, id: u32) -> &Call {
        self.stack.call(id)
    }

    fn square(&self, id: u32) -> Square {
        self.start + self.call(id).offset()
    }

    fn parent(&self, id: u32) -> Option<u32> {
        (id > 0).then(|| self.call(id).parent)
    }

    fn begun(&self, step: u32) -> u32 {
        bisect(self.stack.log.len(), |id| self.call(id).began <= step)
    }

    /// The call that a step began or returned from.
    fn running(&self, step: u32) -> Option<u32> {
        let begun = self.begun(step);
        let latest = begun.checked_sub(1)?;
        let is_return = self.call(latest).began < step;
        Some(if is_return { self.stack.returned[step - begun - 1] } else { latest })
    }

    /// The running call, then its callers.
    fn lineage(&self, step: u32) -> Vec<u32> {
        iter::successors(self.running(step), |&id| self.parent(id)).collect()
    }

    /// The open calls, outermost first.
    fn open(&self, step: u32) -> Vec<u32> {
        self.lineage(step).into_iter().rev().filter(|&id| self.call(id).ended > step).collect()
    }

    /// Real moves from the start to an offset that was called on, each the first of `moves` to fit.
    fn route_by(&self, mut offset: Square, moves: &[Square]) -> Route {
        let mut route = vec![self.start + offset];
        while let Some(wanted) = self.next_inward(offset.normalised()) {
            // One of the moves lands on a mirror image of the square that the recursion chose.
            let mut landings = moves.iter().map(|&jump| offset + jump);
            let Some(next) = landings.find(|next| next.normalised() == wanted) else { break };
            offset = next;
            route.push(self.start + offset);
        }
        route.reverse();
        Route::Whole(route)
    }

    fn next_inward(&self, offset: Square) -> Option<Square> {
        (self.stack.recurrence.base_move)(offset).or_else(|| {
            let id = self.stack.first_call(offset).filter(|_| offset != Square::ORIGIN)?;
            let [first, second] = self.stack.inner(id).map(|id| self.call(id));
            Some(if first.value <= second.value { first } else { second }.offset())
        })
    }

    fn grow_tree(&self, id: u32, parent: Option<usize>, step: u32, tree: &mut Vec<Branch>) {
        let call = self.call(id);
        let (current, finished) = (self.running(step) == Some(id), call.ended <= step);
        // Every call that recurses has two inner calls and one return.
        let below = (call.ended - call.began) / 3 * 2;
        let folded = finished && !current && below > 2 && self.stack.log.len() > SMALL_TREE;
        let index = tree.len();
        tree.push(Branch {
            square: self.square(id),
            parent,
            outcome: call.outcome(),
            value: finished.then_some(call.value),
            hidden: if folded { below } else { 0 },
            current,
        });
        if call.outcome() == Outcome::Enter && !folded {
            for inner in self.stack.inner(id).into_iter().filter(|&id| self.call(id).began <= step)
            {
                self.grow_tree(inner, Some(index), step, tree);
            }
        }
    }

    fn opening(&self) -> Step {
        let text = format!("x, y = {}", self.stack.setup.problem.target);
        let remark = Remark {
            message: message!("begin-recursion", shifted = self.stack.setup.problem.is_shifted()),
            line: "init",
            variables: vec![Variable::new("init", text)],
            square: None,
            value: None,
        };
        Action::Remark(remark).into()
    }
}

impl Trace for RecursionTrace {
    fn steps(&self) -> u32 {
        self.stack.steps()
    }

    fn bounds(&self) -> Area {
        let Area { min, max } = self.stack.bounds;
        Area { min: self.start + min, max: self.start + max }
    }

    fn current(&self, step: u32) -> Option<Square> {
        self.running(step).map(|id| self.square(id))
    }

    fn counts(&self, At { step, .. }: At) -> Counts {
        let expanded = self.begun(step);
        let stored = if self.stack.use_memo { step - expanded } else { 0 };
        Counts { expanded, stored, frontier: self.open(step).len() as u32 }
    }

    fn states(&self) -> Vec<SquareState> {
        let states =
            [SquareState::BaseCase, SquareState::Done, SquareState::OpenCall, SquareState::MemoHit];
        let recurses = self.stack.returned.len() > 0;
        states[..1 + 2 * usize::from(recurses) + usize::from(self.stack.has_hits)].to_vec()
    }

    fn marks(&self, At { step, .. }: At, lattice: &Lattice) -> Vec<Mark> {
        // Without the memo a square that was done can be open again.
        let open = if self.stack.use_memo { Vec::new() } else { self.open(step) };
        let reopened: Vec<_> = open.into_iter().map(|id| self.square(id)).collect();
        lattice.map(|square| {
            let Some(id) = self.stack.first_call(square - self.start) else { return UNSEEN };
            let call = self.call(id);
            match call.outcome() {
                _ if call.began > step => UNSEEN,
                _ if call.ended > step || reopened.contains(&square) => {
                    SquareState::OpenCall.plain()
                }
                Outcome::BaseCase(value) => SquareState::BaseCase.with(value),
                _ if call.recalled <= step => SquareState::MemoHit.with(call.value),
                _ => SquareState::Done.with(call.value),
            }
        })
    }

    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark)) {
        // Along the axis the whole memo is a thin band.
        let stored = self.counts(at).stored;
        for index in 0..if stored <= MAX_THIN { stored } else { 0 } {
            let id = self.stack.returned[index];
            stamp(self.square(id), SquareState::Done.with(self.call(id).value));
        }
        for id in self.open(at.step) {
            stamp(self.square(id), SquareState::OpenCall.plain());
        }
    }

    fn explain(&self) -> Option<&dyn Explain> {
        Some(self)
    }
}

impl Explain for RecursionTrace {
    fn profile(&self) -> Profile {
        let lists = &[ListKind::CallStack, ListKind::Memo][..=usize::from(self.stack.use_memo)];
        Profile {
            labels: Labels::Calls,
            tries_moves: false,
            ..Profile::spreading(lists, "rule-stack")
        }
    }

    fn answer(&self) -> Answer {
        Answer::Moves(self.call(0).value)
    }

    fn path(&self) -> Option<Route> {
        // Published paths break ties in the usual order of moves, as seen before x and y swap.
        let setup = &self.stack.setup;
        let moves = setup.problem.leaper.moves();
        let moves: Vec<_> = moves.iter().map(|&jump| setup.orientation.swapped(jump)).collect();
        Some(self.route_by(self.call(0).offset(), &moves))
    }

    fn step(&self, step: u32) -> Step {
        let Some(id) = self.running(step) else { return self.opening() };
        let (call, square, inward) = (self.call(id), self.square(id), self.stack.recurrence.inward);
        if call.began < step {
            let answers = self.stack.answers_to(id);
            return Action::Return { square, answers, value: call.value }.into();
        }
        let asked = |parent| self.square(parent) + inward[usize::from(id != parent + 1)];
        let asked = self.parent(id).map_or(square, asked);
        let inner = inward.map(|jump| square + jump);
        Action::Call { square, asked, inner, outcome: call.outcome() }.into()
    }

    fn levels(&self) -> &[u32] {
        &self.levels
    }

    /// They are the base cases and the memo hits.
    fn moment(&self, step: u32, forward: bool) -> Option<u32> {
        let is_moment = |&step: &u32| {
            self.running(step).is_some_and(|id| self.call(id).outcome() != Outcome::Enter)
        };
        if forward { (step + 1..self.steps()).find(is_moment) } else { (1..step).rfind(is_moment) }
    }

    fn list(&self, at: At, kind: ListKind, _: Effort) -> List<'_> {
        let entry = |id, value| Entry { square: self.square(id), value, estimate: None };
        if kind == ListKind::CallStack {
            return List::of(self.open(at.step).into_iter().map(|id| entry(id, None)).collect());
        }
        List::new(self.counts(at).stored as usize, move |index| {
            let id = self.stack.returned[index as u32];
            entry(id, Some(self.call(id).value.into()))
        })
    }

    fn route(&self, at: At, square: Square) -> Option<Route> {
        let offset = square - self.start;
        let returned = self.stack.first_call(offset).filter(|&id| self.call(id).ended <= at.step);
        let moves = self.stack.setup.problem.leaper.moves();
        returned.map(|_| self.route_by(offset, &moves))
    }

    fn history(&self, square: Square) -> Option<History> {
        let id = self.stack.first_call(square - self.start)?;
        Some(History {
            side: Side::Start,
            parent: self.parent(id).map(|parent| self.square(parent)),
            found: self.call(id).began,
            expanded: Some(self.call(id).ended),
        })
    }

    fn mirror_image(&self, square: Square) -> Option<Square> {
        Some(self.start + (square - self.start).normalised())
    }

    fn calls(&self, step: u32) -> Option<Vec<Branch>> {
        let lineage = self.lineage(step);
        let height = if self.stack.log.len() > SMALL_TREE { TREE_HEIGHT + 1 } else { usize::MAX };
        let (shown, above) = lineage.split_at(lineage.len().min(height));
        let mut tree = Vec::new();
        if let Some(&top) = shown.last() {
            self.grow_tree(top, None, step, &mut tree);
            tree[0].hidden = above.len() as u32;
        }
        Some(tree)
    }
}
