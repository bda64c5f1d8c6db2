//! How far every square is from the start.

use crate::{
    board::{
        area::{Area, MAX_AREA},
        problem::Problem,
        setup::Setup,
        square::{MAX_COORDINATE, Square},
        window::{Edge, window},
    },
    error::Error,
    solvers::{bfs, formula},
    trace::BfsTrace,
};

pub struct Distances {
    pub start: Square,
    /// The squares whose distances are known.
    pub area: Area,
    /// Nothing where the formula applies.
    trace: Option<BfsTrace>,
    /// A longer distance could have been changed by an obstacle that lies too far away to include.
    trusted: u32,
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
        let mut distances = Self { start, area: everywhere, trace: None, trusted: u32::MAX };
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
        distances.trace = Some(bfs::solve(&setup.exhaustive()).await?);
        Ok(distances)
    }

    /// A square's distance, and whether it is one of the formula's exceptions.
    pub fn of(&self, square: Square) -> Option<(u32, bool)> {
        if !self.area.contains(square) {
            return None;
        }
        let Some(trace) = &self.trace else {
            let [.., bound, exact] = formula::bounds(square - self.start);
            return Some((exact, exact > bound));
        };
        Some((trace.distance(square).filter(|&moves| moves <= self.trusted)?, false))
    }
}
