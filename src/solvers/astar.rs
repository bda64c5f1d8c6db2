//! A*: take first the square whose route, with an estimate of the rest, looks shortest.

use super::{Algorithm, traced};
use crate::{
    board::{leaper::Leaper, setup::Setup, square::Square},
    error::Error,
    trace::{BestFirst, PriorityQueue, Spot},
};

pub async fn solve(setup: &Setup) -> Result<BestFirst, Error> {
    let mut queue = PriorityQueue::new(setup, estimate).await?;

    queue.push(queue.spot(setup.start), 0)?;
    while !queue.is_empty() {
        queue.rest().await;
        let Some((best, distance)) = queue.pop()? else { continue };
        if best.square == setup.goal {
            break;
        }
        expand(&mut queue, best, distance)?;
    }
    Ok(BestFirst::new(queue).await)
}

#[inline(never)]
fn expand(queue: &mut PriorityQueue, best: Spot, distance: u32) -> Result<(), Error> {
    for next in [0, 1, 2, 3, 4, 5, 6, 7].map(|number| queue.neighbour(best, number)) {
        if queue.is_shorter(next, distance + 1) {
            queue.push(next, distance + 1)?;
        }
    }
    Ok(())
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
