// Ordinary mistakes, each made in a right program, with the cause that the page should name.
// The mistakes are model-written, and the causes model-labelled. Null is no cause.

const JUMPS = '[[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]]';

const ENDLESS = `function minKnightMoves(x, y) {
  x = Math.abs(x); y = Math.abs(y);
  const queue = [[0, 0, 0]];
  const seen = new Set(['0,0']);
  while (queue.length) {
    const [a, b, moves] = queue.shift();
    if (a === x && b === y) return moves;
    for (const [i, j] of ${JUMPS}) {
      const c = a + i, d = b + j, key = c + ',' + d;
      if (c < -2 || d < -2 || c > x + 4 || d > y + 4 || seen.has(key)) continue;
      seen.add(key);
      queue.push([c, d, moves + 1]);
    }
  }
  return -1;
}`;

const LEVELS = `function minKnightMoves(x, y) {
  const queue = [{ x: 0, y: 0 }], seen = new Set(['0 0']);
  let moves = 0;
  while (queue.length) {
    for (let left = queue.length; left > 0; left--) {
      const at = queue.shift();
      if (at.x === Math.abs(x) && at.y === Math.abs(y)) return moves;
      for (const [i, j] of ${JUMPS}) {
        const to = { x: at.x + i, y: at.y + j }, key = to.x + ' ' + to.y;
        if (Math.min(to.x, to.y) < -1 || to.x > Math.abs(x) + 2 || to.y > Math.abs(y) + 2 || seen.has(key)) continue;
        seen.add(key);
        queue.push(to);
      }
    }
    moves++;
  }
}`;

const RECURSION = `function minKnightMoves(x, y) {
  const memo = {};
  function f(a, b) {
    if (a + b === 0) return 0;
    if (a + b === 2) return 2;
    return (memo[a + ',' + b] ??= 1 + Math.min(f(Math.abs(a - 1), Math.abs(b - 2)), f(Math.abs(a - 2), Math.abs(b - 1))));
  }
  return f(Math.abs(x), Math.abs(y));
}`;

const FORMULA = `function minKnightMoves(x, y) {
  const a = Math.max(Math.abs(x), Math.abs(y)), b = Math.min(Math.abs(x), Math.abs(y)), d = a - b;
  if (a === 1 && b === 0) return 3;
  if (a === 2 && b === 2) return 4;
  return b > d ? d - 2 * Math.floor((d - b) / 3) : d - 2 * Math.floor((d - b) / 4);
}`;

const ROUTE = `function knightMoves(start, end) {
  const queue = [start], parent = new Map([[String(start), null]]);
  while (queue.length) {
    const at = queue.shift();
    if (at[0] === end[0] && at[1] === end[1]) {
      const route = [];
      for (let square = at; square; square = parent.get(String(square))) route.push(square);
      return route.reverse();
    }
    for (const [i, j] of ${JUMPS}) {
      const to = [at[0] + i, at[1] + j];
      if (to[0] < 0 || to[1] < 0 || to[0] > 7 || to[1] > 7 || parent.has(String(to))) continue;
      parent.set(String(to), at);
      queue.push(to);
    }
  }
}`;

const DEPTH_FIRST = `function knightMoves(start, end) {
  const seen = new Set();
  function go(x, y, moves) {
    if (x < 0 || y < 0 || x > 7 || y > 7 || seen.has(x * 8 + y)) return -1;
    if (x === end[0] && y === end[1]) return moves;
    seen.add(x * 8 + y);
    for (const [i, j] of ${JUMPS}) {
      const found = go(x + i, y + j, moves + 1);
      if (found >= 0) return found;
    }
    return -1;
  }
  return go(start[0], start[1], 0);
}`;

const SIZED = `def minSteps(knight, target, n):
    queue = deque([(knight[0], knight[1], 0)])
    seen = [[False] * (n + 1) for _ in range(n + 1)]
    seen[knight[0]][knight[1]] = True
    while queue:
        x, y, moves = queue.popleft()
        if x == target[0] and y == target[1]:
            return moves
        for i, j in ${JUMPS}:
            a, b = x + i, y + j
            if 1 <= a <= n and 1 <= b <= n and not seen[a][b]:
                seen[a][b] = True
                queue.append((a, b, moves + 1))
    return -1`;

const SIDES = `function knight(width, height, sx, sy, tx, ty) {
  const queue = [[sx, sy, 0]], seen = new Set([sx + ',' + sy]);
  while (queue.length) {
    const [x, y, moves] = queue.shift();
    if (x === tx && y === ty) return moves;
    for (const [i, j] of ${JUMPS}) {
      const a = x + i, b = y + j;
      if (a < 1 || b < 1 || a > width || b > height || seen.has(a + ',' + b)) continue;
      seen.add(a + ',' + b);
      queue.push([a, b, moves + 1]);
    }
  }
  return -1;
}`;

const NUMBERED = `def solution(src, dest):
    queue, seen = deque([(src, 0)]), {src}
    while queue:
        square, moves = queue.popleft()
        if square == dest:
            return moves
        for to in (square + step for step in (-17, -15, -10, -6, 6, 10, 15, 17)):
            if 0 <= to < 64 and abs(to % 8 - square % 8) <= 2 and to not in seen:
                seen.add(to)
                queue.append((to, moves + 1))`;

/** Each pair of edits is a text and what takes its place. */
function mistake(name, cause, code, ...edits) {
  for (let at = 0; at < edits.length; at += 2) {
    if (!code.includes(edits[at])) throw new Error(`${name}: there is no ${edits[at]}`);
    code = code.replace(edits[at], edits[at + 1]);
  }
  return { name, cause, code };
}

const OPEN = [' || c > x + 4 || d > y + 4', ''];

export const mistakes = [
  mistake('a jump left out', 'rule-jump', ENDLESS, '[2, 1], ', ''),
  mistake('a jump written twice', 'rule-jump', ENDLESS, '[-2, 1]', '[-1, 2]'),
  mistake('a jump mistyped', 'rule-illegal', ENDLESS, '[1, 2]', '[2, 2]'),
  mistake('only the two forward jumps', 'rule-jump', ENDLESS, JUMPS, '[[2, 1], [1, 2]]'),
  mistake('the same offset for x and y', 'rule-illegal', ENDLESS, 'b + j', 'b + i'),
  mistake('a stack for a queue', 'rule-order', ENDLESS, 'shift', 'pop'),
  mistake('a stack that dives for ever', 'rule-order', ENDLESS, 'shift', 'pop', ...OPEN),
  mistake('new squares put at the front', 'rule-order', ENDLESS, 'push', 'unshift'),
  mistake('the head is never taken', 'rule-stuck', ENDLESS, 'queue.shift()', 'queue[0]'),
  mistake('no square is marked', 'rule-twice', ENDLESS, 'seen.add(key);', ''),
  mistake('arrays in a set', 'rule-twice', ENDLESS, "c + ',' + d", '[c, d]'),
  mistake(
    'marked when taken',
    'rule-twice',
    ENDLESS,
    'seen.add(key);',
    '',
    'if (a ===',
    "seen.add(a + ',' + b); if (a ===",
  ),
  mistake('keys that collide', 'rule-skip', ENDLESS, "c + ',' + d", 'c + d'),
  mistake('kept to the quadrant', 'cause-quadrant', ENDLESS, 'c < -2 || d < -2', 'c < 0 || d < 0'),
  mistake('kept short of the target', 'rule-skip', ENDLESS, 'x + 4 || d > y + 4', 'x || d > y'),
  mistake(
    'signs forgotten',
    'cause-negative',
    ENDLESS,
    'x = Math.abs(x); y = Math.abs(y);',
    '',
    'x + 4 || d > y + 4',
    'Math.abs(x) + 4 || d > Math.abs(y) + 4',
  ),
  mistake('counting from one', 'cause-above', ENDLESS, '[0, 0, 0]', '[0, 0, 1]'),
  mistake('the count never grows', 'rule-count', ENDLESS, 'moves + 1', 'moves'),
  mistake('"or" in the test for the target', 'rule-elsewhere', ENDLESS, 'x && b', 'x || b'),
  mistake(
    'arrays compared for the target',
    'rule-no-stop',
    ENDLESS,
    'a === x && b === y',
    '[a, b] === [x, y]',
    ...OPEN,
  ),
  mistake(
    'giving up inside the loop',
    'rule-early',
    ENDLESS,
    '  }\n  return -1;',
    '  return -1;\n  }',
  ),
  mistake('"break" for "continue"', 'rule-skip', ENDLESS, 'continue', 'break'),
  mistake(
    'a global visited set',
    'cause-state',
    `const seen = new Set();\n${ENDLESS}`,
    "  const seen = new Set(['0,0']);",
    '',
  ),
  mistake(
    'a count for each square',
    'rule-count',
    LEVELS,
    '    }\n    moves++;',
    '    moves++;\n    }',
  ),
  mistake(
    'a level that grows as it is read',
    'rule-count',
    LEVELS,
    'left = queue.length; left > 0; left--',
    'k = 0; k < queue.length; k++',
  ),
  mistake(
    'a base case too low',
    'cause-base',
    RECURSION,
    'if (a + b === 2)',
    'if (a + b === 1) return 1;\n    if (a + b === 2)',
  ),
  mistake(
    'a recursion without (1, 1)',
    'cause-base',
    RECURSION,
    'if (a + b === 2) return 2;',
    'if (a + b === 1) return 3;\n    if (a + b === 2) return a === 1 ? 4 : 2;',
  ),
  mistake('no memo', 'waste', RECURSION, "memo[a + ',' + b] ??= ", ''),
  mistake('memo keys that collide', 'rule-keys', RECURSION, "a + ',' + b", "'' + a + b"),
  mistake(
    'a formula without (2, 2)',
    'cause-exception',
    FORMULA,
    'if (a === 2 && b === 2) return 4;',
    '',
  ),
  mistake(
    'a formula that rounds toward zero',
    null,
    FORMULA,
    'Math.floor((d - b) / 3)',
    'Math.trunc((d - b) / 3)',
  ),
  mistake('a route not reversed', 'cause-backwards', ROUTE, '.reverse()', ''),
  mistake(
    'a route without its target',
    'cause-short',
    ROUTE,
    '.reverse()',
    '.reverse().slice(0, -1)',
  ),
  mistake('the length of the route as the count', 'cause-above', ROUTE, '.reverse()', '.length'),
  mistake('a ninth rank', 'cause-off', ROUTE, 'to[1] > 7', 'to[1] > 8'),
  mistake('the first file left out', 'cause-edge', ROUTE, 'to[0] < 0', 'to[0] <= 0'),
  mistake(
    'every taken square as the route',
    'rule-route',
    ROUTE,
    'const queue',
    'const all = [], queue',
    'if (at[0]',
    'all.push(at); if (at[0]',
    'route.reverse()',
    'all',
  ),
  mistake(
    'a route of the right length, with a square repeated',
    'rule-route',
    ROUTE,
    'route.reverse()',
    'route.reverse().fill(start, 1, 2)',
  ),
  mistake('a stack, with levels counted', 'rule-order', LEVELS, 'shift', 'pop'),
  mistake('a recursion that adds nothing', 'cause-flat', RECURSION, '1 + Math.min', 'Math.min'),
  mistake(
    'numbered squares that wrap round',
    'rule-illegal',
    NUMBERED,
    ' and abs(to % 8 - square % 8) <= 2',
    '',
  ),
  mistake('only diagonal jumps', 'rule-illegal', SIZED, 'y + j', 'y + i'),
  mistake('the first route of a recursion', 'rule-dive', DEPTH_FIRST),
  mistake(
    'one row shared by the whole table',
    'rule-skip',
    SIZED,
    '[[False] * (n + 1) for _ in range(n + 1)]',
    '[[False] * (n + 1)] * (n + 1)',
  ),
  mistake(
    'the last row left out',
    'cause-edge',
    SIZED,
    'a <= n and 1 <= b <= n',
    'a < n and 1 <= b < n',
  ),
  mistake('pop() for popleft()', 'rule-order', SIZED, 'popleft', 'pop'),
  mistake('zero for no route', 'cause-no-route', SIDES, 'return -1', 'return 0'),
  mistake(
    'width and height swapped',
    'cause-swapped',
    SIDES,
    'a > width || b > height',
    'a > height || b > width',
  ),
  mistake(
    'the start is never tested',
    'cause-start',
    SIDES,
    'if (x === tx && y === ty) return moves;',
    '',
    'seen.add',
    'if (a === tx && b === ty) return moves + 1;\n      seen.add',
  ),
];
