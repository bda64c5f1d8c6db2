// Published answers and typed forms, which are kept outside this repository.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { search } from '../../dist/knight-moves.mjs';

const folder = process.env.KNIGHT_MOVES_DATA;
const skip = !folder && 'KNIGHT_MOVES_DATA is not set';

function load(name) {
  const cases = JSON.parse(readFileSync(join(folder, name), 'utf8'));
  assert.ok(cases.length > 0);
  return cases;
}

test('every published case, with every algorithm that applies', { skip }, async () => {
  for (const { source, moves, shortestPaths, fromText, toText, ...problem } of load(
    'published-cases.json',
  )) {
    const isClassic =
      String(problem.leaper.toSorted()) === '1,2' && !problem.board && !problem.blocked.length;
    for (const algorithm of ['bfs', 'bidirectional', 'astar', ...(isClassic ? ['dfs'] : [])]) {
      const run = await search({
        ...problem,
        algorithm,
        from: fromText ?? problem.from,
        to: toText ?? problem.to,
      });
      const where = `${source}: ${algorithm} to ${problem.to}`;
      assert.equal(run.moves, moves, where);
      if (moves !== null)
        assert.deepEqual([run.path[0], run.path.at(-1)], [problem.from, problem.to]);
      if (shortestPaths) assert.equal(run.shortestPaths, shortestPaths, where);
      run.free();
    }
  }
});

test('every published board with costs', { skip }, async () => {
  for (const { source, published, cost, ...problem } of load('published-costs.json')) {
    for (const algorithm of ['dijkstra', 'astar', 'bfs']) {
      const run = await search({ ...problem, algorithm });
      assert.equal(algorithm === 'bfs' ? run.cheapest : run.cost, cost, `${source}: ${algorithm}`);
    }
  }
});

test('every typed form', { skip }, async () => {
  for (const { text, to, from = [0, 0], refusedBecause } of load('typed-forms.json')) {
    const run = search({ algorithm: 'dfs', to: text });
    if (refusedBecause) {
      await assert.rejects(run, /^Error: to: /, text);
    } else {
      const { path } = await run;
      assert.deepEqual([path[0], path.at(-1)], [from, to], text);
    }
  }
});

test('an option with a word that would change its meaning is refused', { skip }, async () => {
  for (const { option, text } of load('option-texts.json')) {
    const run = search({ algorithm: 'bfs', to: [5, 5], [option]: text });
    await assert.rejects(run, new RegExp(`^Error: ${option}: `), text);
  }
});
