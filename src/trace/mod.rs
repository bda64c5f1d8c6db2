//! What a solver leaves behind. A trace never changes; any step is read from it on demand.
//!
//! There is one recorder for each kind of data structure, and one interface to them all.

mod agenda;
mod calls;
mod facts;
mod magnitude;
mod queue;
mod waves;

pub use agenda::Agenda;
pub use calls::Calls;
pub use facts::*;
pub use queue::Queue;
pub use waves::Waves;

use crate::{Square, board::area::Area};

/// Every square here is where the search is drawn: on the folded side of the board.
pub trait Trace: Send + Sync {
    fn steps(&self) -> u32;

    /// The fewest moves, if the goal can be reached.
    fn moves(&self) -> Option<u32>;

    /// A shortest route from the start to the arena's goal, or nothing.
    fn path(&self) -> Vec<Square>;

    /// The smallest area that holds every square the search touched.
    fn bounds(&self) -> Area;

    /// What happened in a step. Step 0 is the set-up.
    fn step(&self, step: u32) -> Step;

    fn counts(&self, at: At) -> Counts;

    /// One of the data structures, in its own order. Empty if the search has no such structure.
    fn list(&self, at: At, kind: ListKind) -> List<'_>;

    /// The state of each square of the lattice `xs` × `ys`, row by row.
    fn marks(&self, at: At, xs: &[i32], ys: &[i32]) -> Vec<Mark>;

    /// A square's part in the whole run, if it has one.
    fn history(&self, square: Square) -> Option<History>;

    /// The steps that open a new level, in order.
    fn levels(&self) -> Vec<u32>;

    /// The steps worth stopping at, in any order.
    fn moments(&self) -> Vec<u32> {
        self.levels()
    }

    /// The part of the recursion tree around the running call, parents first.
    fn tree(&self, _step: u32) -> Vec<Branch> {
        Vec::new()
    }
}

/// Adds to a log whose final length is unknown, without aborting if memory runs out.
fn append<T>(log: &mut Vec<T>, item: T) -> Result<(), crate::Error> {
    log.try_reserve(1)?;
    log.push(item);
    Ok(())
}
