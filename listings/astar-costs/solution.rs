use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

type Square = (i32, i32);

// @jumps
const JUMPS: &[Square] = &[(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];
// @costs
const COSTS: &[(Square, i32)] = &[((2, 1), 5)];
// @least
const LEAST_COST: i32 = 1;

fn cost_to_enter(square: Square) -> i32 {
    COSTS.iter().find(|entry| entry.0 == square).map_or(1, |entry| entry.1)
}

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
    let mut best = HashMap::from([(start, 0)]);
    let mut done = HashSet::new();
    let mut age = 0;

    // @expand
    while let Some(Reverse((.., cost, square))) = queue.pop() {
        if !done.insert(square) {
            continue; // a cheaper route replaced this entry
        }
        // @found
        if square == target {
            return cost;
        }
        // @try
        for (dx, dy) in JUMPS {
            let landing = (square.0 + dx, square.1 + dy);
            // @outside
            if !allowed(landing, target) {
                continue;
            }
            // @seen
            let new_cost = cost + cost_to_enter(landing);
            let is_no_cheaper = best.get(&landing).is_some_and(|&known| known <= new_cost);
            if done.contains(&landing) || is_no_cheaper {
                continue;
            }
            // @add
            best.insert(landing, new_cost);
            let rest = LEAST_COST * estimate(landing, target);
            age += 1;
            queue.push(Reverse((new_cost + rest, rest, age, new_cost, landing)));
        }
    }
    // @fail
    -1
}
