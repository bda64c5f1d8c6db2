//! Everything that a run knows about one square.

use serde::Serialize;
use tsify::Tsify;

use crate::{Run, Square, arena::Arena, reach::shortest_route, words::panels};

/// A square that the run never reached gets a search of its own, if that is about instant.
const QUICK_AREA: u64 = 1 << 21;

#[derive(Serialize, Tsify)]
pub struct Inspection {
    summary: String,
    route: Vec<Square>,
    jumps: Vec<Jump>,
}

#[derive(Serialize, Tsify)]
pub struct Jump {
    label: String,
    step: u32,
}

impl Run {
    pub(crate) fn inspect(&self, square: Square) -> Inspection {
        let Some(history) = self.trace.history(square) else {
            let route = self.route_by_own_search(square).unwrap_or_default();
            let summary = panels::never_reached(self, square, route.len().checked_sub(1));
            return Inspection { summary, route, jumps: Vec::new() };
        };
        let steps = [Some(history.found), history.expanded];
        let jumps = panels::milestones(self).into_iter().zip(steps).filter_map(|(verb, step)| {
            step.map(|step| Jump { label: panels::milestone(verb, step), step })
        });
        let summary = panels::history(self, &history);
        Inspection { summary, route: history.route, jumps: jumps.collect() }
    }

    fn route_by_own_search(&self, square: Square) -> Option<Vec<Square>> {
        let problem = self.problem().between(self.arena.start, square);
        let arena = Arena::windowed(&problem).ok()?;
        if problem.barrier(square).is_some() || arena.area.size() > QUICK_AREA {
            return None;
        }
        shortest_route(&arena).ok()
    }
}
