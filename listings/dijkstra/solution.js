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
// @costs
const COSTS = { '2,1': 5 };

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
  const queue = [{ cost: 0, square: start }];
  const best = new Map([[key(start), 0]]);
  const done = new Set();

  while (queue.length > 0) {
    // @expand
    queue.sort((a, b) => a.cost - b.cost); // stands in for a heap
    const { cost, square } = queue.shift();
    if (done.has(key(square))) continue; // a cheaper route replaced this entry
    done.add(key(square));
    // @found
    if (key(square) === key(target)) return cost;
    // @try
    for (const [dx, dy] of JUMPS) {
      const landing = [square[0] + dx, square[1] + dy];
      // @outside
      if (!allowed(...landing, ...target)) continue;
      // @seen
      if (done.has(key(landing))) continue;
      const newCost = cost + (COSTS[key(landing)] ?? 1);
      if ((best.get(key(landing)) ?? Infinity) <= newCost) continue;
      // @add
      best.set(key(landing), newCost);
      queue.push({ cost: newCost, square: landing });
    }
  }
  // @fail
  return -1;
}
