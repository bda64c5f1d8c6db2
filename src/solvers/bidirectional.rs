//! Breadth-first search from both ends. Each turn expands a whole level, so the first meeting is
//! on a shortest route.

use super::{Algorithm, traced};
use crate::{
    board::{
        grid::{Cell, Grid},
        setup::Setup,
    },
    error::Error,
    trace::{BfsTrace, Queue, Search, Side, Visited},
};

pub async fn solve(setup: &Setup) -> Result<BfsTrace, Error> {
    let board = setup.grid();
    let mut forward = Search { visited: Visited::new(setup).await?, queue: Queue::new(setup)? };
    let mut backward = Search { visited: Visited::new(setup).await?, queue: Queue::new(setup)? };
    let (mut turns, mut meeting) = (Vec::new(), None);

    if setup.start != setup.goal {
        for (search, end) in [(&mut forward, setup.start), (&mut backward, setup.goal)] {
            search.visited.insert(board.cell(end));
            search.queue.push(board.cell(end));
        }
    }
    while meeting.is_none() && !forward.queue.is_empty() && !backward.queue.is_empty() {
        let (side, ours, theirs) = if forward.queue.len() <= backward.queue.len() {
            (Side::Start, &mut forward, &backward)
        } else {
            (Side::Target, &mut backward, &forward)
        };
        turns.push(side);
        ours.queue.begin_level().await;
        meeting = expand_level(&board, ours, theirs);
    }
    Ok(BfsTrace::from_both_ends(setup, [forward, backward], &turns, meeting).await)
}

/// Expands all that waits on our side. Returns the first square of theirs that a move lands on.
fn expand_level(board: &Grid, ours: &mut Search, theirs: &Search) -> Option<Cell> {
    for _ in 0..ours.queue.len() {
        let square = ours.queue.pop();
        for next in board.neighbours(square) {
            if theirs.visited.contains(next) {
                return Some(next);
            }
            if ours.visited.insert(next) {
                ours.queue.push(next);
            }
        }
    }
    None
}

pub const ALGORITHM: Algorithm = Algorithm {
    is_two_ended: true,
    ..Algorithm::spreading("bidirectional", |setup| traced(solve(setup)))
};
