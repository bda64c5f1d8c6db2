const JUMPS = [
  [2, 1], [1, 2], [-1, 2], [-2, 1],
  [-2, -1], [-1, -2], [1, -2], [2, -1],
];

function minKnightMoves(x, y) {
  const queue = [[0, 0, 0]];
  while (queue.length > 0) {
    const [a, b, moves] = queue.shift();
    if (a === x && b === y) return moves;
    for (const [da, db] of JUMPS) {
      const [c, d] = [a + da, b + db];
      queue.push([c, d, moves + 1]);
    }
  }
  return -1;
}
