import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as api from '../../dist/knight-moves.mjs';

const { search } = api;
const seeded = { seed: 1197, numRuns: 1500 };

test('the module exports only search and addLocale, and loads without a DOM', () => {
  assert.deepEqual(Object.keys(api), ['addLocale', 'search']);
});

test('a run gives plain values', async () => {
  const run = await search({ algorithm: 'bfs', to: '−5, 5' });
  assert.deepEqual([run.moves, run.steps, run.expanded, run.stored], [4, 61, 61, 105]);
  assert.deepEqual(
    [run.path[0], run.path.at(-1)],
    [
      [0, 0],
      [-5, 5],
    ],
  );
  assert.deepEqual(run.snapshot(0), {
    step: 0,
    current: null,
    frontier: [[0, 0]],
    backFrontier: [],
    expanded: 0,
    stored: 1,
    narration:
      'The queue holds only the start, (0, 0); by symmetry the target (-5, 5) folds to its mirror image (5, 5).',
    line: 'init',
  });
  assert.deepEqual(run.snapshot(61).current, [5, 5]);
});

test('an unreachable target is an answer', async () => {
  const run = await search({ algorithm: 'astar', to: [1, 0], leaper: 'camel' });
  assert.deepEqual([run.moves, run.path, run.shortestPaths], [null, [], '0']);
});

test('shortestPaths is exact, and counted only when read', async () => {
  const run = await search({ algorithm: 'dfs', to: [300, 0] });
  let binomial = 1n;
  for (let k = 1n; k <= 75n; k++) binomial = (binomial * (75n + k)) / k;
  assert.equal(run.shortestPaths, String(binomial));

  const far = await search({ algorithm: 'dfs', to: [3000, 0] });
  assert.equal({ ...far }.moves, 1500);
  assert.throws(() => far.shortestPaths, /past the limit of 16,777,216/);
});

test('an error names the option, its value and what is allowed', async () => {
  const cyclic = [];
  cyclic.push(cyclic, cyclic);
  for (const [options, message] of [
    [{ to: [1.5, 2] }, /^to: \[1\.5, 2\] is not a pair of whole numbers\. Use two whole/],
    [{ to: [Number.NaN, 0] }, /^to: \[NaN, 0\]/],
    [{ to: [2 ** 31, 0] }, /^to: \[2147483648, 0\] is past the limit/],
    [{ to: [2 ** 53, 0] }, /^to: \[9007199254740992, 0\] is past the limit/],
    [{ to: cyclic }, /^to: \[\[\[…\]/],
    [{ to: undefined }, /^to: the target is missing/],
    [{ to: 'x'.repeat(2 ** 20) }, /^to: "x{40}…" is past the limit of 1,000 characters/],
    [{ to: 'e2 e4', from: 'a1' }, /^from: the start is given twice/],
    [{ algorithm: 7 }, /^algorithm: 7 is unknown\. Use one of bfs, bidirectional, dfs, stack/],
    [{ target: [1, 2] }, /"target" is not an option\. Use algorithm, to, from/],
    [{ window: 3 }, /^window: 3 is not a boolean/],
    [{ blocked: [1, 2] }, /^blocked: 1 is not a pair/],
    [
      { blocked: Array.from({ length: 1_000_001 }, (_, x) => [x, 9]) },
      /^blocked: .* 1,000,000 squares/,
    ],
    [{ algorithm: 'dfs', board: '8x8' }, /^algorithm: "dfs" does not apply/],
  ]) {
    await assert.rejects(search({ algorithm: 'bfs', to: [5, 5], ...options }), {
      name: 'Error',
      message,
    });
  }
  await assert.rejects(search(), /^Error: options: undefined is not an object/);
});

test('without the memo, a refusal gives the true order of magnitude', async () => {
  const known = new Map(['0,0', '1,0', '1,1'].map((base) => [base, 1n]));
  const calls = (a, b) => {
    const [x, y] = [Math.abs(a), Math.abs(b)].sort((p, q) => q - p);
    if (!known.has(`${x},${y}`))
      known.set(`${x},${y}`, 1n + calls(x - 2, y - 1) + calls(x - 1, y - 2));
    return known.get(`${x},${y}`);
  };
  for (const to of [
    [60, 60],
    [300, 0],
    [3000, 0],
  ]) {
    const message = new RegExp(`^memo: false .* 10\\^${String(calls(...to)).length - 1} calls`);
    await assert.rejects(search({ algorithm: 'dfs', to, memo: false }), { message });
  }
});

test('a freed run says so, and keeps its result', async () => {
  const run = await search({ algorithm: 'bfs', to: [5, 5] });
  run.free();
  run.free();
  assert.throws(() => run.snapshot(0), /has been freed/);
  assert.throws(() => run.shortestPaths, /has been freed/);
  assert.equal(run.moves, 4);
});

const number = fc.oneof(
  fc.integer({ min: -9, max: 9 }),
  fc.constantFrom(Number.NaN, 0.5, -0, 2 ** 31, -(2 ** 31), 2 ** 53, Infinity, 1e9),
);
const fragment = fc.constantFrom(
  ...'0 1 23 000 - − + . , ; ( ) [ ] x y = e N <b> " \ud800 \n é 4e9'.split(' '),
  ' ',
);
const anything = fc.oneof(
  fc.tuple(number, number),
  fc.array(fc.tuple(number, number)),
  fc.array(fragment).map((parts) => parts.join('')),
  fc.string({ unit: 'binary' }),
  fc.anything({
    withBigInt: true,
    withTypedArray: true,
    withNullPrototype: true,
    withSparseArray: true,
  }),
  fc.constantFrom(Symbol('s'), () => {}),
);

test('any value for any option gets an answer or a clear error, and the next call works', async () => {
  const key = fc.constantFrom(
    'algorithm',
    'to',
    'from',
    'leaper',
    'board',
    'blocked',
    'window',
    'memo',
  );
  const algorithm = fc.constantFrom('bfs', 'bidirectional', 'dfs', 'astar');
  const property = fc.asyncProperty(algorithm, key, anything, async (algorithm, key, value) => {
    const outcome = await search({ algorithm, to: [2, 3], [key]: value }).catch((error) => error);
    if (outcome instanceof Error) {
      assert.match(
        outcome.message,
        /^(algorithm|to|from|leaper|board|blocked|window|memo): [\s\S]{10,300}$/,
      );
    } else {
      assert.equal(outcome.path.length, outcome.moves === null ? 0 : outcome.moves + 1);
      outcome.free();
    }
    assert.equal((await search({ algorithm: 'dfs', to: [5, 5] })).moves, 4);
  });
  await fc.assert(property, { ...seeded, numRuns: 6000 });
});

test('any value as a step gets that snapshot or a clear error', async () => {
  const run = await search({ algorithm: 'dfs', to: [5, 5] });
  const property = fc.property(fc.oneof(number, anything), (step) => {
    if (Number.isInteger(step) && step >= 0 && step <= 16)
      assert.ok(run.snapshot(step).step === step);
    else assert.throws(() => run.snapshot(step), /^Error: step: [\s\S]* from 0 to 16\.$/);
  });
  fc.assert(property, seeded);
});

test('a large map of costs is read once, and as a small one is', async () => {
  const costs = Array.from({ length: 1200 }, (_, x) => [x, 0, 2]);
  const line = { algorithm: 'dijkstra', leaper: 'walker', board: [1200, 1], to: [1199, 0], costs };
  costs.push([5, 0, 9]);
  const running = search(line);
  costs[7][2] = 10_000;
  assert.equal((await running).cost, 2 * 1199 + 7);
  await assert.rejects(search(line), /\(7, 0\) cannot cost 10000/);
});
