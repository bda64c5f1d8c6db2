// @jumps
const JUMPS = [
  [2, 1],
  [1, 2],
  [-1, 2],
  [-2, 1],
  [-2, -1],
  [-1, -2],
  [1, -2],
  [2, -1],
];

function allowed(x, y, tx, ty) {
  // @allowed
  return Math.min(x, y) >= -2 && Math.max(x, y) <= Math.max(tx, ty) + 4;
}

const key = ([x, y]) => `${x},${y}`;

function minKnightMoves(x, y) {
  // @ends
  const start = [0, 0];
  const target = [Math.abs(x), Math.abs(y)];
  // @same
  if (key(start) === key(target)) return 0;
  // @init
  const frontiers = [[start], [target]];
  const distances = [new Map([[key(start), 0]]), new Map([[key(target), 0]])];

  while (frontiers[0].length > 0 && frontiers[1].length > 0) {
    // @choose
    const side = frontiers[0].length <= frontiers[1].length ? 0 : 1;
    const [ours, theirs] = [distances[side], distances[1 - side]];
    for (let left = frontiers[side].length; left > 0; left--) {
      // @expand
      const square = frontiers[side].shift();
      const moves = ours.get(key(square));
      // @try
      for (const [dx, dy] of JUMPS) {
        const landing = [square[0] + dx, square[1] + dy];
        // @outside
        if (!allowed(...landing, ...target)) continue;
        // @meet
        if (theirs.has(key(landing))) return moves + 1 + theirs.get(key(landing));
        // @seen
        if (ours.has(key(landing))) continue;
        // @add
        ours.set(key(landing), moves + 1);
        frontiers[side].push(landing);
      }
    }
  }
  // @fail
  return -1;
}
