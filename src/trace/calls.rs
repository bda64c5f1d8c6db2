//! The trace of a recursion: a log of its calls, which doubles as its memo.

use std::iter;

use super::{
    Action, At, Branch, Counts, Entry, History, List, ListKind, Mark, Outcome, Side, State, Step,
    Trace, append, magnitude::Magnitude,
};
use crate::{
    Error, Leaper, Square, arena::Arena, board::area::Area, board::grid::Grid, solvers::dfs::INWARD,
};

const NEVER: u32 = u32::MAX;
/// A recursion of up to this many calls is drawn whole.
const SMALL_TREE: usize = 23;
/// Otherwise the tree starts this many calls above the running one.
const TREE_HEIGHT: usize = 4;

pub struct Calls {
    start: Square,
    /// The offset that the first call was asked about.
    asked: Square,
    use_memo: bool,
    /// Notes the first call on each normalised offset.
    grid: Grid,
    /// In the order they began.
    log: Vec<Call>,
    /// The calls that recursed, in the order they returned: the memo's own order.
    returned: Vec<u32>,
    /// While recording, the innermost open call.
    open: Option<u32>,
}

struct Call {
    offset: Square,
    outcome: Outcome,
    value: u32,
    parent: Option<u32>,
    /// Its second inner call. The first is always the next in the log.
    second: u32,
    began: u32,
    ended: u32,
    /// The first step at which the memo answered for it.
    recalled: u32,
}

/// Recording.
impl Calls {
    pub fn new(arena: &Arena, use_memo: bool) -> Result<Self, Error> {
        let asked = arena.goal - arena.start;
        // The inward moves only shrink an offset, except where a mirror throws it back up to 2.
        let offsets = Area::of(Square::ORIGIN).with(asked.normalised()).with(Square::new(2, 2));
        let grid = Grid::over(offsets, &[])?;
        let (log, returned) = (Vec::new(), Vec::new());
        Ok(Self { start: arena.start, asked, use_memo, grid, log, returned, open: None })
    }

    pub fn memo(&self, offset: Square) -> Option<u32> {
        self.first_call(offset).filter(|_| self.use_memo).map(|id| self.call(id).value)
    }

    pub fn base_case(&mut self, offset: Square, value: u32) -> Result<(), Error> {
        self.begin(offset, Outcome::BaseCase(value), value)
    }

    pub fn memo_hit(&mut self, offset: Square, value: u32) -> Result<(), Error> {
        self.begin(offset, Outcome::MemoHit(value), value)?;
        let step = self.steps();
        if let Some(first) = self.first_call(offset) {
            let recalled = &mut self.log[first as usize].recalled;
            *recalled = step.min(*recalled);
        }
        Ok(())
    }

    pub fn enter(&mut self, offset: Square) -> Result<(), Error> {
        self.begin(offset, Outcome::Enter, 0)?;
        self.open = Some(self.log.len() as u32 - 1);
        Ok(())
    }

    /// What the open call's two inner calls returned.
    pub fn answers(&self) -> [u32; 2] {
        self.answers_to(self.open.unwrap_or_default())
    }

    /// Returns from the open call, and so puts its value in the memo.
    pub fn leave(&mut self, value: u32) -> Result<(), Error> {
        let id = self.open.unwrap_or_default();
        append(&mut self.returned, id)?;
        let ended = self.steps();
        let call = &mut self.log[id as usize];
        (call.value, call.ended, self.open) = (value, ended, call.parent);
        Ok(())
    }

    fn begin(&mut self, offset: Square, outcome: Outcome, value: u32) -> Result<(), Error> {
        let (id, began, parent) = (self.log.len() as u32, self.steps() + 1, self.open);
        if self.first_call(offset).is_none() {
            self.grid.visit(self.grid.cell(offset), id);
        }
        if let Some(parent) = parent {
            self.log[parent as usize].second = id;
        }
        let (ended, recalled) = (began, NEVER);
        let call = Call { offset, outcome, value, parent, second: id, began, ended, recalled };
        append(&mut self.log, call)
    }
}

/// Reading.
impl Calls {
    /// How many calls this memoised recursion would make if every hit were worked out again.
    pub fn count_without_memo(&self) -> Magnitude {
        let mut sizes = vec![Magnitude::ONE; self.log.len()];
        for &id in &self.returned {
            let inner = self.inner(id).map(|inner| self.first_call(self.call(inner).offset));
            let inner = inner.into_iter().flatten().map(|first| sizes[first as usize]);
            sizes[id as usize] = inner.fold(Magnitude::ONE, Magnitude::plus);
        }
        sizes[0]
    }

    fn call(&self, id: u32) -> &Call {
        &self.log[id as usize]
    }

    fn first_call(&self, offset: Square) -> Option<u32> {
        self.grid.note_at(offset)
    }

    fn square(&self, id: u32) -> Square {
        self.start + self.call(id).offset
    }

    fn inner(&self, id: u32) -> [u32; 2] {
        [id + 1, self.call(id).second]
    }

    fn answers_to(&self, id: u32) -> [u32; 2] {
        self.inner(id).map(|inner| self.call(inner).value)
    }

    fn begun(&self, step: u32) -> u32 {
        self.log.partition_point(|call| call.began <= step) as u32
    }

    /// The call that a step began or returned from.
    fn running(&self, step: u32) -> Option<u32> {
        let begun = self.begun(step);
        let latest = begun.checked_sub(1)?;
        let is_return = self.call(latest).began < step;
        Some(if is_return { self.returned[(step - begun - 1) as usize] } else { latest })
    }

    /// The running call, then its callers.
    fn lineage(&self, step: u32) -> impl Iterator<Item = u32> {
        iter::successors(self.running(step), |&id| self.call(id).parent)
    }

    /// The open calls, innermost first.
    fn stack(&self, step: u32) -> impl Iterator<Item = u32> {
        self.lineage(step).filter(move |&id| self.call(id).ended > step)
    }

    /// Real moves from the start to `offset`, which must mirror an offset that was called on.
    fn route(&self, mut offset: Square) -> Vec<Square> {
        let mut route = vec![self.start + offset];
        while let Some(wanted) = self.next_inward(offset.normalised()) {
            // One of the eight moves lands on a mirror image of the square that the recursion chose.
            let mut landings = Leaper::KNIGHT.moves().into_iter().map(|jump| offset + jump);
            let Some(next) = landings.find(|next| next.normalised() == wanted) else { break };
            offset = next;
            route.push(self.start + offset);
        }
        route.reverse();
        route
    }

    fn next_inward(&self, offset: Square) -> Option<Square> {
        match (offset.x, offset.y) {
            (0, 0) => None,
            // The moves that the base cases stand for.
            (1, 0) => Some(Square::new(1, 1)),
            (1, 1) => Some(Square::new(2, 1)),
            (2, 1) => Some(Square::ORIGIN),
            _ => {
                let inner = self.inner(self.first_call(offset)?).map(|id| self.call(id));
                inner.into_iter().min_by_key(|call| call.value).map(|call| call.offset)
            }
        }
    }

    fn grow_tree(&self, id: u32, parent: Option<usize>, step: u32, tree: &mut Vec<Branch>) {
        let call = self.call(id);
        let (current, finished) = (self.running(step) == Some(id), call.ended <= step);
        // Every call that recurses has two inner calls and one return.
        let below = (call.ended - call.began) / 3 * 2;
        let folded = finished && !current && below > 2 && self.log.len() > SMALL_TREE;
        let index = tree.len();
        tree.push(Branch {
            square: self.square(id),
            parent,
            outcome: call.outcome,
            value: finished.then_some(call.value),
            hidden: if folded { below } else { 0 },
            current,
        });
        if call.outcome == Outcome::Enter && !folded {
            for inner in self.inner(id).into_iter().filter(|&id| self.call(id).began <= step) {
                self.grow_tree(inner, Some(index), step, tree);
            }
        }
    }
}

impl Trace for Calls {
    fn steps(&self) -> u32 {
        (self.log.len() + self.returned.len()) as u32
    }

    fn moves(&self) -> Option<u32> {
        Some(self.call(0).value)
    }

    fn path(&self) -> Vec<Square> {
        self.route(self.asked)
    }

    fn bounds(&self) -> Area {
        let Area { min, max } = self.grid.visited_area(Square::ORIGIN);
        Area { min: self.start + min, max: self.start + max }
    }

    fn step(&self, step: u32) -> Step {
        let Some(id) = self.running(step) else { return Action::Begin.into() };
        let (call, square) = (self.call(id), self.square(id));
        if call.began < step {
            return Action::Return { square, answers: self.answers_to(id), value: call.value }
                .into();
        }
        let asked = call.parent.map_or(self.asked, |parent| {
            self.call(parent).offset + INWARD[usize::from(id != parent + 1)]
        });
        Action::Call { square, asked, outcome: call.outcome }.into()
    }

    fn counts(&self, At { step, .. }: At) -> Counts {
        let expanded = self.begun(step);
        let stored = if self.use_memo { step - expanded } else { 0 };
        Counts { expanded, stored, frontier: self.stack(step).count() as u32 }
    }

    fn list(&self, at: At, kind: ListKind) -> List<'_> {
        let entry =
            |id, value| Entry { square: self.square(id), value, estimate: None, earlier: id };
        match kind {
            ListKind::Frontier => {
                let mut stack: Vec<_> = self.stack(at.step).map(|id| entry(id, None)).collect();
                stack.reverse();
                List::of(stack)
            }
            ListKind::Memo => List::new(self.counts(at).stored as usize, move |index| {
                let id = self.returned[index];
                entry(id, Some(self.call(id).value))
            }),
            ListKind::BackFrontier => List::of(Vec::new()),
        }
    }

    fn marks(&self, At { step, .. }: At, xs: &[i32], ys: &[i32]) -> Vec<Mark> {
        // Without the memo a square that was done can be open again.
        let reopened: Vec<_> =
            self.stack(step).filter(|_| !self.use_memo).map(|id| self.square(id)).collect();
        scan(xs, ys, |square| {
            let call = self.call(self.first_call(square - self.start)?);
            let state = match call.outcome {
                _ if call.began > step => return None,
                _ if call.ended > step || reopened.contains(&square) => State::OpenCall,
                Outcome::BaseCase(_) => State::BaseCase,
                _ if call.recalled <= step => State::MemoHit,
                _ => State::Done,
            };
            Some(state.mark(if state == State::OpenCall { 0 } else { call.value }))
        })
    }

    fn history(&self, square: Square) -> Option<History> {
        let call = self.call(self.first_call(square - self.start)?);
        Some(History {
            side: Side::Start,
            parent: call.parent.map(|parent| self.square(parent)),
            route: self.route(call.offset),
            found: call.began,
            expanded: Some(call.ended),
        })
    }

    /// The levels of a recursion are its first descent, and the returns that climb back out of it.
    fn levels(&self) -> Vec<u32> {
        let descent = self.log.iter().take_while(|call| call.outcome == Outcome::Enter).count();
        let down = self.log[..=descent].iter().map(|call| call.began);
        down.chain(self.log[..descent].iter().rev().map(|call| call.ended)).collect()
    }

    fn moments(&self) -> Vec<u32> {
        let answered_at_once = self.log.iter().filter(|call| call.outcome != Outcome::Enter);
        answered_at_once.map(|call| call.began).collect()
    }

    fn tree(&self, step: u32) -> Vec<Branch> {
        let lineage: Vec<_> = self.lineage(step).collect();
        let height = if self.log.len() > SMALL_TREE { TREE_HEIGHT + 1 } else { usize::MAX };
        let (shown, above) = lineage.split_at(lineage.len().min(height));
        let mut tree = Vec::new();
        if let Some(&top) = shown.last() {
            self.grow_tree(top, None, step, &mut tree);
            tree[0].hidden = above.len() as u32;
        }
        tree
    }
}

/// Reads a lattice of squares, row by row.
fn scan(xs: &[i32], ys: &[i32], mark: impl Fn(Square) -> Option<Mark>) -> Vec<Mark> {
    let mut marks = vec![0; xs.len() * ys.len()];
    let (slots, mut index) = (&mut marks[..], 0);
    for &y in ys {
        for &x in xs {
            if let Some(mark) = mark(Square::new(x, y)) {
                slots[index] = mark;
            }
            index += 1;
        }
    }
    marks
}
