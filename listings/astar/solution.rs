use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

type Square = (i32, i32);

// @jumps
const JUMPS: &[Square] = &[(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

fn allowed((x, y): Square, (tx, ty): Square) -> bool {
    // @allowed
    i32::min(x, y) >= -2 && i32::max(x, y) <= i32::max(tx, ty) + 4
}

fn estimate((x, y): Square, (tx, ty): Square) -> i32 {
    // @apart
    let (dx, dy) = ((tx - x).abs(), (ty - y).abs());
    // @legs
    let (long_leg, short_leg) = (2, 1);
    // @estimate
    let both = long_leg + short_leg;
    let moves = i32::max((dx.max(dy) + long_leg - 1) / long_leg, (dx + dy + both - 1) / both);
    if both % 2 == 1 {
        moves + (moves + dx + dy) % 2
    } else {
        moves
    }
}

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    // @ends
    let (start, target) = ((0, 0), (i32::abs(x), i32::abs(y)));
    // @init
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0, 0, start))]);
    let mut distance = HashMap::from([(start, 0)]);
    let mut done = HashSet::new();
    let mut age = 0;

    // @expand
    while let Some(Reverse((.., moves, square))) = queue.pop() {
        if !done.insert(square) {
            continue; // a shorter route replaced this entry
        }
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
            let is_no_shorter = distance.get(&landing).is_some_and(|&known| known <= moves + 1);
            if done.contains(&landing) || is_no_shorter {
                continue;
            }
            // @add
            distance.insert(landing, moves + 1);
            let rest = estimate(landing, target);
            age += 1;
            queue.push(Reverse((moves + 1 + rest, rest, age, moves + 1, landing)));
        }
    }
    // @fail
    -1
}
