use std::collections::HashSet;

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
    let mut stack = vec![start];
    let mut visited = HashSet::from([start]);

    // @expand
    while let Some(&square) = stack.last() {
        // @found
        if square == target {
            return stack.len() as i32 - 1;
        }
        // @try
        let mut pushed = false;
        for (dx, dy) in JUMPS {
            let landing = (square.0 + dx, square.1 + dy);
            // @outside
            if !allowed(landing, target) {
                continue;
            }
            // @seen
            if visited.contains(&landing) {
                continue;
            }
            // @add
            visited.insert(landing);
            stack.push(landing);
            pushed = true;
            break;
        }
        // @pop
        if !pushed {
            stack.pop();
        }
    }
    // @fail
    -1
}
