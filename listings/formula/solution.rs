pub fn min_knight_moves(x: i32, y: i32) -> i32 {
    // @offset
    // @mirror
    let (a, b) = (x.abs().max(y.abs()) as i64, x.abs().min(y.abs()) as i64);
    // @axis
    let mut moves = (a + 1) / 2;
    // @sum
    moves = moves.max((a + b + 2) / 3);
    // @parity
    moves += (moves + a + b) % 2;
    // @exception
    if matches!((a, b), (1, 0) | (2, 2)) {
        moves += 2;
    }
    // @return
    moves as i32
}
