//! How far every square is from the start or, with costs, what it costs to reach.

use crate::{
    board::{
        area::{Area, MAX_AREA},
        costs::Cost,
        problem::Problem,
        setup::Setup,
        square::{MAX_COORDINATE, Square},
        window::{Edge, window},
    },
    error::Error,
    solvers::{bfs, dijkstra, formula},
    trace::{BestFirstTrace, BfsTrace},
};

pub struct Distances {
    pub start: Square,
    /// The squares whose distances are known.
    pub area: Area,
    source: Source,
    /// A longer distance could have been changed by an obstacle that lies too far away to include.
    trusted: u32,
}

enum Source {
    Formula,
    Moves(Box<BfsTrace>),
    Costs(Box<BestFirstTrace>),
}

impl Distances {
    /// About how many squares [`Self::find`] will search.
    pub fn search_size(problem: &Problem, view: Area) -> u64 {
        if problem.is_classic() { 0 } else { problem.board.unwrap_or(view).size().min(MAX_AREA) }
    }

    /// At least those in `view`, or as many of them as the limit on a search's area allows.
    pub async fn find(problem: &Problem, view: Area) -> Result<Self, Error> {
        let start = problem.start;
        let everywhere = Area::of(Square::ORIGIN).grown(MAX_COORDINATE);
        let mut distances =
            Self { start, area: everywhere, source: Source::Formula, trusted: u32::MAX };
        if problem.is_classic() {
            return Ok(distances);
        }
        let mut setup = Setup::bare(problem);
        (setup.area, setup.edge) = window(problem, start);
        distances.area = setup.area;
        // The window that keeps one target's distance exact does so for a whole box of them.
        if let Edge::Margin { core, margin } = setup.edge {
            let (wanted, radius) =
                (core.union(view), const { MAX_AREA.isqrt() as i32 / 2 - 1 } - margin);
            distances.area = match wanted.intersection(Area::of(start).grown(radius)) {
                Some(near) if wanted.grown(margin).size() > MAX_AREA => near,
                _ => wanted,
            };
            if !distances.area.covers(core) {
                distances.trusted = (radius / problem.leaper.long) as u32;
            }
            setup.area = distances.area.grown(margin);
        }
        let setup = setup.exhaustive();
        distances.source = if problem.has_costs() {
            Source::Costs(dijkstra::solve(&setup).await?.into())
        } else {
            Source::Moves(bfs::solve(&setup).await?.into())
        };
        Ok(distances)
    }

    /// A square's distance, and whether it is one of the formula's exceptions.
    pub fn of(&self, square: Square) -> Option<(Cost, bool)> {
        if !self.area.contains(square) {
            return None;
        }
        match &self.source {
            Source::Formula => {
                let [.., bound, exact] = formula::bounds(square - self.start);
                Some((exact.into(), exact > bound))
            }
            Source::Moves(trace) => {
                Some((trace.distance(square).filter(|&moves| moves <= self.trusted)?.into(), false))
            }
            Source::Costs(trace) => Some((trace.cost_to(square)?, false)),
        }
    }
}
