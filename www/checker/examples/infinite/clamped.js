const JUMPS = [
  [2, 1], [1, 2], [-1, 2], [-2, 1],
  [-2, -1], [-1, -2], [1, -2], [2, -1],
];

function minKnightMoves(x, y) {
  const [tx, ty] = [Math.abs(x), Math.abs(y)];
  const queue = [[0, 0, 0]];
  const visited = new Set(['0,0']);
  while (queue.length > 0) {
    const [a, b, moves] = queue.shift();
    if (a === tx && b === ty) return moves;
    for (const [da, db] of JUMPS) {
      const [c, d] = [a + da, b + db];
      if (c < 0 || d < 0) continue;
      if (visited.has(`${c},${d}`)) continue;
      visited.add(`${c},${d}`);
      queue.push([c, d, moves + 1]);
    }
  }
  return -1;
}
