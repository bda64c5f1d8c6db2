//! Breadth-first search from both ends. Each turn expands a whole level, so the first meeting is
//! on a shortest route.

use super::Algorithm;
use crate::{
    Error,
    arena::Arena,
    board::grid::{Grid, for_each_neighbour},
    trace::{Queue, Side, Structure, Waves},
};

pub fn solve(arena: &Arena) -> Result<Waves, Error> {
    // The search stops when the sides touch, so they can share one grid.
    let mut visited = Grid::new(arena)?;
    let mut forward = Queue::new(Side::Start, arena)?;
    let mut backward = Queue::new(Side::Target, arena)?;
    let mut turns = Vec::new();
    let mut meeting = None;

    if arena.start != arena.goal {
        forward.push(visited.cell(arena.start), &mut visited);
        backward.push(visited.cell(arena.goal), &mut visited);
    }
    'search: while !forward.is_empty() && !backward.is_empty() {
        let (ours, theirs) = if forward.len() <= backward.len() {
            (&mut forward, &backward)
        } else {
            (&mut backward, &forward)
        };
        turns.push(ours.side);

        for _ in 0..ours.len() {
            let Some(square) = ours.pop() else { break };
            for_each_neighbour!(next of square in visited {
                if visited.is_new(next) {
                    ours.push(next, &mut visited);
                } else if theirs.has_seen(next, &visited) {
                    meeting = Some(next);
                    break 'search;
                }
            });
        }
    }
    Ok(Waves::from_both_ends(arena, visited, [forward, backward], &turns, meeting))
}

pub const ALGORITHM: Algorithm = Algorithm {
    id: "bidirectional",
    name: "Bidirectional BFS",
    idea: "From both ends, until the sides meet.",
    unit: "one square expanded",
    time: "O(d²)",
    space: "O(d²)",
    structure: Structure::TwoFrontiers,
    objection: |_| None,
    check: |_| Ok(()),
    solve: |arena| Ok(Box::new(solve(arena)?)),
};
