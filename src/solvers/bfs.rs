//! Breadth-first search. Squares leave the queue in order of distance, so the first arrival at
//! the target is by a shortest route.

use super::{Algorithm, traced};
use crate::{
    board::{
        grid::{Cell, Grid, for_each_neighbour},
        setup::Setup,
    },
    error::Error,
    trace::{Flood, Queue, Side},
};

pub async fn solve(setup: &Setup) -> Result<Flood, Error> {
    let mut visited = Grid::new(setup).await?;
    let mut queue = Queue::new(Side::Start, setup)?;
    let target = visited.cell(setup.goal);

    queue.push(visited.cell(setup.start), &mut visited);
    'search: while queue.next_level() {
        while let Some(batch) = queue.next_batch().await {
            if expand(batch, &mut queue, &mut visited, target) {
                break 'search;
            }
        }
    }
    Ok(Flood::from_one_end(setup, visited, queue).await)
}

/// Expands the next few squares, and says whether the target was one of them.
#[inline(never)]
fn expand(batch: usize, queue: &mut Queue, visited: &mut Grid, target: Cell) -> bool {
    for _ in 0..batch {
        let square = queue.pop();
        if square == target {
            return true;
        }
        for_each_neighbour!(next of square in visited {
            if visited.is_new(next) {
                queue.push(next, visited);
            }
        });
    }
    false
}

pub const ALGORITHM: Algorithm = Algorithm::spreading("bfs", "BFS", |setup| traced(solve(setup)));
