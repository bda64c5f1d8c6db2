// Each panel against known steps, forward and backward.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  clickSquare,
  eventually,
  more,
  open,
  pictures,
  pointOf,
  read,
  set,
  texts,
  type,
} from './support.js';

const lineOf = (page) => read(page, (el) => el.shadowRoot.querySelector('.running').dataset.line);

async function bothWays(page, expectations, observe) {
  const steps = Object.keys(expectations).map(Number);
  for (const step of [...steps, ...steps.toReversed()]) {
    await set(page, { step });
    assert.deepEqual(await observe(), expectations[step], `step ${step}`);
  }
}

test('the queue shows its front and rear, what left and what entered', async () => {
  const page = await open();
  await button(page, 'Explain BFS').click();
  const observe = async () => [
    (await texts(page, '.list li')).slice(0, 2).join(' '),
    await texts(page, '.left .entry'),
    (await texts(page, '.fresh')).length,
    await lineOf(page),
  ];
  const expectations = {
    0: ['front (0, 0) 0', [], 0, 'init'],
    1: ['front (2, 1) 1new', ['(0, 0)'], 8, 'expand'],
    2: ['front (1, 2) 1', ['(2, 1)'], 7, 'expand'],
  };
  await bothWays(page, expectations, observe);
  await set(page, { step: 61 });
  assert.equal(await lineOf(page), 'found');
});

test('bidirectional search shows both frontiers, who goes next, and the meeting', async () => {
  const page = await open('spotlight=bidirectional');
  const expectations = {
    0: [
      'size 1',
      'size 1',
      "The start's side goes next: both frontiers hold 1, and a tie goes to the start.",
    ],
    1: ['size 8', 'size 1', "The target's side goes next: its frontier is smaller, 1 against 8."],
    3: ['size 14', 'size 8', "The start's side goes next: a turn is a whole level."],
  };
  await bothWays(page, expectations, () =>
    texts(page, '[part=structure] .note:not(.left, .tally)'),
  );
  await set(page, { step: 14 });
  assert.match((await texts(page, '[part=narration]'))[0], /meet at \(2, 4\).* 2 \+ 2 = 4 moves/);
  assert.equal((await texts(page, '.moves li b')).at(-1), 'meets the other side');
  assert.equal(await lineOf(page), 'meet');
});

test('the recursion shows its stack, memo, tree and values', async () => {
  const page = await open('spotlight=dfs');
  const observe = async () => [
    (await texts(page, '.list.frontier li .entry')).join(' '),
    (await texts(page, '.list.memo li .entry')).join(' '),
    (await texts(page, '.tree text:nth-of-type(even)')).join(' '),
    await lineOf(page),
    (await texts(page, 'var')).at(-1),
  ];
  const expectations = {
    4: ['f(5, 5) f(4, 3) f(2, 2)', '', '? ? ? base 3', 'base', '→ 3'],
    6: [
      'f(5, 5) f(4, 3)',
      'f(2, 2) 4new',
      '? ? = 4 base 3 base 3',
      'return',
      'first = 3, second = 3, moves = 4',
    ],
    15: [
      'f(5, 5)',
      'f(2, 2) 4 f(2, 1) 1 f(3, 1) 2 f(4, 3) 3',
      '? = 3 = 4 base 3 base 3 = 2 base 3 = 1 base 0 base 2 memo 3',
      'memo',
      '→ 3',
    ],
  };
  await bothWays(page, expectations, observe);
  await set(page, { step: 11 });
  await more(page, 'Next key moment');
  assert.match((await texts(page, '[part=narration]'))[0], /f\(4, 3\).* is a memo hit/);
});

test('the tried moves are walked one at a time within a step', async () => {
  const page = await open('spotlight=bfs&step=5');
  const verdicts = [
    'already seen',
    'already seen',
    'outside the window',
    'outside the window',
    'outside the window',
    'outside the window',
    'added',
    'already seen',
  ];
  assert.deepEqual(await texts(page, '.moves li b'), verdicts);
  const lines = { 'already seen': 'seen', 'outside the window': 'outside', added: 'add' };
  const stored = [];
  for (const verdict of verdicts) {
    await button(page, 'Next move').click();
    assert.equal(await lineOf(page), lines[verdict]);
    stored.push(Number((await texts(page, '.tally'))[0].match(/\d+/g)[1]));
  }
  assert.deepEqual(
    stored.map((count) => count - stored[0]),
    [0, 0, 0, 0, 0, 0, 1, 1],
  );
  await button(page, 'Previous move').click();
  assert.match(
    (await texts(page, '[part=narration]'))[0],
    /^The move \(1, -2\) from \(-2, 1\) lands on \(-1, -1\), which is new/,
  );
  assert.equal(await read(page, (el) => el.step), 5);
});

test('pointing at an entry lights its square, and the other way round, even deep in a list', async () => {
  const page = await open('spotlight=bfs&to=12,0&step=60');
  const plain = await pictures(page);
  await page.locator('.list li .entry').first().hover();
  assert.notDeepEqual(await pictures(page), plain);

  const [x, y] = await page.evaluate(
    async () =>
      (await KnightMoves.search({ algorithm: 'bfs', to: [12, 0] })).snapshot(60).frontier[20],
  );
  await page.mouse.move(...(await pointOf(page, [x, y])));
  assert.match((await texts(page, '.list .lit'))[0], new RegExp(`^\\(${x}, ${y}\\)`));
});

test('lists and trees stay short at (300, 0)', async () => {
  const page = await open('to=300,0&step=1500&panels=structure');
  assert.ok((await page.locator('.entry, .tree g').count()) < 130);
  const count = async () => {
    const queue = page.locator('.list').first();
    const gap = Number.parseInt(await queue.locator('.gap').textContent(), 10);
    return gap + (await queue.locator('li .entry:not(.gap)').count());
  };
  await eventually(async () => (await count()) === 152, 'the gap stands for all that is left out');
});

test('inspecting a square, by touch too, leaves the target alone', async () => {
  const page = await open('algorithms=bfs', { hasTouch: true });
  await more(page, 'Inspect squares');
  await page.touchscreen.tap(...(await pointOf(page, [3, 3])));
  assert.deepEqual(await texts(page, '.inspector p'), [
    'Distance 2 from the start; its parent is (2, 1).',
    'Route: (0, 0) → (2, 1) → (3, 3)',
  ]);
  for (const [name, step] of [
    ['Found at step 2', 2],
    ['Expanded at step 11', 11],
  ]) {
    await button(page, name).tap();
    assert.deepEqual(await read(page, (el) => [el.to, el.step]), [[5, 5], step]);
  }
  await clickSquare(page, [-4, 2]);
  assert.equal(
    (await texts(page, '.inspector p'))[0],
    'It is outside the window. Distance 2 from the start.',
  );
});

test('the switches show what the window and the memo save', async () => {
  const page = await open();
  await more(page, 'Compare the searches');
  assert.deepEqual(await texts(page, '.work'), ['61', '14', '11']);
  await page.getByRole('switch', { name: 'Window' }).click();
  await page.getByRole('switch', { name: 'Memo' }).click();
  assert.deepEqual(await texts(page, '.work'), ['112', '14', '19']);
  await type(page, 'Target', '60, 60');
  assert.match((await texts(page, '[role=alert]'))[0], /10\^13 calls/);
  assert.deepEqual(await texts(page, '.work'), ['112', '14', '19']);
});

test('the chart is measured by running the solvers', async () => {
  const page = await open();
  await more(page, 'Compare the searches');
  await page.locator('.uplot canvas').waitFor();
  const expected = await page.evaluate(
    async () => (await KnightMoves.search({ algorithm: 'dfs', to: [150, 150] })).expanded,
  );
  assert.equal((await texts(page, '.numbers td')).at(-1), expected.toLocaleString('en'));
});

test('full screen has large type and steps by clicker', async () => {
  const page = await open();
  await more(page, 'Full screen');
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press('PageDown');
  const size = await read(page, (el) =>
    Number.parseFloat(getComputedStyle(el.shadowRoot.querySelector('.narration')).fontSize),
  );
  assert.ok(size >= 15);
  assert.equal(await read(page, (el) => el.step), 1);
});

test('the controls span only the steps of a focused pane', async () => {
  const page = await open('step=40');
  const position = async () => (await texts(page, '.position'))[0];
  await button(page, 'Explain DFS + memo').click();
  assert.equal(await position(), 'step 1 of 16');
  await page.keyboard.press('End');
  await button(page, 'Step back').click();
  assert.equal(await position(), 'step 15 of 16');
  for (const key of ['PageDown', 'PageDown', 'ArrowUp', 'End']) await page.keyboard.press(key);
  await button(page, 'Close details').click();
  assert.equal(await position(), 'step 40 of 61');
});

test("a panel that waits for its turn is never left under another search's name", async () => {
  const page = await open('spotlight=bfs&panels=structure,code&step=3');
  const listings = await read(page, async (el) => {
    // Every pass is late, so it draws one part and no more.
    let now = performance.now();
    performance.now = () => {
      now += 100;
      return now;
    };
    const seen = new Set();
    const look = () => el.shadowRoot.querySelector('[data-algorithm=dfs] .code')?.textContent;
    const everything = { subtree: true, attributes: true, childList: true };
    new MutationObserver(() => seen.add(look())).observe(el.shadowRoot, everything);
    el.spotlight = 'dfs';
    await el.ready;
    return [...seen].filter(Boolean);
  });
  assert.equal(listings.length, 1);
  assert.match(listings[0], /memo/);
});

test('boards side by side are equally tall, whatever their panels hold', async () => {
  for (const query of [
    'panels=structure',
    'panels=structure&embed',
    'panels=structure,moves,code',
    'panels=code&blocked=2,1&algorithms=bfs,bidirectional,astar',
  ]) {
    const page = await open(query);
    const heights = await read(page, (el) =>
      [...el.shadowRoot.querySelectorAll('.pane .board')].map((board) => board.offsetHeight),
    );
    assert.deepEqual(heights, Array(3).fill(heights[0]), query);
  }
});

test('Copy code gives the whole program for this problem, and a deep one has a note', async () => {
  const page = await open('to=4089,0&algorithms=dfs&panels=code&language=python', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await button(page, 'Copy code').click();
  await button(page, 'Copied').waitFor();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^import sys\n.*class Solution.*\nprint\(Solution\(\)\.minKnightMoves\(4089, 0\)\)\n$/s,
  );
  assert.equal(await page.getByText("Python's limit").count(), 1);
});

test('the search tree is a tab beside the queue, and points both ways', async () => {
  const page = await open('board=8x8&to=d4&spotlight=bfs&step=2');
  await button(page, 'Tree').click();
  const node = (name) => page.locator(`[part=tree] .node:has(title:text-is("${name}"))`);
  await node('a1').waitFor();
  assert.equal(await page.locator('[part=tree] .node').count(), 8);
  await page.mouse.move(...(await pointOf(page, [4, 2])));
  await page.locator('.node.lit').waitFor();
  assert.deepEqual(await texts(page, '.node.lit title'), ['e3']);

  await node('b3').hover();
  const lit = () =>
    board(page).evaluate((canvas) =>
      JSON.stringify(canvas[Symbol.for('knight-moves.scene')].pointers),
    );
  await eventually(async () => (await lit()).includes('[1,2]'));
  await button(page, 'Data').click();
  await page.locator('[part=structure] .list').waitFor();
});

test('an exported picture has the tree', async () => {
  const page = await open('board=8x8&to=d4&algorithms=bfs&panels=tree&step=end');
  assert.match(await read(page, (el) => el.toSVG()), /Search tree.*>c2<.*>d4</s);
});

test('a long stack fills its panel, and its top and the tried move are in view', async () => {
  const isInView = (part) =>
    part.evaluate((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return node.contains(node.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    });
  for (const [width, height, least] of [
    [1280, 1000, 25],
    [320, 560, 16],
  ]) {
    const viewport = { width, height };
    const page = await open('to=30,20&algorithms=stack&spotlight=stack&step=200', { viewport });
    await eventually(async () => (await page.locator('.list li .entry').count()) >= least);
    await eventually(() => isInView(page.locator('.list li .fresh')));
  }
  const page = await open('spotlight=bfs&step=9', { viewport: { width: 320, height: 560 } });
  await button(page, 'Moves').click();
  await button(page, 'Previous move').click();
  await eventually(() => isInView(page.locator('.moves [aria-current=true]')));
});
