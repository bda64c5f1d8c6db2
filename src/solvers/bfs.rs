//! Breadth-first search. Squares leave the queue in order of distance, so the first arrival at
//! the target is by a shortest route.

use super::{Algorithm, traced};
use crate::{
    board::{
        grid::Grid,
        lanes::{Cell, for_each_new_neighbour},
        setup::Setup,
    },
    error::Error,
    trace::{Batch, Flood, Queue, Side},
};

pub async fn solve(setup: &Setup) -> Result<Flood, Error> {
    let mut visited = Grid::new(setup).await?;
    let mut queue = Queue::new(Side::Start, setup)?;
    let target = visited.cell(setup.goal);

    queue.start_at(visited.cell(setup.start), &mut visited);
    'search: while queue.next_level() {
        while let Some(batch) = queue.next_batch().await {
            if expand(batch, &mut visited, target) {
                break 'search;
            }
        }
    }
    Ok(Flood::from_one_end(setup, visited, queue).await)
}

/// Expands the next few squares, and says whether the target was one of them.
#[inline(never)]
fn expand(mut queue: Batch, visited: &mut Grid, target: Cell) -> bool {
    let visited = visited.lanes();
    while let Some(square) = queue.pop() {
        if square == target {
            return true;
        }
        for_each_new_neighbour!(next of square in visited {
            queue.push(next);
        });
    }
    false
}

pub const ALGORITHM: Algorithm = Algorithm::spreading("bfs", "BFS", |setup| traced(solve(setup)));
