// @table
const memo = new Map();

function f(a, b) {
  // @mirror
  const [x, y] = [Math.max(Math.abs(a), Math.abs(b)), Math.min(Math.abs(a), Math.abs(b))];
  // @base
  if (x === 0 && y === 0) return 0;
  if (x === 1 && y === 0) return 3;
  if (x === 1 && y === 1) return 2;
  // @memo
  if (memo.has(`${x},${y}`)) return memo.get(`${x},${y}`);
  // @enter
  const first = f(x - 2, y - 1);
  const second = f(x - 1, y - 2);
  // @return
  const moves = 1 + Math.min(first, second);
  // @store
  memo.set(`${x},${y}`, moves);
  // @return
  return moves;
}

function minKnightMoves(x, y) {
  // @offset
  // @init
  return f(x, y);
}
