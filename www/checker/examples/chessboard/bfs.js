const JUMPS = [
  [2, 1], [1, 2], [-1, 2], [-2, 1],
  [-2, -1], [-1, -2], [1, -2], [2, -1],
];

function knightMoves(start, end) {
  const queue = [[start]];
  const visited = new Set([`${start}`]);
  while (queue.length > 0) {
    const route = queue.shift();
    const [a, b] = route.at(-1);
    if (a === end[0] && b === end[1]) return route;
    for (const [da, db] of JUMPS) {
      const [c, d] = [a + da, b + db];
      if (c < 0 || d < 0 || c > 7 || d > 7) continue;
      if (visited.has(`${c},${d}`)) continue;
      visited.add(`${c},${d}`);
      queue.push([...route, [c, d]]);
    }
  }
}
