function minKnightMoves(x, y) {
  return Math.ceil((Math.abs(x) + Math.abs(y)) / 3);
}
