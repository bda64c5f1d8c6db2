// What the lesson says in words, checked against the engine. Its bold numbers come from the engine.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { search } from '../../dist/knight-moves.mjs';
import { load } from './load.js';

const { DEFAULTS, finish, solve } = await load('engine/index.ts', 'model/options.ts');

const lesson = readFileSync('www/page/lesson.html', 'utf8').replace(/<[^>]+>/g, '');
const JUMPS = [-2, -1, 1, 2].flatMap((dx) => [2 / dx, -2 / dx].map((dy) => [dx, dy]));

const bfs = (to, options) => search({ algorithm: 'bfs', to, ...options });
async function result(algorithm, to, options) {
  const run = await search({ algorithm, to, ...options });
  run.free();
  return run;
}
const moves = async (to, options) => (await result('bidirectional', to, options)).moves;
const work = async (algorithm, to, options) => (await result(algorithm, to, options)).expanded;

/** A claim is tested only for as long as the lesson makes it in these words. */
function claim(words, check) {
  test(words, () => {
    assert.ok(lesson.includes(words), 'the lesson says so');
    return check();
  });
}

/** Distances from (0, 0) by a plain BFS that keeps to `low` ≤ x, y ≤ `high`. */
function flood(low, high) {
  const distances = new Map([['0,0', 0]]);
  for (const [square, distance] of distances) {
    const [x, y] = square.split(',').map(Number);
    for (const next of JUMPS.map(([dx, dy]) => [x + dx, y + dy])) {
      const isNew =
        Math.min(...next) >= low && Math.max(...next) <= high && !distances.has(`${next}`);
      if (isNew) distances.set(`${next}`, distance + 1);
    }
  }
  return distances;
}

claim('The first of them, (2, 1), is taken. Its seven new neighbours', async () => {
  const run = await bfs([3, 3]);
  const [first, second] = [1, 2].map((step) => run.snapshot(step));
  assert.deepEqual(
    [first.frontier.length, second.current, second.stored - first.stored],
    [8, [2, 1], 7],
  );
  assert.deepEqual(
    new Set(await Promise.all(run.snapshot(9).frontier.map((to) => moves(to)))),
    new Set([2]),
  );
  assert.deepEqual([run.steps, run.moves], [11, 2]);
});

claim('The numbers never go down from front to rear.', async () => {
  const run = await bfs([3, 3]);
  for (let step = 0; step <= run.steps; step++) {
    const labels = await Promise.all(run.snapshot(step).frontier.map((to) => moves(to)));
    assert.deepEqual(labels, labels.toSorted());
  }
});

claim('Mirror a route to (5, 3) and you have a route to (−5, 3).', async () => {
  assert.deepEqual(
    (await bfs([-5, 3])).path,
    (await bfs([5, 3])).path.map(([x, y]) => [0 - x, y]),
  );
});

claim('the two-move routes to (1, 1) both leave the quadrant', async () => {
  const run = await bfs([1, 1]);
  assert.deepEqual([run.moves, run.shortestPaths, flood(0, 9).get('1,1')], [2, '2', 4]);
});

claim('A margin of one square is enough for every target up to (300, 300).', async () => {
  const [narrow, wide] = [flood(-1, 301), flood(-9, 310)];
  const targets = Array.from({ length: 301 ** 2 }, (_, i) => `${i % 301},${Math.floor(i / 301)}`);
  assert.deepEqual(
    targets.filter((to) => narrow.get(to) !== wide.get(to)),
    [],
  );
  assert.equal(narrow.get('300,299'), await moves([300, 299]));
});

claim("two squares behind the start, and four past the target's larger coordinate", () => {
  const [figure] = /<knight-moves to="1,1"[^>]*>/.exec(
    readFileSync('www/page/lesson.html', 'utf8'),
  );
  const { window } = finish(solve({ ...DEFAULTS, to: [1, 1] }, ['bfs'])).lanes[0].run;
  assert.deepEqual(window, { min: [-2, -2], max: [1 + 4, 1 + 4] });
  // The figure shows the whole fence.
  const [low, , high] = /view="(.*?)"/.exec(figure)[1].split(/[ ,]/).map(Number);
  assert.ok(low < -2 && high > 5);
});

claim('In d moves a knight reaches about 14·d² squares', async () => {
  // (2d, 0) is among the first squares of its level, so the search has done those of d − 1 moves.
  const ratio = (await work('bfs', [400, 0], { window: false })) / 199 ** 2;
  assert.ok(Math.abs(ratio - 14) < 0.2, `${ratio}`);
});

claim('Two quarters make a half, so for a far target that is about what you save.', async () => {
  const saving = async (to) =>
    (await work('bfs', to, { window: false })) /
    (await work('bidirectional', to, { window: false }));
  for (const to of [
    [300, 0],
    [200, 200],
    [250, 90],
  ])
    assert.ok(Math.abs((await saving(to)) - 2) < 0.15);
  assert.ok((await saving([5, 5])) > 4);
});

claim('away from the start there is always one that heads straight for it', () => {
  const distances = flood(-9, 70);
  const f = (x, y) => distances.get(`${x},${y}`);
  const failing = [];
  for (let x = 0; x <= 60; x++) {
    for (let y = 0; y <= x; y++) {
      assert.ok(!x || f(x, y) === 1 + Math.min(...JUMPS.map(([dx, dy]) => f(x + dx, y + dy))));
      if (f(x, y) !== 1 + Math.min(f(x - 2, y - 1), f(x - 1, y - 2))) failing.push([x, y]);
    }
  }
  assert.deepEqual(failing, [
    [0, 0],
    [1, 1],
  ]);
});

claim('From (1, 1) both lead to a mirror image of (1, 0), and from (1, 0) one leads back', () => {
  const inward = (x, y) =>
    [
      [x - 2, y - 1],
      [x - 1, y - 2],
    ].map((to) => `${to.map(Math.abs).sort().reverse()}`);
  assert.deepEqual(
    [inward(1, 1), inward(1, 0)],
    [
      ['1,0', '1,0'],
      ['1,1', '2,0'],
    ],
  );
});

claim('f(4, 3) is asked for twice', async () => {
  const run = await search({ algorithm: 'dfs', to: [5, 5] });
  const steps = Array.from({ length: 15 }, (_, step) => run.snapshot(step + 1));
  const calls = steps.filter(({ current, line }) => `${current}` === '4,3' && line !== 'return');
  assert.deepEqual(
    calls.map(({ line }) => line),
    ['enter', 'memo'],
  );
});

claim('the number of calls grows exponentially', async () => {
  const calls = await Promise.all(
    [12, 15, 18, 21].map((n) => work('dfs', [n, n], { memo: false })),
  );
  for (const index of [1, 2, 3]) assert.ok(calls[index] > 3.5 * calls[index - 1]);
});

claim('For far targets all three grow as d² at worst', async () => {
  const growths = [];
  for (const algorithm of ['bfs', 'bidirectional', 'dfs']) {
    growths.push(
      Math.round((await work(algorithm, [600, 600])) / (await work(algorithm, [300, 300]))),
    );
  }
  assert.deepEqual(growths, [4, 4, 4]);
});

claim('does the least work on far targets', async () => {
  for (const to of [
    [50, 50],
    [80, 3],
    [-40, 90],
  ]) {
    assert.ok(
      (await work('dfs', to)) < Math.min(await work('bfs', to), await work('bidirectional', to)),
    );
  }
});

claim('Folding would now give a wrong answer, and the recurrence', async () => {
  const blocked = [[-2, 1]];
  assert.notEqual(await moves([4, 2], { blocked }), await moves([-4, 2], { blocked }));
  await assert.rejects(search({ algorithm: 'dfs', to: [4, 2], blocked }), /does not apply/);
});

claim('That bound can always be reached, except at (1, 0) and (2, 2)', () => {
  const distances = flood(-9, 130);
  const gaps = [];
  for (let x = 0; x <= 120; x++) {
    for (let y = 0; y <= x; y++) {
      const bound = Math.max(Math.ceil(x / 2), Math.ceil((x + y) / 3));
      const gap = distances.get(`${x},${y}`) - bound - ((bound + x + y) % 2);
      if (gap) gaps.push([x, y, gap]);
    }
  }
  assert.deepEqual(gaps, [
    [1, 0, 2],
    [2, 2, 2],
  ]);
});
