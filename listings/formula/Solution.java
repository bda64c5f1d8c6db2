class Solution {
    public int minKnightMoves(int x, int y) {
        // @offset
        // @mirror
        long a = Math.max(Math.abs(x), Math.abs(y)), b = Math.min(Math.abs(x), Math.abs(y));
        // @axis
        long moves = (a + 1) / 2;
        // @sum
        moves = Math.max(moves, (a + b + 2) / 3);
        // @parity
        moves += (moves + a + b) % 2;
        // @exception
        if (a == 1 && b == 0 || a == 2 && b == 2) moves += 2;
        // @return
        return (int) moves;
    }
}
