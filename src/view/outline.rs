//! What stays the same at every step of a run.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Error, Run, Square,
    arena::Edge,
    board::area::Area,
    reach::Reach,
    trace::Structure,
    words::{self, panels},
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Outline {
    /// The target's mirror image, or the target itself.
    goal: Square,
    folded: bool,
    edge: Edge,
    area: Area,
    /// Holds everything that the pane will ever draw.
    bounds: Area,
    two_sided: bool,
    recursive: bool,
    answer: String,
    /// Why the target cannot be reached.
    reason: Option<String>,
}

impl Run {
    pub(crate) fn outline(&self) -> Result<Outline, Error> {
        let problem = self.problem();
        let reason = match self.moves().map_or_else(|| problem.reach(), |n| Ok(Reach::Moves(n)))? {
            Reach::Never(obstacle) => Some(words::obstacle(problem, obstacle)),
            Reach::Moves(_) => None,
        };
        let marked = self.path().into_iter().chain([problem.target, self.goal()]);
        Ok(Outline {
            goal: self.goal(),
            folded: self.goal() != problem.target,
            edge: self.arena.edge,
            area: self.arena.area,
            bounds: marked.fold(self.trace.bounds(), Area::with),
            two_sided: self.algorithm.structure == Structure::TwoFrontiers,
            recursive: self.is_recursion(),
            answer: panels::answer(self.moves()),
            reason: reason.as_deref().map(panels::unreachable),
        })
    }

    /// The nearest step before or after `step` that opens a level or, if `telling`, is worth a stop.
    pub(crate) fn stop(&self, step: u32, forward: bool, telling: bool) -> u32 {
        let stops = if telling { self.trace.moments() } else { self.trace.levels() };
        let stops = stops.into_iter().chain([self.steps()]);
        if forward {
            stops.filter(|&stop| stop > step).min().unwrap_or(self.steps())
        } else {
            stops.filter(|&stop| stop < step).max().unwrap_or(0)
        }
    }
}
