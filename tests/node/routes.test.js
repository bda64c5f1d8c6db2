// Routes of any length: what programs get of them, and what drawing one costs.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.js';

const { DEFAULTS, drawRoute, finish, Pen, Projection, published, search, solve } = await load(
  'engine/index.ts',
  'model/options.ts',
  ...['pen', 'projection', 'route'].map((name) => `draw/${name}.ts`),
);

const THIN = { board: [3, 90_000], to: [1, 89_999] };
const runsOf = (problem, ...ids) =>
  finish(solve({ ...DEFAULTS, ...problem }, ids)).lanes.map(({ run }) => run);
const isJump = ([x, y], [u, v]) => Math.abs((x - u) * (y - v)) === 2;

function assertRoute(squares, to, moves) {
  assert.deepEqual([squares[0], squares.at(-1), squares.length], [[0, 0], to, moves + 1]);
  assert.ok(squares.slice(1).every((square, index) => isJump(square, squares[index])));
}

/** The lines and numbers that a route gets around a square, and how many of its squares were read. */
function drawn(route, [x, y], side) {
  const seen = { points: [], numbers: [], reads: 0 };
  const surface = {
    line: (points) => seen.points.push(...points),
    text: (text) => seen.numbers.push(Number(text)),
    circle() {},
  };
  const camera = { x, y, width: side, height: side };
  const view = new Projection({ camera, width: 900, height: 900, hasAxes: false });
  const counted = { at: (move) => ++seen.reads && route.at(move) };
  drawRoute(new Pen(surface, view, {}), counted, route.length - 1, 2, 'green');
  return seen;
}

test('a long path is plain data like any other, and outlasts its run', async () => {
  const run = await search({ algorithm: 'bidirectional', ...THIN });
  run.free();
  assertRoute(JSON.parse(JSON.stringify(run)).path, THIN.to, 45_000);
  assert.equal(run.path, run.path);
  run.path = null;
  assert.equal(run.path, null);

  const [{ result }] = runsOf(THIN, 'astar');
  published(result).path.pop();
  assertRoute(structuredClone(published(result)).path, THIN.to, 45_000);
});

test('the route that is drawn has a square for every move', () => {
  for (const to of [
    [0, 0],
    [1, 0],
    [2, 2],
    [-31, 7],
    [4, -60],
  ]) {
    for (const { route, result } of runsOf({ to }, 'bfs', 'bidirectional', 'dfs', 'formula')) {
      const squares = Array.from({ length: route.length }, (_, move) => route.at(move));
      assertRoute(squares, to, result.moves);
    }
  }
  assert.equal(runsOf({ to: [1, 0], leaper: [1, 3] }, 'bfs')[0].route.length, 0);
});

test('drawing it costs by the pixels, and close up every move in view has its number', () => {
  const runs = [...runsOf(THIN, 'bfs'), ...runsOf({ to: [-999_999_999, 777] }, 'formula')];
  for (const { route } of runs) {
    const middle = Math.floor(route.length / 2);
    const [close, far] = [9, 4 * route.length].map((side) => drawn(route, route.at(middle), side));
    for (const move of [-2, -1, 0, 1, 2]) assert.ok(close.numbers.includes(middle + move));
    assert.ok(close.reads < 500 && far.reads < 5000, `${close.reads} and ${far.reads}`);
    assert.ok(far.points.length > 100);
  }
});

test('the inspector counts a route that is too long to show', () => {
  for (const run of runsOf(THIN, 'bfs', 'astar')) {
    const { summary, route } = finish(run.inspect(THIN.to));
    assert.deepEqual([summary[0].args.moves, route], [45_000, []]);
  }
});
