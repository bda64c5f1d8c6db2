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
  const { lanes, board } = finish(solve({ ...DEFAULTS, board: [8, 8], ...problem }, algorithms));
  return say(verdictOf(lanes, Infinity, board.hasCosts));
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
    /^The fewest is 3 moves\. DFS with a stack took \d+, A\* took 5\.$/,
  );
});

test('only a search that happened to find the fewest is called lucky', () => {
  assert.match(
    verdict({ to: [7, 7] }, ['greedy', 'bfs']),
    /Greedy does less: \d+\. Greedy was lucky to find the best route\.$/,
  );
  assert.match(
    verdict({ to: [4, 2] }, ['greedy', 'astar']),
    /^2 moves\. Greedy and A\* tie, at 3 squares each\. Greedy was lucky/,
  );
  assert.doesNotMatch(verdict({ to: [7, 7] }, ['astar', 'bfs']), /luck/);
});

test('squares are compared only with squares, and the recursion is quickest only when it is', () => {
  const all = ['bfs', 'bidirectional', 'dfs'];
  assert.equal(
    verdict({ board: null }, all),
    '4 moves. BFS always works: 61 squares. Two ends do less: 14. ' +
      'The recursion is quickest, but holds only on the open board.',
  );
  assert.match(
    verdict({ board: null, to: [20, 20], memo: false }, all),
    /takes [\d,]+ calls, and holds only on the open board\.$/,
  );
});

test('with costs it is about the cheapest route, which BFS finds only by luck', () => {
  const withMud = (x, y) => verdict({ to: [4, 2], costs: [[x, y, 9]] }, ['bfs', 'dijkstra']);
  assert.equal(withMud(2, 1), 'The cheapest route costs 4. BFS paid 10.');
  assert.match(withMud(7, 7), /^The cheapest route costs 2\. /);
  assert.doesNotMatch(withMud(7, 7), /BFS always works/);
});
