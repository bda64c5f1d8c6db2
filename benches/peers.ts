// BFS as other people would write it. Each gets the classic window and a first-quadrant target.

const JUMPS = [
  [2, 1],
  [1, 2],
  [-1, 2],
  [-2, 1],
  [-2, -1],
  [-1, -2],
  [1, -2],
  [2, -1],
] as const;

/** The way learners write it, except that the queue is never shifted. */
export function setOfStrings(tx: number, ty: number): number {
  const high = Math.max(tx, ty) + 4;
  const queue: [number, number, number][] = [[0, 0, 0]];
  const seen = new Set(['0,0']);
  for (const [x, y, moves] of queue) {
    if (x === tx && y === ty) return moves;
    for (const [dx, dy] of JUMPS) {
      const [nx, ny] = [x + dx, y + dy];
      if (nx < -2 || ny < -2 || nx > high || ny > high) continue;
      const key = `${nx},${ny}`;
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push([nx, ny, moves + 1]);
    }
  }
  return -1;
}

/** Tuned by hand: a padded grid of bytes, a flat queue, no test for the edge and no record. */
export function typedArrays(tx: number, ty: number): number {
  const side = Math.max(tx, ty) + 7;
  const stride = side + 4;
  const seen = new Uint8Array(stride * stride).fill(1);
  for (let row = 2; row < side + 2; row++) seen.fill(0, row * stride + 2, row * stride + side + 2);
  const offsets = Int32Array.from(JUMPS, ([dx, dy]) => dy * stride + dx);
  const queue = new Int32Array(side * side);
  const start = 4 * stride + 4;
  const target = start + ty * stride + tx;
  queue[0] = start;
  seen[start] = 1;
  for (let head = 0, tail = 1, moves = 0; head < tail; moves++) {
    for (const levelEnd = tail; head < levelEnd; head++) {
      const cell = queue[head] as number;
      if (cell === target) return moves;
      for (let jump = 0; jump < 8; jump++) {
        const next = cell + (offsets[jump] as number);
        if (seen[next] === 0) {
          seen[next] = 1;
          queue[tail++] = next;
        }
      }
    }
  }
  return -1;
}
