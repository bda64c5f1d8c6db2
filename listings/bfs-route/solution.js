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

function knightRoute(x, y) {
  // @ends
  const start = [0, 0];
  const target = [Math.abs(x), Math.abs(y)];
  // @init
  const queue = [start];
  const parent = new Map([[key(start), null]]);

  while (queue.length > 0) {
    // @expand
    const square = queue.shift();
    // @found
    if (key(square) === key(target)) {
      const route = [];
      for (let at = square; at; at = parent.get(key(at))) route.unshift([...at]);
      // @unfold
      // The search may have gone to a mirror image.
      for (const at of route) {
        if (x !== target[0]) at[0] = 2 * start[0] - at[0];
        if (y !== target[1]) at[1] = 2 * start[1] - at[1];
      }
      // @found
      return route;
    }
    // @try
    for (const [dx, dy] of JUMPS) {
      const landing = [square[0] + dx, square[1] + dy];
      // @outside
      if (!allowed(...landing, ...target)) continue;
      // @seen
      if (parent.has(key(landing))) continue;
      // @add
      parent.set(key(landing), square);
      queue.push(landing);
    }
  }
  // @fail
  return [];
}
