// Your code: the cause that is named for a mistake, and where the picture stops.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mistakes } from './code-mistakes.js';
import { clock, examine, www } from './code-runner.js';

// Some mistakes show only in the last of the extra cases.
clock.secondsPerCall = 0;

for (const { name, cause, code } of mistakes) {
  test(name, async () => {
    const found = await examine(code);
    assert.notEqual(found.verdict, 'right');
    assert.equal(found.cause?.key ?? null, cause && `code-${cause}`);
    if (cause) assert.doesNotMatch(www.say(found.cause), /^code-|\{/);
  });
}

test('the picture stops at the square that breaks the rule', async () => {
  for (const [name, step, current, marked] of [
    ['a jump left out', 1, [0, 0], [2, 1]],
    ['a stack for a queue', 3, [4, -2], [2, 1]],
    ['the first route of a recursion', 3, [4, 2], [1, 2]],
  ]) {
    const { trace } = await examine(mistakes.find((one) => one.name === name).code);
    const { violation } = trace;
    assert.deepEqual(
      [violation.step, trace.squares[step - 1], violation.marked],
      [step, current, marked],
    );
  }
});

test('of the squares that are skipped, the one that cuts the last shortest route is named', async () => {
  const { code } = mistakes.find(({ name }) => name === 'kept to the quadrant');
  const { trace } = await examine(code.replace('c < 0 || d < 0', 'c < -2 || d < -2 || c > 100'));
  assert.equal(trace.violation.message.key, 'code-rule-skip');
  assert.ok(trace.violation.marked[0] > 100);
});

test('a best-first search is not mistaken for a stack', async () => {
  for (const priority of ['moves + 1 + gap', 'gap']) {
    const { cause } = await examine(`def minKnightMoves(x, y):
    heap, seen = [(0, 0, 0, 0)], set()
    while heap:
        _, moves, a, b = heappop(heap)
        if (a, b) == (x, y): return moves
        if (a, b) in seen: continue
        seen.add((a, b))
        for i, j in product((-2, -1, 1, 2), repeat=2):
            gap = abs(a + i - x) + abs(b + j - y)
            if abs(i) != abs(j): heappush(heap, (${priority}, moves + 1, a + i, b + j))`);
    assert.equal(cause.key, 'code-rule-passes-over');
  }
});
