// A search that may miss the fewest moves is never simply called the winner.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.js';

const { DEFAULTS, finish, say, solve, verdictOf } = await load(
  'base/messages.ts',
  'engine/index.ts',
  'model/options.ts',
  'model/verdict.ts',
);

function verdict(problem, algorithms) {
  const { lanes } = finish(solve({ ...DEFAULTS, board: [8, 8], ...problem }, algorithms));
  return say(verdictOf(lanes, Infinity));
}

test('where a route is longer, work is not compared', () => {
  // A* expands the fewest squares here.
  assert.equal(
    verdict({ to: [3, 6], estimate: 'manhattan' }, ['astar', 'bfs']),
    'The fewest is 3 moves. A* took 5.',
  );
});

test('the fewest is given even if no search found it', () => {
  assert.match(
    verdict({ to: [3, 6], estimate: 'manhattan' }, ['astar', 'stack']),
    /^The fewest is 3 moves\. A\* took 5, DFS with a stack took \d+\.$/,
  );
});

test('a search that only happened to find the fewest is called lucky', () => {
  assert.match(
    verdict({ to: [7, 7] }, ['greedy', 'bfs']),
    /Greedy did the least work.* is luck\.$/,
  );
  assert.doesNotMatch(verdict({ to: [7, 7] }, ['astar', 'bfs']), /luck/);
});
