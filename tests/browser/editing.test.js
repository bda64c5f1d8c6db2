// Other starts, boards, obstacles and leapers, set up as a learner would.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  clickSquare,
  open,
  pictures,
  pointOf,
  read,
  set,
  texts,
  type,
} from './support.js';

const blocked = (page) => read(page, (el) => el.blocked.join(' '));

test('obstacles are painted and erased by mouse and keyboard, and the board holds still', async () => {
  const page = await open('panels=editor&step=end');
  await button(page, 'Block').click();
  const [from, to] = [await pointOf(page, [2, 1]), await pointOf(page, [2, 4])];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  assert.equal(await blocked(page), '2,1 2,2 2,3 2,4');
  await page.mouse.click(...from);
  assert.equal(await blocked(page), '2,2 2,3 2,4');

  await board(page).focus();
  for (const key of ['Enter', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  assert.equal(await blocked(page), '2,2 2,3 2,4 4,5');
  assert.match((await texts(page, '.objection'))[0], /blocked squares break the symmetry/);
  assert.deepEqual(await read(page, (el) => Object.keys(el.results)), ['bfs', 'bidirectional']);

  await clickSquare(page, [5, 5]);
  assert.match(
    (await texts(page, '[role=alert]'))[0],
    /^\(5, 5\) is the target, so it cannot be blocked/,
  );
});

test('the start is moved and a square blocked by touch', async () => {
  const page = await open('panels=editor', { hasTouch: true });
  await button(page, 'Move start').tap();
  await page.touchscreen.tap(...(await pointOf(page, [3, 4])));
  assert.deepEqual(await read(page, (el) => [el.from, el.results.dfs.moves]), [[3, 4], 1]);
  await button(page, 'Block').tap();
  await page.touchscreen.tap(...(await pointOf(page, [1, 1])));
  assert.equal(await blocked(page), '1,1');
});

test('a chessboard has chess names, and a pasted pair sets both ends', async () => {
  const page = await open('panels=editor,narration');
  await page.getByLabel('Board', { exact: true }).selectOption('8x8');
  await type(page, 'Target', 'h8 → g7');
  assert.deepEqual(await read(page, (el) => [el.from, el.to, el.results.bfs.moves]), [
    [7, 7],
    [6, 6],
    4,
  ]);
  assert.equal(await page.getByRole('textbox', { name: 'Start' }).inputValue(), 'h8');
  await type(page, 'Blocked', 'a1, A1, (0, 0)');
  await page.getByLabel('Piece').selectOption({ label: 'Other…' });
  await type(page, 'Legs', '3 × 0');
  assert.deepEqual(await read(page, (el) => [el.blocked, el.leaper]), [[[0, 0]], [0, 3]]);
  await type(page, 'Size', '5 by 5');
  assert.match((await texts(page, '[role=alert]'))[0], /h8.*5×5/);
});

test('every preset loads', async () => {
  const page = await open('panels=editor&step=end&algorithms=bfs');
  const answers = [];
  for (
    let index = 1;
    index < (await page.getByLabel('Preset').locator('option').count());
    index++
  ) {
    await page.getByLabel('Preset').selectOption({ index });
    answers.push(...(await texts(page, '[part=answer], [role=alert]')));
  }
  assert.deepEqual(answers, [
    ...Array(7).fill('4 moves'),
    ...Array(4).fill('Unreachable'),
    ...Array(4).fill('7 moves'),
    ...['18 moves', '34 moves; the fewest is 18', '18 moves'],
    ...['costs 28; the cheapest is 14', 'costs 14', 'costs 14'],
    ...['2 moves', '26 moves; the fewest is 2'],
    ...['3 moves', '5 moves; the fewest is 3'],
  ]);
});

test('unreachable comes with its reason', async () => {
  for (const [query, reason] of [
    ['to=1,0&leaper=camel', /a camel never changes colour/],
    ['to=1,0&leaper=2,4', /moves in multiples of 2/],
    ['to=1,1&board=3x3', /no square of this board is a move away from the target b2/],
    ['to=9,9&blocked=2,1+1,2+-1,2+-2,1+-2,-1+-1,-2+1,-2+2,-1', /the start \(0, 0\) is walled in/],
    ['to=a2&board=2x9', /connected to only 5 squares/],
  ]) {
    const page = await open(`${query}&step=end`);
    assert.match((await texts(page, '.reason'))[0], reason);
  }
});

test('A* is a fourth pane with its priority queue on show', async () => {
  const page = await open('panels=editor&step=1');
  await page.getByRole('switch', { name: 'A*' }).click();
  await button(page, 'Explain A*').click();
  assert.deepEqual((await texts(page, '.list li')).slice(0, 3), [
    'best',
    '(2, 1) 1+3=4new',
    '(1, 2) 1+3=4new',
  ]);
});

test('the shortest paths are counted and overlaid', async () => {
  const page = await open('to=5,1&panels=cost');
  const plain = await pictures(page);
  await page.getByRole('switch', { name: 'All shortest paths' }).click();
  assert.deepEqual(await texts(page, '.total'), ['28 shortest paths']);
  assert.notDeepEqual(await pictures(page), plain);
});

test('a menu goes back to what is on screen when its choice is refused', async () => {
  const page = await open('to=20,20&panels=editor');
  const menu = page.getByLabel('Board', { exact: true });
  await menu.selectOption('8x8');
  assert.match((await texts(page, '[role=alert]'))[0], /8×8 board/);
  assert.equal(await menu.inputValue(), 'infinite');
});

test('a box drops what was typed in it, even when the problem stays the same', async () => {
  const page = await open('panels=editor');
  const shown = async (name) => {
    await read(page);
    return page.getByRole('textbox', { name }).inputValue();
  };
  const start = await shown('Start');
  await type(page, 'Start', '[0; 0]');
  assert.equal(await shown('Start'), start);

  await type(page, 'Blocked', 'a wall');
  assert.equal(await shown('Blocked'), 'a wall');
  await button(page, 'Clear').click();
  assert.equal(await shown('Blocked'), '');
});

test('a box with thousands of squares has them all once it is used', async () => {
  const page = await open('panels=editor&algorithms=bfs');
  const walls = Array.from({ length: 3000 }, (_, i) => [10 + (i % 60), Math.floor(i / 60)]);
  await set(page, { blocked: walls });
  const box = page.getByRole('textbox', { name: 'Blocked' });
  await box.click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(' 3,3');
  await page.keyboard.press('Enter');
  assert.equal(await read(page, (el) => el.blocked.length), 3001);
});
