// Problems pasted into the page's boxes. The grammar itself is tested in Rust.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  host,
  open,
  pictures,
  pointOf,
  read,
  script,
  texts,
  type,
} from './support.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const problem = (page) =>
  read(page, ({ board, from, to, blocked, results }) => ({
    board,
    from,
    to,
    blocked: blocked.sort(),
    moves: results.bfs.moves,
  }));

async function paste(page, name, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByRole('textbox', { name }).click();
  for (const key of ['ControlOrMeta+a', 'ControlOrMeta+v', 'Enter']) await page.keyboard.press(key);
}

test('a pasted map keeps its lines, is summed up, and can be undone', async () => {
  const page = await open('to=7,2&step=9', CLIPBOARD);
  const before = await pictures(page);
  await paste(page, 'Target', 'K..#\r\n....\r\n.#.T\r\n');
  assert.deepEqual(await problem(page), {
    board: [4, 3],
    from: [0, 2],
    to: [3, 0],
    blocked: [
      [1, 0],
      [3, 2],
    ],
    moves: 7,
  });
  assert.match((await texts(page, '.notice p'))[0], /4×3, a3 to d1, 2 blocked/);
  await button(page, 'Undo').click();
  await page.mouse.move(0, 0);
  assert.deepEqual([await pictures(page), await texts(page, '.notice')], [before, []]);
});

test('two readings are offered, and nothing changes until one is pressed', async () => {
  const page = await open('', CLIPBOARD);
  await paste(page, 'Target', '6\n1 1\n2 3');
  const readings = page.getByRole('alert').getByRole('button');
  assert.deepEqual([(await problem(page)).to, await readings.count()], [[5, 5], 2]);
  await readings.last().click();
  assert.deepEqual(await problem(page), {
    board: [6, 6],
    from: [0, 0],
    to: [1, 2],
    blocked: [],
    moves: 1,
  });
});

test('chess names mean a chessboard when typed, and not in a link', async () => {
  const page = await open('to=a1+b2');
  assert.equal((await problem(page)).moves, 2);
  await type(page, 'Target', 'a1 b2');
  assert.equal((await problem(page)).moves, 4);
  assert.match((await texts(page, '.notice p'))[0], /8×8/);
});

test('an embedded element reads a paste as the page does', async () => {
  const page = await host(`${script}<knight-moves></knight-moves>`, CLIPBOARD);
  await paste(page, 'Target', 'K..#\n....\n.#.T');
  assert.deepEqual([(await problem(page)).board, (await problem(page)).moves], [[4, 3], 7]);
  assert.match((await texts(page, '.notice p'))[0], /4×3, a3 to d1, 2 blocked/);
});

test('a wall is drawn by one move of the mouse, and stops at the edge', async () => {
  const page = await open('board=8x8&to=h8&algorithms=bfs&panels=editor');
  await button(page, 'Block').click();
  const [x, y] = await pointOf(page, [5, 2]);
  const box = await board(page).boundingBox();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width - 2, y);
  await page.mouse.up();
  assert.deepEqual((await problem(page)).blocked, [
    [5, 2],
    [6, 2],
    [7, 2],
  ]);
});

test('a person is spared the names of options, and a program is not', async () => {
  const page = await open('board=8x8&to=h8&algorithms=bfs&panels=editor');
  await read(page, (el) =>
    el.addEventListener('knight-error', ({ detail }) => Object.assign(window, detail)),
  );
  await type(page, 'Blocked', 'h8');
  assert.match(
    (await texts(page, '[role=alert]'))[0],
    /^h8 is the target, so it cannot be blocked/,
  );
  assert.match(await page.evaluate(() => window.message), /^(to|blocked): /);
  await page.getByRole('switch', { name: 'BFS', exact: true }).click();
  assert.deepEqual(await texts(page, '[role=alert]'), ['Keep at least one search switched on.']);

  const far = await open('to=60,60&panels=cost');
  await far.getByRole('switch', { name: 'Memo' }).click();
  assert.doesNotMatch((await texts(far, '[role=alert]'))[0], /memo:|false/);
});
