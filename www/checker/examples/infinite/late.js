const JUMPS = [
  [2, 1], [1, 2], [-1, 2], [-2, 1],
  [-2, -1], [-1, -2], [1, -2], [2, -1],
];

function minKnightMoves(x, y) {
  const [tx, ty] = [Math.abs(x), Math.abs(y)];
  const queue = [[0, 0, 0]];
  const visited = new Set();
  while (queue.length > 0) {
    const [a, b, moves] = queue.shift();
    if (a === tx && b === ty) return moves;
    visited.add(`${a},${b}`);
    for (const [da, db] of JUMPS) {
      const [c, d] = [a + da, b + db];
      if (c < -2 || d < -2) continue;
      if (visited.has(`${c},${d}`)) continue;
      queue.push([c, d, moves + 1]);
    }
  }
  return -1;
}
