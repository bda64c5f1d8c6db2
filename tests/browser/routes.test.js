// Routes on screen: longer ones, as text, and by their parents.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, button, open, read, set, texts } from './support.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

test('one click puts DFS with a stack where DFS + memo does not apply', async () => {
  const page = await open('board=8x8&to=d4&step=end');
  await button(page, 'Use DFS with a stack').click();
  assert.deepEqual(await texts(page, '[part=answer]'), [
    '2 moves',
    '2 moves',
    '26 moves; the fewest is 2',
  ]);
  assert.deepEqual(await texts(page, '.verdict, .absence'), [
    'The fewest is 2 moves. DFS with a stack took 26.',
  ]);
});

test('the count of shortest paths does not take the first pane for the answer', async () => {
  const page = await open('board=8x8&to=d4&algorithms=stack,bfs&panels=cost&paths');
  await page.getByText('2 shortest paths').waitFor();
  assert.ok((await texts(page, '.cost td')).includes('26 moves; the fewest is 2'));
});

test('a finished search gives its route as text, in the notation, to copy', async () => {
  const page = await open('to=-3,3&algorithms=bfs', CLIPBOARD);
  assert.deepEqual(await texts(page, '[part=route]'), []);
  await set(page, { step: 'end' });
  await button(page, 'Copy the route of BFS').click();
  await button(page, 'Copied').waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    '(0, 0) → (-2, 1) → (-3, 3)',
  );
  await set(page, { to: 'd4', board: '8x8', step: 'end' });
  assert.deepEqual(await texts(page, '[part=route] [popovertarget]'), ['a1 → c2 → d4']);
  await set(page, { to: [1e6, 0], board: null, algorithms: 'formula', step: 'end' });
  assert.deepEqual(await texts(page, '[part=route]'), ['Its route is too long to write out.']);
});

test('only the button that was pressed says Copied, though two searches found one route', async () => {
  const page = await open('to=2,1&algorithms=bfs,bidirectional&step=end', CLIPBOARD);
  assert.equal(new Set(await texts(page, '[part=route] [popovertarget]')).size, 1);
  await button(page, 'Copy the route of BFS').click();
  await button(page, 'Copied').first().waitFor();
  assert.equal(await button(page, 'Copied').count(), 1);
});

test('code that returns the route comes with an arrow from each square to its parent', async () => {
  const page = await open('to=-3,3&spotlight=bfs&step=2');
  const arrows = () =>
    board(page).evaluate((canvas) => canvas[Symbol.for('knight-moves.scene')].search.parents);
  assert.deepEqual(await arrows(), []);
  await page.getByLabel('Returns').selectOption('route');
  assert.match((await texts(page, '.code .scroll'))[0], /parent\[landing\] ← square/);
  const parents = Object.fromEntries(await arrows());
  assert.deepEqual(
    [Object.keys(parents).length, parents['-2,1'], parents['-3,3']],
    [15, [0, 0], [-2, 1]],
  );
});

test('the estimate is chosen in the editor, while a search uses it', async () => {
  const page = await open('board=8x8&to=d7&algorithms=bfs&panels=editor&step=end');
  assert.equal(await page.getByLabel('Estimate').count(), 0);
  await page.getByRole('switch', { name: 'A*' }).check();
  await page.getByLabel('Estimate').selectOption('manhattan');
  assert.deepEqual(
    await read(page, ({ results }) => [results.astar.moves, results.astar.fewest]),
    [5, 3],
  );
});
