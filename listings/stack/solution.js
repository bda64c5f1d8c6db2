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
  const stack = [start];
  const visited = new Set([key(start)]);

  while (stack.length > 0) {
    // @expand
    const square = stack.at(-1);
    // @found
    if (key(square) === key(target)) return stack.length - 1;
    // @try
    let pushed = false;
    for (const [dx, dy] of JUMPS) {
      const landing = [square[0] + dx, square[1] + dy];
      // @outside
      if (!allowed(...landing, ...target)) continue;
      // @seen
      if (visited.has(key(landing))) continue;
      // @add
      visited.add(key(landing));
      stack.push(landing);
      pushed = true;
      break;
    }
    // @pop
    if (!pushed) stack.pop();
  }
  // @fail
  return -1;
}
