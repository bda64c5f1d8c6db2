int minKnightMoves(int x, int y) {
    int walk = abs(x) + abs(y);
    return (walk + 2) / 3;
}
