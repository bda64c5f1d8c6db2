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

test('a text with two readings changes nothing until one is chosen on the card', async () => {
  const page = await open('', CLIPBOARD);
  await paste(page, 'Target', '6\n1 1\n2 3');
  await page.getByRole('radio', { name: 'from 1' }).click();
  assert.deepEqual((await problem(page)).to, [5, 5]);
  await button(page, 'Use this').click();
  assert.deepEqual(await problem(page), {
    board: [6, 6],
    from: [0, 0],
    to: [1, 2],
    blocked: [],
    moves: 1,
  });
});

test('prose is shown back, and one click changes a role', async () => {
  const page = await open('', CLIPBOARD);
  const text = '8x8 board with <b>obstacles</b> at c3 and d4. How many moves to g2?';
  await paste(page, 'Target', text);
  await page.getByRole('radiogroup', { name: 'd4' }).getByRole('radio', { name: 'Start' }).click();
  await page.getByRole('dialog').getByText('8×8, d4 to g2, 1 blocked').waitFor();
  assert.deepEqual(await texts(page, '.proposal .text'), [text]);
  assert.deepEqual((await problem(page)).to, [5, 5]);
  await button(page, 'Use this').click();
  assert.deepEqual(await problem(page), {
    board: [8, 8],
    from: [3, 3],
    to: [6, 1],
    blocked: [[2, 2]],
    moves: 3,
  });
});

test('the card takes the keyboard in a host page, and Esc leaves all as it was', async () => {
  const page = await host(`${script}<knight-moves style="height: 24em"></knight-moves>`, CLIPBOARD);
  const card = page.getByRole('dialog');
  await paste(page, 'Target', 'A  #\n ## \n   B');
  await card.and(page.locator(':focus')).waitFor();
  await page.keyboard.press('Escape');
  await card.waitFor({ state: 'detached' });
  assert.equal((await problem(page)).board, null);
  await page.getByRole('textbox', { name: 'Target' }).and(page.locator(':focus')).waitFor();

  await paste(page, 'Target', 'A  #\n ## \n   B');
  await card.and(page.locator(':focus')).waitFor();
  await card.getByRole('radio', { name: 'Walker' }).focus();
  await page.keyboard.press('ArrowLeft');
  await card.getByRole('radio', { name: 'Knight', checked: true }).waitFor();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  assert.deepEqual([await read(page, (el) => el.leaper), (await problem(page)).moves], [[0, 1], 5]);
});

test('numbered questions are taken one by one with Enter', async () => {
  const page = await open('', CLIPBOARD);
  const take = async (to) => {
    await page.getByRole('dialog').and(page.locator(':focus')).waitFor();
    await page.keyboard.press('Enter');
    assert.deepEqual((await problem(page)).to, to);
  };
  await paste(page, 'Target', 'Q1. (7,-7)\nQ2. (-1,1)');
  await take([7, -7]);
  await button(page, 'Question 2').press('Enter');
  await take([-1, 1]);
});

test('the Blocked box takes its own text after the board has shrunk', async () => {
  const page = await open('board=6x6&to=f6&blocked=c3+h8&algorithms=bfs&panels=editor');
  const text = await page.getByRole('textbox', { name: 'Blocked' }).inputValue();
  await type(page, 'Blocked', `${text} d4`);
  assert.deepEqual(
    [(await problem(page)).blocked.length, await texts(page, '[role=alert]')],
    [3, []],
  );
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

test('a large maze stays out of the query, and comes back after a reload', async () => {
  const rows = Array.from({ length: 141 }, (_, y) =>
    y % 2 ? (y % 4 === 1 ? `${'#'.repeat(140)}.` : `.${'#'.repeat(140)}`) : '.'.repeat(141),
  );
  const maze = `S${rows.join('\n').slice(1, -1)}T`;
  const page = await open('leaper=walker&algorithms=bfs', CLIPBOARD);
  await paste(page, 'Target', maze);
  const before = await problem(page);
  assert.deepEqual([before.blocked.length, before.moves], [9800, 10_080]);
  await page.waitForURL(/#blocked=/);
  assert.ok(new URL(page.url()).search.length < 200);
  await page.reload();
  assert.deepEqual(await problem(page), before);

  await page.goto(page.url().slice(0, -20));
  await page.getByRole('alert').getByText('cut short').waitFor();
});

test('Ctrl + Z takes back changes of the problem, and typing while there is any', async () => {
  const page = await open('board=8x8&to=h8&blocked=c3&panels=editor');
  await button(page, 'Clear').click();
  await type(page, 'Target', 'e5');
  await page.getByRole('textbox', { name: 'Size' }).pressSequentially('9');
  await page.keyboard.press('ControlOrMeta+z');
  assert.deepEqual((await problem(page)).to, [4, 4]);
  await page.keyboard.press('Escape');
  for (const blocked of [[], [[2, 2]]]) {
    await page.keyboard.press('ControlOrMeta+z');
    const now = await problem(page);
    assert.deepEqual([now.to, now.blocked], [[7, 7], blocked]);
  }
});

test('a click lands where it was aimed, even if it sends a typed target first', async () => {
  const page = await open();
  const point = await pointOf(page, [3, 3]);
  await page.getByRole('textbox', { name: 'Target' }).fill('40,40');
  await page.mouse.click(...point, { delay: 200 });
  assert.deepEqual((await problem(page)).to, [3, 3]);
});

test('Space plays after Enter, and Tab out of a menu closes it', async () => {
  const page = await open('', { reducedMotion: 'reduce' });
  await type(page, 'Target', '9,9');
  await page.locator('.app:focus').waitFor();
  await page.keyboard.press('Space');
  await button(page, 'Pause').waitFor();
  await button(page, 'Practise').press('Enter');
  await page.locator('.sheet').waitFor();
  for (let press = 0; press < 3; press++) await page.keyboard.press('Tab');
  await page.locator('.sheet').waitFor({ state: 'detached' });
});
