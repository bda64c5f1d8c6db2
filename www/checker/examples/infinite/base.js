function minKnightMoves(x, y) {
  const memo = new Map();
  function f(a, b) {
    if (a + b === 0) return 0;
    if (a + b === 1) return 1;
    if (a + b === 2) return 2;
    const key = `${a},${b}`;
    if (!memo.has(key)) {
      const first = f(Math.abs(a - 2), Math.abs(b - 1));
      const second = f(Math.abs(a - 1), Math.abs(b - 2));
      memo.set(key, 1 + Math.min(first, second));
    }
    return memo.get(key);
  }
  return f(Math.abs(x), Math.abs(y));
}
