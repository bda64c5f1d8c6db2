use std::collections::{HashMap, VecDeque};

type Square = (i32, i32);

// @jumps
const JUMPS: &[Square] = &[(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

fn allowed((x, y): Square, (tx, ty): Square) -> bool {
    // @allowed
    i32::min(x, y) >= -2 && i32::max(x, y) <= i32::max(tx, ty) + 4
}

pub fn knight_route(x: i32, y: i32) -> VecDeque<Square> {
    // @ends
    let (start, target) = ((0, 0), (i32::abs(x), i32::abs(y)));
    // @init
    let mut queue = VecDeque::from([start]);
    let mut parent = HashMap::from([(start, start)]);

    // @expand
    while let Some(square) = queue.pop_front() {
        // @found
        if square == target {
            let mut route = VecDeque::from([target]);
            while route[0] != start {
                route.push_front(parent[&route[0]]);
            }
            // @unfold
            // The search may have gone to a mirror image.
            for (a, b) in &mut route {
                *a = if x == target.0 { *a } else { 2 * start.0 - *a };
                *b = if y == target.1 { *b } else { 2 * start.1 - *b };
            }
            // @found
            return route;
        }
        // @try
        for (dx, dy) in JUMPS {
            let landing = (square.0 + dx, square.1 + dy);
            // @outside
            if !allowed(landing, target) {
                continue;
            }
            // @seen
            if parent.contains_key(&landing) {
                continue;
            }
            // @add
            parent.insert(landing, square);
            queue.push_back(landing);
        }
    }
    // @fail
    VecDeque::new()
}
