// What the second lesson says in words, checked against the engine, on the problems of its figures.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { search } from '../../dist/knight-moves.mjs';
import { load } from './load.js';

const { PRESETS, read } = await load('engine/index.ts', 'model/presets.ts');

const page = readFileSync('www/page/lesson-2.html', 'utf8');
const figures = [...page.matchAll(/<knight-moves [^>]*>/g)].map(([tag]) =>
  Object.fromEntries([...tag.matchAll(/(\w+)="(.*?)"/g)].map(([, name, value]) => [name, value])),
);
const problemOf = ({ to, from, leaper, board, blocked, costs, estimate }) => ({
  to,
  from,
  leaper,
  board,
  blocked,
  costs,
  estimate,
});
const figure = (id) => problemOf(figures.find((other) => other.id === id));
const run = (id, algorithm, more) => search({ ...figure(id), algorithm, ...more });
const onChessboard = (from, to) => search({ algorithm: 'bfs', board: '8x8', from, to });
const named = (squares) => squares.map(([x, y]) => `${'abcdefgh'[x]}${y + 1}`);

/** A claim is tested only for as long as the lesson makes it in these words. */
function claim(words, check) {
  test(words, () => {
    assert.ok(page.replace(/<[^>]+>/g, '').includes(words), 'the lesson says so');
    return check();
  });
}

claim(
  '64 nodes and 168 edges. A corner has 2 neighbours, and a square in the middle has 8.',
  async () => {
    const degrees = [];
    for (let i = 0; i < 64; i++) {
      const bfs = await onChessboard([i % 8, i >> 3], [(i + 1) % 8, i >> 3]);
      degrees.push(bfs.snapshot(1).frontier.length);
    }
    assert.deepEqual([degrees.reduce((a, b) => a + b) / 2, degrees[0], degrees[27]], [168, 2, 8]);
  },
);

claim('After its first move DFS was one move from the target', async () => {
  const { path, moves, fewest } = await run('duel', 'stack');
  assert.deepEqual([(await onChessboard(path[1], 'd4')).moves, moves, fewest], [1, 26, 2]);
});

claim('c2 adds d4. Then b3 also lands on d4, but a square keeps its first parent.', async () => {
  const bfs = await onChessboard('a1', 'f3');
  const [first, second, third] = [1, 2, 3].map((step) => bfs.snapshot(step));
  assert.deepEqual(named([...first.frontier, second.current, third.current]), [
    'c2',
    'b3',
    'c2',
    'b3',
  ]);
  assert.ok(named(second.frontier).includes('d4'));
  assert.equal((await onChessboard('b3', 'd4')).moves, 1);
});

claim('Its arrows lead back: f3, d4, c2, a1.', async () => {
  const { path, steps } = await onChessboard('a1', 'f3');
  assert.deepEqual(named(path).reverse(), ['f3', 'd4', 'c2', 'a1']);
  assert.ok(page.includes(`data-step="${steps}" data-say="routes-parents-4"`));
});

test('every figure of the maze shows the maze of the preset', () => {
  const mazes = figures.filter(({ blocked }) => blocked).map((maze) => read(problemOf(maze)));
  const { to, from, leaper, board, blocked } = PRESETS.get('maze');
  assert.deepEqual(mazes, Array(3).fill({ to, from, leaper, board, blocked }));
});

claim('DFS follows one, and backs up when it ends.', async () => {
  const [bfs, stack] = [await run('maze', 'bfs'), await run('maze', 'stack')];
  assert.ok(stack.steps > stack.moves && stack.moves > bfs.moves && stack.expanded < bfs.expanded);
});

test('every figure with mud shows the mud of the preset', () => {
  const bogs = figures.filter(({ costs }) => costs).map((bog) => read(problemOf(bog)));
  const sorted = ({ to, from, leaper, board, costs }) => [
    to,
    from,
    leaper,
    board,
    costs.toSorted(),
  ];
  assert.deepEqual(bogs.map(sorted), Array(2).fill(sorted(PRESETS.get('mud'))));
});

claim('BFS counts only moves, so it wades straight through.', async () => {
  const [bfs, dijkstra] = [await run('bog', 'bfs'), await run('bog', 'dijkstra')];
  assert.ok(bfs.path.every(([, y]) => y === 3) && bfs.cost > bfs.cheapest);
  // It enters no mud, so each of its moves costs 1.
  assert.deepEqual([dijkstra.cost, dijkstra.moves], [bfs.cheapest, bfs.cheapest]);
});

claim('From b5, c5 costs only 5.', async () => {
  const astar = await run('bog', 'astar');
  assert.match(astar.snapshot(3).narration, /^Take c4/);
  assert.match(astar.snapshot(4).narration, /^Take b5.*c5 improved from 7 to 5/);
  assert.ok(page.includes(`data-step="${astar.steps}" data-say="routes-improve-3"`));
  const dijkstra = await run('bog', 'dijkstra');
  assert.ok(astar.cost === dijkstra.cost && astar.expanded < dijkstra.expanded);
});

claim('it never notices how long its way has become', async () => {
  const [bfs, greedy] = [await run('maze', 'bfs'), await run('maze', 'greedy')];
  assert.ok(greedy.moves > greedy.fewest && 2 * greedy.expanded < bfs.expanded);
});

claim('The saving all comes from the estimate.', async () => {
  const [bfs, astar] = [await run('maze', 'bfs'), await run('maze', 'astar')];
  assert.ok(astar.moves === bfs.moves && astar.expanded < bfs.expanded);
  assert.equal((await run('maze', 'astar', { estimate: 'zero' })).expanded, bfs.expanded);
  // The walker's own estimate is the one that the lesson names.
  assert.equal((await run('maze', 'astar', { estimate: 'manhattan' })).steps, astar.steps);
});

claim('b3, which shows 1+6. It is really 2 moves from the target', async () => {
  const astar = await run('lie', 'astar');
  assert.ok(named(astar.snapshot(astar.steps).frontier).includes('b3'));
  const walk = await search({
    algorithm: 'bfs',
    leaper: 'walker',
    board: '8x8',
    from: 'b3',
    to: 'd7',
  });
  const legs = [await onChessboard('a1', 'b3'), walk, await onChessboard('b3', 'd7')];
  assert.deepEqual(
    legs.map(({ moves }) => moves),
    [1, 6, 2],
  );
  assert.deepEqual(
    [astar.moves, astar.fewest, (await run('lie', 'astar', { estimate: 'bound' })).moves],
    [5, 3, 3],
  );
});
