//! How an algorithm describes itself.

use crate::{
    board::{problem::Problem, setup::Setup},
    error::Error,
    job::Work,
    message::Message,
    trace::Trace,
};

pub struct Algorithm {
    /// Also names its folder in `listings/`, and its messages `algorithm-<id>…`.
    pub id: &'static str,
    /// What its work is counted in: "squares", "calls" or "steps".
    pub unit: &'static str,
    pub switches: &'static [Switch],
    /// Whether it also spreads from the target.
    pub is_two_ended: bool,
    /// Whether it refuses a target past the limit on area. One that does not can stand in there.
    pub has_area_limit: bool,
    /// Whether it adds up what squares cost. The others count moves.
    pub uses_costs: bool,
    /// Whether the route that it finds for a problem is sure to be the best by its own count.
    pub is_optimal: fn(&Problem) -> bool,
    /// The id of a kindred search to offer where this one does not apply.
    pub alternative: Option<&'static str>,
    /// Why the algorithm does not apply to a problem, if it does not.
    pub objection: fn(&Problem) -> Option<Message>,
    /// Its fold, its window and its limit. This does not search.
    pub setup: fn(&Problem) -> Result<Setup, Error>,
    pub solve: Solver,
}

type Solver = fn(&Setup) -> Work<Result<Box<dyn Trace>, Error>>;

/// An option that bears on some algorithms only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Switch {
    Window,
    Memo,
    Estimate,
}

impl Algorithm {
    /// A search that spreads over the board from the start, whatever the piece and the board.
    pub(super) const fn spreading(id: &'static str, solve: Solver) -> Self {
        Self {
            id,
            unit: "squares",
            switches: &[Switch::Window],
            is_two_ended: false,
            has_area_limit: true,
            uses_costs: false,
            is_optimal: |_| true,
            alternative: None,
            objection: |_| None,
            setup: Setup::new,
            solve,
        }
    }

    /// Whether its route is sure to have the fewest moves.
    pub fn finds_fewest(&self, problem: &Problem) -> bool {
        (self.is_optimal)(problem) && !(self.uses_costs && problem.has_costs())
    }

    /// Whether its route is sure to cost the least. Without costs, that is the same.
    pub fn finds_cheapest(&self, problem: &Problem) -> bool {
        (self.is_optimal)(problem) && (self.uses_costs || !problem.has_costs())
    }

    /// The switches that bear on its search of this problem.
    pub fn switches_for(&self, problem: &Problem) -> Vec<Switch> {
        let applies = (self.objection)(problem).is_none();
        let bears = |&switch: &Switch| switch != Switch::Window || problem.board.is_none();
        self.switches.iter().copied().filter(|switch| applies && bears(switch)).collect()
    }
}

/// Forgets which recorder a solver uses.
pub(super) fn traced<'a, T: Trace + 'static>(
    solving: impl Future<Output = Result<T, Error>> + 'a,
) -> Work<'a, Result<Box<dyn Trace>, Error>> {
    Box::pin(async { Ok(Box::new(solving.await?) as Box<dyn Trace>) })
}
