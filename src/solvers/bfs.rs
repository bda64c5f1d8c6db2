//! Breadth-first search. Squares leave the queue in order of distance, so the first arrival at
//! the target is by a shortest route.

use super::Algorithm;
use crate::{
    Error,
    arena::Arena,
    board::grid::{Grid, for_each_neighbour},
    trace::{Queue, Side, Structure, Waves},
};

pub fn solve(arena: &Arena) -> Result<Waves, Error> {
    let mut visited = Grid::new(arena)?;
    let mut queue = Queue::new(Side::Start, arena)?;
    let target = visited.cell(arena.goal);

    queue.push(visited.cell(arena.start), &mut visited);
    while let Some(square) = queue.pop() {
        if square == target {
            break;
        }
        for_each_neighbour!(next of square in visited {
            if visited.is_new(next) {
                queue.push(next, &mut visited);
            }
        });
    }
    Ok(Waves::from_one_end(arena, visited, queue))
}

pub const ALGORITHM: Algorithm = Algorithm {
    id: "bfs",
    name: "BFS",
    idea: "Nearest squares first, from a queue.",
    unit: "one square taken from the queue",
    time: "O(d²)",
    space: "O(d²)",
    structure: Structure::Queue,
    objection: |_| None,
    check: |_| Ok(()),
    solve: |arena| Ok(Box::new(solve(arena)?)),
};
