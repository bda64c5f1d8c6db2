// @table
use std::collections::HashMap;

#[derive(Default)]
struct Recursion {
    // @table
    memo: HashMap<(i32, i32), i32>,
}

impl Recursion {
    fn f(&mut self, x: i32, y: i32) -> i32 {
        // @mirror
        let (x, y) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        // @base
        match (x, y) {
            (0, 0) => return 0,
            (1, 0) => return 3,
            (1, 1) => return 2,
            _ => {}
        }
        // @memo
        if let Some(&moves) = self.memo.get(&(x, y)) {
            return moves;
        }
        // @enter
        let first = self.f(x - 2, y - 1);
        let second = self.f(x - 1, y - 2);
        // @return
        let moves = 1 + first.min(second);
        // @store
        self.memo.insert((x, y), moves);
        // @return
        moves
    }
}

pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    // @offset
    // @init
    Recursion::default().f(x, y)
}
