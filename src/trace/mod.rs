//! What a solver leaves behind. A trace never changes; any step is read from it on demand.
//!
//! [`Trace`] is the little that it takes to draw a run, and [`Explain`] what it takes to explain
//! one. There is a recorder for each kind of data structure. Every square here is a folded one.

mod best_first;
mod breadth_first;
mod call_stack;
mod depth_first;
mod formula;
mod list;
mod magnitude;
mod mark;
mod order;
mod path;
mod priority_queue;
mod queue;
mod recursion;
mod route;
mod stack;
mod step;
mod touches;
mod visited;

pub use best_first::BestFirstTrace;
pub use breadth_first::{BfsTrace, Search};
pub use call_stack::{CallStack, Recurrence};
pub use depth_first::DepthFirstTrace;
pub use formula::FormulaTrace;
pub use list::*;
pub use mark::*;
pub use order::Order;
pub use path::whole_path;
pub use priority_queue::PriorityQueue;
pub use queue::Queue;
pub use recursion::RecursionTrace;
pub use route::{Route, STRETCH};
pub use stack::Stack;
pub use step::*;
pub use touches::TouchTrace;
pub use visited::Visited;

use crate::{
    board::{area::Area, costs::Cost, square::Square},
    message::Message,
};

pub trait Trace: Send + Sync {
    fn steps(&self) -> u32;

    /// The smallest area that holds every square the search touched.
    fn bounds(&self) -> Area;

    /// The square that a step worked on. Step 0 is the set-up.
    fn current(&self, step: u32) -> Option<Square>;

    fn counts(&self, at: At) -> Counts;

    /// The states that its squares have at some step.
    fn states(&self) -> Vec<SquareState>;

    /// The mark of each square of the lattice, row by row.
    fn marks(&self, at: At, lattice: &Lattice) -> Vec<Mark>;

    /// Calls `stamp` with the marks of thin features, such as a frontier, that sampling from far out
    /// could miss. A feature of over [`MAX_THIN`] squares is thick enough to be sampled.
    fn thin_marks(&self, at: At, stamp: &mut dyn FnMut(Square, Mark));

    /// Its guess at what is left from a square to the goal, if it makes one.
    fn estimate(&self, _square: Square) -> Option<Cost> {
        None
    }

    fn explain(&self) -> Option<&dyn Explain> {
        None
    }
}

pub trait Explain {
    fn profile(&self) -> Profile;

    fn answer(&self) -> Answer;

    /// The route that it found from the start to the goal, if it can be spelled out.
    fn path(&self) -> Option<Route>;

    /// What happened in a step.
    fn step(&self, step: u32) -> Step;

    /// The steps that open a new level, in order.
    fn levels(&self) -> &[u32];

    /// The nearest key moment after or before a step. For most searches those are the levels.
    fn moment(&self, step: u32, forward: bool) -> Option<u32> {
        nearest(self.levels(), step, forward)
    }

    /// One of the lists in its profile.
    fn list(&self, _at: At, _kind: ListKind, _effort: Effort) -> List<'_> {
        List::of(Vec::new())
    }

    /// The best route that it knows by then to a marked square, from the end that its side began at.
    fn route(&self, at: At, square: Square) -> Option<Route>;

    /// A square's part in the whole run, if it has one.
    fn history(&self, _square: Square) -> Option<History> {
        None
    }

    /// The square that the run solves in this one's place, which is a mirror image of it.
    fn mirror_image(&self, _square: Square) -> Option<Square> {
        None
    }

    /// What the run knows of a square without visiting it: a sentence, and the square's distance.
    fn knowledge(&self, _square: Square) -> Option<(Message, u32)> {
        None
    }

    /// Where a marked square hangs in the search tree by then.
    fn link(&self, _at: At, _square: Square) -> Option<Link> {
        None
    }

    /// The part of a recursion's tree around the running call, parents first.
    fn calls(&self, _step: u32) -> Option<Vec<Branch>> {
        None
    }
}

/// Of some steps in order, the nearest after or before this one.
pub fn nearest(steps: &[u32], step: u32, forward: bool) -> Option<u32> {
    if forward {
        steps.get(steps.partition_point(|&other| other <= step)).copied()
    } else {
        steps[..steps.partition_point(|&other| other < step)].last().copied()
    }
}

/// What a run declares about itself, so that nothing has to ask which algorithm made it.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub lists: &'static [ListKind],
    /// The key of the message that says how the next step is chosen.
    pub rule: &'static str,
    pub labels: Labels,
    /// Whether its steps try the piece's moves.
    pub tries_moves: bool,
    pub measure: Measure,
    /// Whether some step gives a waiting square a better route.
    pub improves: bool,
}

/// What the numbers of a run count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Moves,
    Cost,
}

impl Profile {
    /// Of a search that tries moves from square to square, and counts them.
    const fn spreading(lists: &'static [ListKind], rule: &'static str) -> Self {
        let (labels, measure) = (Labels::Squares, Measure::Moves);
        Self { lists, rule, labels, tries_moves: true, measure, improves: false }
    }

    /// What its priority queue serves the lowest of, if it has one.
    pub fn order(self) -> Option<Order> {
        if let [ListKind::PriorityQueue(order)] = *self.lists { Some(order) } else { None }
    }
}

/// How the squares that a run works on are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    /// As the board names them.
    Squares,
    /// "f(4, 3)", counted from the start.
    Calls,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Moves(u32),
    /// One side ran out of squares, after visiting so many within these bounds.
    Exhausted {
        side: Side,
        squares: u32,
        bounds: Area,
    },
}

impl Answer {
    pub fn moves(self) -> Option<u32> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Counts {
    pub expanded: u32,
    pub stored: u32,
    pub frontier: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct History {
    pub side: Side,
    /// The square whose expansion, or call, led here.
    pub parent: Option<Square>,
    pub found: u32,
    /// The step that expanded it, or at which its call returned.
    pub expanded: Option<u32>,
}

/// A square's place in the search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub parent: Option<Square>,
    /// The moves of its route.
    pub depth: u32,
}

/// A call in the recursion tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub square: Square,
    /// An index into the same list.
    pub parent: Option<usize>,
    pub outcome: Outcome,
    pub value: Option<u32>,
    /// Calls under this one that are left out; for the top one, open calls above it.
    pub hidden: u32,
    pub current: bool,
}
