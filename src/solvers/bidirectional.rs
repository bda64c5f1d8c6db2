//! Breadth-first search from both ends. Each turn expands a whole level, so the first meeting is
//! on a shortest route.

use super::{Algorithm, traced};
use crate::{
    board::{
        grid::Grid,
        lanes::{Cell, for_each_neighbour},
        setup::Setup,
    },
    error::Error,
    trace::{Batch, Flood, Queue, Side},
};

pub async fn solve(setup: &Setup) -> Result<Flood, Error> {
    // The search stops when the sides touch, so they can share one grid.
    let mut visited = Grid::new(setup).await?;
    let mut forward = Queue::new(Side::Start, setup)?;
    let mut backward = Queue::new(Side::Target, setup)?;
    let (mut turns, mut meeting) = (Vec::new(), None);

    if setup.start != setup.goal {
        forward.start_at(visited.cell(setup.start), &mut visited);
        backward.start_at(visited.cell(setup.goal), &mut visited);
    }
    while meeting.is_none() && !forward.is_empty() && !backward.is_empty() {
        let (ours, theirs) = if forward.len() <= backward.len() {
            (&mut forward, &backward)
        } else {
            (&mut backward, &forward)
        };
        turns.push(ours.side);
        ours.next_level();
        while meeting.is_none()
            && let Some(batch) = ours.next_batch().await
        {
            meeting = expand(batch, theirs, &mut visited);
        }
    }
    Ok(Flood::from_both_ends(setup, visited, [forward, backward], &turns, meeting).await)
}

/// Expands the next few squares of our side, until one touches a square of theirs.
#[inline(never)]
fn expand(mut ours: Batch, theirs: &Queue, visited: &mut Grid) -> Option<Cell> {
    let visited = visited.lanes();
    while let Some(square) = ours.pop() {
        for_each_neighbour!(next of square in visited {
            if next.is_new() {
                ours.push(next);
            } else if theirs.has_seen(next) {
                return Some(next.cell);
            }
        });
    }
    None
}

pub const ALGORITHM: Algorithm = Algorithm {
    is_two_ended: true,
    ..Algorithm::spreading("bidirectional", "Bidirectional BFS", |setup| traced(solve(setup)))
};
