use std::collections::HashMap;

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
    // @same
    if start == target {
        return 0;
    }
    // @init
    let mut frontiers = [vec![start], vec![target]];
    let mut distances = [HashMap::from([(start, 0)]), HashMap::from([(target, 0)])];

    while !frontiers[0].is_empty() && !frontiers[1].is_empty() {
        // @choose
        let side = if frontiers[0].len() <= frontiers[1].len() { 0 } else { 1 };
        // @expand
        for square in std::mem::take(&mut frontiers[side]) {
            let moves = distances[side][&square];
            // @try
            for (dx, dy) in JUMPS {
                let landing = (square.0 + dx, square.1 + dy);
                // @outside
                if !allowed(landing, target) {
                    continue;
                }
                // @meet
                if let Some(theirs) = distances[1 - side].get(&landing) {
                    return moves + 1 + theirs;
                }
                // @seen
                if distances[side].contains_key(&landing) {
                    continue;
                }
                // @add
                distances[side].insert(landing, moves + 1);
                frontiers[side].push(landing);
            }
        }
    }
    // @fail
    -1
}
