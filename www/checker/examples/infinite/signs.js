const JUMPS = [
  [2, 1], [1, 2], [-1, 2], [-2, 1],
  [-2, -1], [-1, -2], [1, -2], [2, -1],
];

function minKnightMoves(x, y) {
  const queue = [[0, 0, 0]];
  const visited = new Set(['0,0']);
  while (queue.length > 0) {
    const [a, b, moves] = queue.shift();
    if (a === x && b === y) return moves;
    for (const [da, db] of JUMPS) {
      const [c, d] = [a + da, b + db];
      if (c < -2 || d < -2) continue;
      if (c > Math.abs(x) + 4 || d > Math.abs(y) + 4) continue;
      if (visited.has(`${c},${d}`)) continue;
      visited.add(`${c},${d}`);
      queue.push([c, d, moves + 1]);
    }
  }
  return -1;
}
