//! A benchmark peer: the `pathfinding` crate's BFS, compiled for speed.

use wasm_bindgen::prelude::wasm_bindgen;

const JUMPS: [(i32, i32); 8] =
    [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

/// The fewest moves to a target in the first quadrant, inside the classic window.
#[wasm_bindgen]
pub fn fewest(x: i32, y: i32) -> Option<usize> {
    let window = -2..=x.max(y) + 4;
    let successors = |&(x, y): &(i32, i32)| {
        let landings = JUMPS.into_iter().map(move |(dx, dy)| (x + dx, y + dy));
        landings.filter(|(x, y)| window.contains(x) && window.contains(y))
    };
    let path = pathfinding::prelude::bfs(&(0, 0), successors, |&square| square == (x, y))?;
    Some(path.len() - 1)
}
