use std::collections::{HashMap, VecDeque};

type Square = (i32, i32);

// @jumps
const JUMPS: &[Square] = &[(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

fn allowed((x, y): Square, (tx, ty): Square) -> bool {
    // @allowed
    i32::min(x, y) >= -2 && i32::max(x, y) <= i32::max(tx, ty) + 4
}

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    // @ends
    let (start, target) = ((0, 0), (i32::abs(x), i32::abs(y)));
    // @init
    let mut queue = VecDeque::from([start]);
    let mut distance = HashMap::from([(start, 0)]);

    // @expand
    while let Some(square) = queue.pop_front() {
        let moves = distance[&square];
        // @found
        if square == target {
            return moves;
        }
        // @try
        for (dx, dy) in JUMPS {
            let landing = (square.0 + dx, square.1 + dy);
            // @outside
            if !allowed(landing, target) {
                continue;
            }
            // @seen
            if distance.contains_key(&landing) {
                continue;
            }
            // @add
            distance.insert(landing, moves + 1);
            queue.push_back(landing);
        }
    }
    // @fail
    -1
}
