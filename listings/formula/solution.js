function minKnightMoves(x, y) {
  // @offset
  // @mirror
  const [a, b] = [Math.max(Math.abs(x), Math.abs(y)), Math.min(Math.abs(x), Math.abs(y))];
  // @axis
  let moves = Math.ceil(a / 2);
  // @sum
  moves = Math.max(moves, Math.ceil((a + b) / 3));
  // @parity
  moves += (moves + a + b) % 2;
  // @exception
  if ((a === 1 && b === 0) || (a === 2 && b === 2)) moves += 2;
  // @return
  return moves;
}
