//! Distances for a piece with any moves at all, such as a knight with one of them missing.

use crate::{
    board::{area::Area, problem::Problem, setup::Setup, square::Square},
    job::Job,
    solvers::bfs,
};

/// The fewest of these jumps, of which there are at most eight, from `start` to each target,
/// landing only in `area`. Nothing for a target that is not reached.
///
/// # Panics
/// If the start is outside the area, or the area is too large to search.
pub fn distances_by(
    jumps: &[Square],
    area: Area,
    start: Square,
    targets: &[Square],
) -> Vec<Option<u32>> {
    assert!(area.contains(start));
    let problem = Problem::builder(start).start(start).build().expect("a start within the limits");
    let setup = Setup { area, jumps: jumps.to_vec(), ..Setup::bare(&problem) }.exhaustive();
    let trace = Job::new(bfs::solve(&setup)).finish().expect("room for the search");
    targets.iter().map(|&target| trace.distance(target)).collect()
}

#[test]
fn jumps_need_not_come_in_opposite_pairs() {
    let at = Square::new;
    let (jumps, area) = ([at(-2, -1), at(0, 1)], Area::of(at(0, 0)).grown(4));
    let targets = [at(0, 0), at(-4, 1), at(2, 1), at(4, 0), at(-6, -3)];
    assert_eq!(
        distances_by(&jumps, area, at(0, 0), &targets),
        [Some(0), Some(5), None, None, None]
    );
}
