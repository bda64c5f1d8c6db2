class Solution {
    public int minKnightMoves(int x, int y) {
        int walk = Math.abs(x) + Math.abs(y);
        return (walk + 2) / 3;
    }
}
