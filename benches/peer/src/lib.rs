//! A benchmark peer: the `pathfinding` crate's searches, compiled for speed.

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

type Square = (i32, i32);

/// The landings on a square board, each with its cost. `tolls` has them row by row.
fn priced(side: i32, tolls: &[u16], (x, y): Square) -> impl Iterator<Item = (Square, u32)> {
    let landings = JUMPS.into_iter().map(move |(dx, dy)| (x + dx, y + dy));
    let on_board = landings.filter(move |(x, y)| (0..side).contains(x) && (0..side).contains(y));
    on_board.map(move |(x, y)| ((x, y), tolls[(y * side + x) as usize].into()))
}

/// The least cost from one corner to the opposite one.
#[wasm_bindgen]
pub fn dijkstra(side: i32, tolls: &[u16]) -> Option<u32> {
    let successors = |&square: &Square| priced(side, tolls, square);
    let is_target = |&square: &Square| square == (side - 1, side - 1);
    Some(pathfinding::prelude::dijkstra(&(0, 0), successors, is_target)?.1)
}

/// The same, steered by the estimate `bound`. No square may cost less than 1.
#[wasm_bindgen]
pub fn astar(side: i32, tolls: &[u16]) -> Option<u32> {
    let successors = |&square: &Square| priced(side, tolls, square);
    let estimate = |&(x, y): &Square| {
        let (dx, dy) = (x.abs_diff(side - 1), y.abs_diff(side - 1));
        let moves = dx.max(dy).div_ceil(2).max((dx + dy).div_ceil(3));
        moves + (moves + dx + dy) % 2
    };
    let is_target = |&square: &Square| square == (side - 1, side - 1);
    Some(pathfinding::prelude::astar(&(0, 0), successors, estimate, is_target)?.1)
}
