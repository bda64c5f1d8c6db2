//! A*: take first the square whose route, with an estimate of the rest, looks shortest.

use super::Algorithm;
use crate::{
    Error, Leaper, Square,
    arena::Arena,
    trace::{Agenda, Structure},
};

pub fn solve(arena: &Arena) -> Result<Agenda, Error> {
    let leaper = arena.problem.leaper;
    let moves = leaper.moves();
    let mut open = Agenda::new(arena)?;

    open.push(arena.start, 0, estimate(leaper, arena.goal - arena.start))?;
    while let Some((square, distance)) = open.pop()? {
        if square == arena.goal {
            break;
        }
        for &jump in &moves {
            let next = square + jump;
            if open.allows(next) && open.distance(next).is_none_or(|known| distance + 1 < known) {
                open.push(next, distance + 1, estimate(leaper, arena.goal - next))?;
            }
        }
    }
    Ok(open.close())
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

pub const ALGORITHM: Algorithm = Algorithm {
    id: "astar",
    name: "A*",
    idea: "Most promising square first, by estimate.",
    unit: "one square taken from the priority queue",
    time: "O(d² log d) at worst",
    space: "O(d²) at worst",
    structure: Structure::PriorityQueue,
    objection: |_| None,
    check: |_| Ok(()),
    solve: |arena| Ok(Box::new(solve(arena)?)),
};
