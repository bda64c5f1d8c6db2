//! A*: take first the square whose route, with an estimate of the rest, looks shortest.

use super::{Algorithm, traced};
use crate::{
    board::{graph::Graph, leaper::Leaper, setup::Setup, square::Square},
    error::Error,
    trace::{BestFirstTrace, PriorityQueue},
};

pub async fn solve(setup: &Setup) -> Result<BestFirstTrace, Error> {
    let board = Graph::new(setup)?;
    let mut queue = PriorityQueue::new(setup, estimate);

    queue.push(setup.start, 0)?;
    while let Some((square, distance)) = queue.pop().await? {
        if square == setup.goal {
            break;
        }
        for next in board.neighbours(square) {
            if queue.is_shorter(next, distance + 1) {
                queue.push(next, distance + 1)?;
            }
        }
    }
    BestFirstTrace::new(queue).await
}

/// A lower bound on the moves that cover `offset`. It drops by at most 1 with each move, so a
/// square's distance is final when it leaves the queue.
fn estimate(Leaper { short, long }: Leaper, offset: Square) -> u32 {
    let (dx, dy) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
    let (long, both) = (long as u32, (long + short) as u32);
    let moves = dx.max(dy).div_ceil(long).max((dx + dy).div_ceil(both));
    // If every move changes colour, the colours say whether the answer is odd or even.
    if both % 2 == 1 { moves + (moves + dx + dy) % 2 } else { moves }
}

pub const ALGORITHM: Algorithm = Algorithm::spreading("astar", "A*", |setup| traced(solve(setup)));
