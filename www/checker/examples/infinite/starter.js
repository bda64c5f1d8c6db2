function minKnightMoves(x, y) {
  const walk = Math.abs(x) + Math.abs(y);
  return Math.ceil(walk / 3);
}
