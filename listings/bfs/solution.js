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
  // @init
  const queue = [start];
  const distance = new Map([[key(start), 0]]);

  while (queue.length > 0) {
    // @expand
    const square = queue.shift();
    const moves = distance.get(key(square));
    // @found
    if (key(square) === key(target)) return moves;
    // @try
    for (const [dx, dy] of JUMPS) {
      const landing = [square[0] + dx, square[1] + dy];
      // @outside
      if (!allowed(...landing, ...target)) continue;
      // @seen
      if (distance.has(key(landing))) continue;
      // @add
      distance.set(key(landing), moves + 1);
      queue.push(landing);
    }
  }
  // @fail
  return -1;
}
