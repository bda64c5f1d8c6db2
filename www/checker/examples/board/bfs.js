const JUMPS = [
  [2, 1], [1, 2], [-1, 2], [-2, 1],
  [-2, -1], [-1, -2], [1, -2], [2, -1],
];

function minSteps(start, end, n) {
  const queue = [[...start, 0]];
  const visited = new Set([`${start}`]);
  while (queue.length > 0) {
    const [a, b, moves] = queue.shift();
    if (a === end[0] && b === end[1]) return moves;
    for (const [da, db] of JUMPS) {
      const [c, d] = [a + da, b + db];
      if (c < 1 || d < 1 || c > n || d > n) continue;
      if (visited.has(`${c},${d}`)) continue;
      visited.add(`${c},${d}`);
      queue.push([c, d, moves + 1]);
    }
  }
  return -1;
}
