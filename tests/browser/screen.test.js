// The first screen, and the element in any box.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  clickSquare,
  colourOf,
  eventually,
  frames,
  host,
  more,
  open,
  pictures,
  pointOf,
  read,
  ringOf,
  root,
  script,
  set,
  texts,
  type,
  until,
  visit,
} from './support.js';

const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const focused = (page) =>
  read(
    page,
    (el) =>
      el.shadowRoot.activeElement?.ariaLabel ?? el.shadowRoot.activeElement?.textContent.trim(),
  );
const clock = (page) => read(page, (el) => [el.step, el.playing]);

test('it opens playing, or finished under reduced motion, and a link opens paused', async () => {
  assert.equal((await clock(await visit(`${root}/dist/?utm_source=x`)))[1], true);
  assert.deepEqual(await clock(await visit(`${root}/dist/`, { reducedMotion: 'reduce' })), [
    61,
    false,
  ]);
  assert.deepEqual(await clock(await open('to=5,5&step=7')), [7, false]);
});

test('it has few controls, a short key, and boards on half the screen', async () => {
  const page = await open();
  const controls = page.locator(':is(a, button, input, select, textarea, summary):visible');
  assert.ok((await controls.count()) <= 18);
  assert.deepEqual(await texts(page, '[part=legend] li'), [
    'waiting',
    'now',
    'done',
    'from the target',
  ]);
  const boxes = await Promise.all([0, 1, 2].map((pane) => board(page, pane).boundingBox()));
  assert.ok(boxes.reduce((sum, { width, height }) => sum + width * height, 0) >= (1280 * 720) / 2);
  await button(page, 'Full key').click();
  assert.ok((await texts(page, '.sheet li')).length > 10);
  await page.keyboard.press('Escape');
  assert.deepEqual([await texts(page, '.sheet'), await focused(page)], [[], 'Full key']);
});

test('bars share a scale, the timeline marks each end, and the verdict moves nothing', async () => {
  const page = await open('to=9,6&step=62');
  const before = await board(page).boundingBox();
  const measure = (selector, side) =>
    page
      .locator(selector)
      .evaluateAll((all, side) => all.map((node) => node.getBoundingClientRect()[side]), side);
  const bars = await measure('.bar i', 'width');
  assert.deepEqual(
    bars.map((width) => Math.round((62 * width) / bars[0])),
    [62, 19, 39],
  );
  const [first, second, third] = await measure('.finish', 'x');
  assert.equal(Math.round(19 + (78 * (second - first)) / (third - first)), 58);
  assert.deepEqual(await texts(page, '.verdict'), []);
  await set(page, { step: 'end' });
  assert.equal((await texts(page, '.verdict')).length, 1);
  assert.deepEqual(await board(page).boundingBox(), before);
});

test('dragging the ring or the start redraws the finished searches under the hand', async () => {
  for (const [end, from, to, moves] of [
    ['to', [5, 5], [2, 1], 1],
    ['from', [0, 0], [1, 3], 2],
  ]) {
    const page = await open();
    const [here, there] = [await pointOf(page, from), await pointOf(page, to)];
    await page.mouse.move(...here);
    await page.mouse.down();
    await page.mouse.move(...there, { steps: 5 });
    const seen = await read(
      page,
      (el, end) => [el[end], el.results.bfs.moves, el.step === el.steps],
      end,
    );
    assert.deepEqual(seen, [to, moves, true]);
    await page.mouse.up();
    assert.deepEqual(await read(page, (el, end) => el[end], end), to);
  }
});

test('the search is drawn toward the real target, and a hover shows a route', async () => {
  const page = await open('to=-8,-1&step=end');
  assert.equal(await colourOf(page, [-1, -2]), 'done');
  assert.equal(await colourOf(page, [-9, -3], 1), 'backDone');
  const stop = await pointOf(page, [-1, -2]);
  const darkAtStop = () =>
    board(page).evaluate((canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      const { data } = canvas.getContext('2d').getImageData(x - box.x - 2, y - box.y - 2, 5, 5);
      return data.filter((value, i) => i % 4 === 0 && value < 60).length;
    }, stop);
  const plain = await darkAtStop();
  await page.mouse.move(...(await pointOf(page, [-2, -4])));
  await read(page);
  assert.ok((await darkAtStop()) > plain + 10);
});

test('a phone shows the whole race, and a tap enlarges a small board', async () => {
  const page = await open('step=30', PHONE);
  assert.equal(await page.locator('canvas[part=board]:visible').count(), 4);
  const before = await pictures(page);
  await page.getByTitle('Enlarge DFS + memo').tap();
  assert.deepEqual(await texts(page, '[part=title]'), ['DFS + memo']);
  await button(page, 'Step forward').tap();
  assert.notEqual((await pictures(page))[0], before[0]);
  await button(page, 'Explain DFS + memo').tap();
  await read(page);
  for (const part of [board(page), page.locator('[part=structure]')]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y > 0 && y + height < 667 && height > 140);
  }
});

/** What sticks out of the element, lies over a board, or leaves a board too small to use. */
function misfits(el) {
  const whole = el.getBoundingClientRect();
  const boxesOf = (selector) =>
    [...el.shadowRoot.querySelectorAll(selector)].map((node) => [
      node,
      node.getBoundingClientRect(),
    ]);
  const parts = boxesOf(
    '.toolbar > *, .brief > *, .transport > *, .heading:not(.panel *), .counts, .narration, .panel, .tabs',
  );
  const boards = boxesOf('canvas').filter(([node]) => node.checkVisibility());
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return [
    ...[...parts, ...boards].filter(
      ([, box]) => box.bottom > whole.bottom + 1 || box.right > whole.right + 1,
    ),
    ...parts.filter(([, box]) => boards.some(([, board]) => overlap(box, board))),
    ...boards.filter(
      ([node, box]) => Math.min(box.width, box.height) < ('small' in node.dataset ? 30 : 90),
    ),
  ].map(
    ([node, box]) =>
      `${node.className || node.localName} ${Math.round(box.width)}×${Math.round(box.height)}`,
  );
}

test('it fits any box that it is given', async () => {
  const page = await host(`${script}<knight-moves to="9,6" step="14"></knight-moves>`, {
    viewport: { width: 2000, height: 1200 },
  });
  const found = [];
  const views = [
    ...['bfs', 'bfs dfs', 'bfs bidirectional dfs', 'bfs bidirectional dfs astar'].map(
      (algorithms) => ({ algorithms }),
    ),
    { spotlight: 'bfs' },
    { spotlight: 'dfs' },
    { panels: 'narration legend editor' },
    { mode: 'predict' },
  ];
  for (const [width, height] of [
    [320, 480],
    [375, 667],
    [667, 375],
    [600, 640],
    [768, 1024],
    [960, 540],
    [1280, 640],
    [1920, 1080],
  ]) {
    for (const font of [14, 28]) {
      for (const view of views) {
        const style = `width: ${width}px; height: ${height}px; --knight-font-size: ${font}px`;
        await set(page, {
          algorithms: null,
          spotlight: null,
          panels: null,
          mode: null,
          ...view,
          style,
        });
        for (const misfit of await read(page, misfits))
          found.push(`${width}×${height}, ${font}px, ${Object.values(view)}: ${misfit}`);
      }
    }
  }
  assert.deepEqual(found, []);
});

test('an embedded page fits its frame, and its panels stay put as they fill', async () => {
  const page = await open('embed&to=12,5&spotlight=bfs', {
    viewport: { width: 1000, height: 640 },
  });
  const places = () =>
    page
      .locator('.panel, canvas')
      .evaluateAll((all) => all.map((node) => node.getBoundingClientRect().toJSON()));
  const before = await places();
  await set(page, { step: 90 });
  assert.deepEqual(await places(), before);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 640);
});

test('a double click is one choice, and an axis number is none', async () => {
  const page = await open('speed=1');
  const [x, y] = await pointOf(page, [8, 8]);
  // The clicks carry their own times, so a busy machine does not part them.
  const [tools, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const timestamp of [start, start + 0.2]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await tools.send('Input.dispatchMouseEvent', { type, x, y, timestamp, button: 'left' });
    }
    await frames(page, 3);
  }
  assert.deepEqual(await read(page, (el) => el.to), [8, 8]);
  const box = await board(page).boundingBox();
  await page.mouse.click(box.x + 8, y);
  await page.mouse.click(x, box.y + box.height - 8);
  assert.deepEqual(await read(page, (el) => el.to), [8, 8]);
});

test('looking at a search that has ended does not rewind the race', async () => {
  const page = await open('to=7,6&step=70');
  await button(page, 'Play').click();
  await button(page, 'Explain Bidirectional BFS').click();
  await until(page, (el) => !el.playing);
  for (const key of ['ArrowRight', 'End', 'ArrowUp']) await page.keyboard.press(key);
  await button(page, 'Close details').click();
  assert.ok((await clock(page))[0] >= 70);
});

test('a switch keeps the step, the end and play, and the name follows the memo', async () => {
  const page = await open('to=7,6&step=20&panels=cost&speed=0.01&autoplay');
  await page.getByRole('switch', { name: 'Memo' }).click();
  assert.deepEqual(
    [await clock(page), (await texts(page, '[part=title]'))[2]],
    [[20, true], 'DFS, no memo'],
  );
  await page.keyboard.press('End');
  await page.getByRole('switch', { name: 'Window' }).click();
  assert.ok(await read(page, (el) => el.step === el.steps && el.steps > 150));
});

test('the focus goes to what opened, and comes back', async () => {
  for (const options of [{}, PHONE]) {
    const page = await open('to=12,0&step=60', options);
    await button(page, 'Explain BFS').press('Enter');
    assert.equal(await focused(page), 'Close details');
    await page.locator('.gap').press('Enter');
    assert.match(await focused(page), /^\(-?\d+, -?\d+\)/);
    await button(page, 'show fewer').press('Enter');
    assert.match(await focused(page), /^\d+ more$/);
    await button(page, 'Close details').press('Enter');
    assert.equal(await focused(page), 'Explain BFS');
    await page.keyboard.press('ArrowRight');
    assert.equal((await clock(page))[0], 61);
  }
});

test('every key works before anything has the focus', async () => {
  const page = await open('speed=0.01');
  for (const [key, expected] of Object.entries({
    ArrowUp: [1, false],
    n: [2, false],
    Space: [2, true],
    End: [61, false],
  })) {
    await page.keyboard.press(key);
    assert.deepEqual(await clock(page), expected, key);
  }
});

test('one notch of Ctrl + wheel zooms out a little', async () => {
  const page = await open();
  const side = async () => (await pointOf(page, [4, 4]))[0] - (await pointOf(page, [3, 4]))[0];
  const before = await side();
  await page.mouse.move(...(await ringOf(page)));
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 120);
  await frames(page, 3);
  const ratio = (await side()) / before;
  assert.ok(ratio > 0.5 && ratio < 0.9, `${ratio}`);
});

test('forced colours still mark the running line, and no other', async () => {
  const page = await open('spotlight=bfs&step=3', { forcedColors: 'active' });
  const outlined = await page
    .locator('.block')
    .evaluateAll((all) =>
      all
        .filter((block) => getComputedStyle(block).outlineStyle === 'solid')
        .map((block) => block.dataset.line),
    );
  assert.deepEqual(outlined, ['expand']);
});

test('the exercises and the inspector are one press away', async () => {
  const page = await open('step=end');
  await more(page, 'Inspect squares');
  await clickSquare(page, [3, 3]);
  assert.equal((await texts(page, '[part=inspector]')).length, 3);
  await button(page, 'Practise').click();
  await button(page, 'Solve it yourself').click();
  assert.equal(await read(page, (el) => el.mode), 'solve');
});

test('a far target that is typed gets the answer of the formula, and a link to it', async () => {
  const page = await open();
  await type(page, 'Target', '-1000000000, 7');
  assert.deepEqual(await texts(page, '[part=answer], [role=alert]'), ['500,000,001 moves']);
  assert.equal(await read(page, (el) => el.results.formula.path), null);
  await page.waitForURL(/to=-1000000000,7&step=5$/);
  await set(page, { window: false });
  assert.deepEqual(await texts(page, '[role=alert]'), []);
  await type(page, 'Target', '3 3');
  assert.equal((await texts(page, '[part=title]')).length, 3);
});

test('the map of distances follows the camera', async () => {
  const page = await open('algorithms=bfs&blocked=2,1');
  const isPlain = () =>
    board(page).evaluate((canvas) => {
      const [red, green, blue] = canvas
        .getContext('2d')
        .getImageData(canvas.width / 2 + 90, 30, 1, 1).data;
      return Math.min(red, green, blue) > 220;
    });
  assert.equal(await isPlain(), true);
  await more(page, 'Show all distances');
  for (let presses = 0; presses < 8; presses++) await page.keyboard.press('-');
  await read(page);
  assert.equal(await isPlain(), false);
});

test('a piece without a name has a whole question, and its legs in the editor', async () => {
  const page = await open('leaper=0,2&panels=editor');
  assert.deepEqual(await texts(page, '.question > span:not(.field)'), [
    'How few moves take a (0, 2)-leaper to',
    '?',
  ]);
  const [piece, legs] = [page.getByLabel('Piece'), page.getByRole('textbox', { name: 'Legs' })];
  assert.equal(await legs.inputValue(), '0,2');
  await piece.selectOption({ label: 'Camel' });
  await legs.waitFor({ state: 'detached' });
  await piece.selectOption({ label: 'Other…' });
  await type(page, 'Legs', '2 5');
  assert.deepEqual(await read(page, (el) => el.leaper), [2, 5]);
});

test('Explain opens a finished search at its first step, and closing it comes back', async () => {
  const page = await open('step=end');
  await button(page, 'Explain BFS').click();
  assert.deepEqual(await clock(page), [1, false]);
  await button(page, 'Close details').click();
  assert.deepEqual(await clock(page), [61, false]);
});

test('the focus goes into the comparison, and Space plays from the slider', async () => {
  const page = await open('algorithms=formula');
  await more(page, 'Compare the searches');
  assert.equal(await focused(page), 'Work of each search');
  await page.getByRole('slider').click();
  await page.keyboard.press('Space');
  assert.equal((await clock(page))[1], true);
});

/** Those of these parts that are cut short, or lie outside what scrolls around them. */
const cutOff = (page, selector) =>
  read(
    page,
    (el, selector) =>
      [...el.shadowRoot.querySelectorAll(selector)].flatMap((node) => {
        const bottom = (node.parentElement.closest('.scroll, .panel') ?? el).getBoundingClientRect()
          .bottom;
        const isCut =
          node.scrollWidth > node.clientWidth + 1 ||
          node.getBoundingClientRect().bottom > bottom + 1;
        return isCut ? node.textContent : [];
      }),
    selector,
  );

test('on a phone, the running call, the inspector and the editor are whole', async () => {
  const page = await open('to=-7,3&spotlight=dfs', PHONE);
  for (const step of [3, 8, 15, 22]) {
    await set(page, { step });
    await eventually(async () => !(await cutOff(page, '.tree .current')).length, `step ${step}`);
    const label = page.locator('.tree text').first();
    assert.ok(
      (await label.evaluate((text) => 12 * text.getScreenCTM().a)) >= 10,
      'a label can be read',
    );
  }
  await set(page, { spotlight: null, step: 'end', locked: true });
  await clickSquare(page, [-2, 1]);
  await page.getByRole('button', { name: /^Expanded at/ }).waitFor();
  assert.deepEqual(await cutOff(page, '.inspector button'), []);
  await set(page, { locked: false, panels: 'editor narration', leaper: '3,4' });
  await page.locator('.editor').evaluate((editor) => editor.scrollTo(0, editor.scrollHeight));
  assert.deepEqual(await cutOff(page, '.editor label:has([role=switch])'), []);
});
