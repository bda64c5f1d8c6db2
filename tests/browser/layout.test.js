// The layout as a rule: in every view, language and size, no text is clipped or overlaps, and no
// board is tiny.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TRANSLATIONS } from '../../scripts/bundle.ts';
import { board, clickSquare, frames, open, pointOf, read } from './support.js';

const SIZES = ['375x667', '667x375', '768x1024', '1024x768', '1280x720'];
const LEAST_BOARD = 100;

const WALLED = { board: '8x8', to: 'h8', blocked: 'c3 d4' };
const EDITOR = 'narration legend editor';
const SEARCHES = ['bfs', 'bidirectional', 'stack', 'greedy', 'astar', 'dijkstra'];
const VIEWS = {
  race: {},
  'far target': { to: '1000000,7' },
  'no route': { to: '1,0', leaper: 'camel' },
  walls: WALLED,
  costs: { ...WALLED, costs: 'c2:d3=9', algorithms: 'bfs dijkstra astar' },
  editor: { ...WALLED, panels: EDITOR, algorithms: 'bfs greedy astar' },
  inspector: { inspects: true },
  'editor and inspector': { panels: EDITOR, inspects: true },
  compare: { panels: 'narration legend cost' },
  'editor and compare': { panels: `${EDITOR} cost` },
  'four searches': { ...WALLED, algorithms: SEARCHES.slice(0, 4) },
  'six searches': { ...WALLED, algorithms: SEARCHES },
  'explain bfs': { spotlight: 'bfs' },
  'explain dfs': { spotlight: 'dfs' },
  'explain and inspector': { spotlight: 'bidirectional', inspects: true },
  predict: { mode: 'predict' },
  solve: { mode: 'solve' },
  card: {
    pastes: 'On a 12x12 board go from row 10, column 11 to row 6, column 5. Avoid (2,3)-(2,5).',
  },
};

/** Runs in the page. Text may scroll, but not in a pane's sentence, and only the route may be cut. */
function faultsOf({ shadowRoot: root }, leastBoard) {
  const faults = [];
  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.matches('details:not([open])')) continue;
    if (parent.closest('.unseen, [popovertarget], svg, textarea, option')) continue;
    const range = new Range();
    range.selectNode(text);
    const ink = range.getBoundingClientRect();
    let seen = [...range.getClientRects()];
    let [scrollsX, scrollsY] = [false, false];
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      scrollsX ||= overflowX === 'auto';
      scrollsY ||= overflowY === 'auto' && !box.matches('.narration');
      if (overflowX === 'visible' && !box.matches('.app, .main, .details')) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      // A line's box is a little taller than its letters.
      const isCut =
        (overflowX === 'auto' && ink.left < left - box.scrollLeft - 1) ||
        (!scrollsX && (ink.left < left - 1 || ink.right > right + 1)) ||
        (!scrollsY && (ink.top < top - 4 || ink.bottom > bottom + 4));
      if (isCut) faults.push(`${box.className} cuts "${text.data.trim()}"`);
      seen = seen.filter((line) => line.top >= top && line.bottom <= bottom && line.left < right);
    }
    // The card is meant to lie over the rest.
    const layer = parent.closest('.proposal');
    lines.push(...seen.map((line) => ({ ...line.toJSON(), layer, text: text.data.trim() })));
  }
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.layer === b.layer && across > 2 && down > 6)
        faults.push(`"${a.text}" is on "${b.text}"`);
    }
  }
  const boards = [...root.querySelectorAll('.pane canvas[part=board]')].map((canvas) =>
    canvas.getBoundingClientRect(),
  );
  const side = Math.min(...boards.flatMap(({ width, height }) => [width, height]));
  if (side < leastBoard) faults.push(`a board is ${Math.round(side)} px`);
  const heights = boards.map(({ height }) => height);
  if (Math.max(...heights) - Math.min(...heights) > 1) faults.push('boards are out of line');
  return faults;
}

async function show(page, { inspects, pastes, ...options }) {
  await read(
    page,
    (el, options) => {
      for (const name of el.constructor.observedAttributes) el.removeAttribute(name);
      for (const [name, value] of Object.entries(options)) el.setAttribute(name, value);
    },
    { step: 'end', ...options, ...(inspects && { locked: '' }) },
  );
  if (pastes) {
    await read(page);
    await page.locator('textarea[name=to]').fill(pastes);
    await page.keyboard.press('Enter');
    await page.locator('.proposal').waitFor();
  }
  if (!inspects) return;
  await clickSquare(page, [2, 1]);
  await read(page, (el) => el.removeAttribute('locked'));
}

for (const lang of ['en', ...TRANSLATIONS]) {
  test(`every view fits every size in ${lang}`, async () => {
    const page = await open(`step=0&lang=${lang}`);
    const faults = [];
    for (const [name, view] of Object.entries(VIEWS)) {
      await page.setViewportSize({ width: 1280, height: 720 });
      await show(page, view);
      for (const size of SIZES) {
        const [width, height] = size.split('x').map(Number);
        await page.setViewportSize({ width, height });
        for (const step of view.mode || view.pastes ? [undefined] : [3, Number.MAX_SAFE_INTEGER]) {
          await read(page, (el, step) => step && Object.assign(el, { step }).ready, step);
          await frames(page, 2);
          const found = await read(page, faultsOf, LEAST_BOARD);
          faults.push(...found.map((fault) => `${name}, ${size}: ${fault}`));
        }
      }
      await page.keyboard.press('Escape');
    }
    assert.deepEqual([...new Set(faults)], []);
  });
}

test('four panes take the grid that makes their boards largest', async () => {
  const page = await open('algorithms=bfs,bidirectional,dfs,astar');
  const rowsAt = async (width, height) => {
    await page.setViewportSize({ width, height });
    await frames(page, 3);
    const boxes = await Promise.all([0, 1, 2, 3].map((pane) => board(page, pane).boundingBox()));
    return new Set(boxes.map(({ y }) => y)).size;
  };
  assert.deepEqual([await rowsAt(1280, 720), await rowsAt(1100, 1100)], [1, 2]);
});

test('a long route opens whole', async () => {
  const page = await open('to=200,200&step=end&algorithms=bfs');
  await page.getByTitle('Show the whole route').click();
  assert.match(await page.locator(':popover-open').innerText(), /\(0,\s0\) → .* → \(200,\s200\)$/);
});

test('the keyboard’s hint hides no square, and names the cursor’s', async () => {
  const page = await open('board=8x8&to=h8&step=0', { viewport: { width: 375, height: 667 } });
  await page.keyboard.press('Tab');
  await board(page).press('Enter');
  const [[, first], [, second]] = [await pointOf(page, [0, 0]), await pointOf(page, [0, 1])];
  const hint = page.locator('.keys');
  assert.ok((await hint.boundingBox()).y >= first + (first - second) / 2 - 1);
  assert.match(await hint.innerText(), /^h8 · Arrows/);
});

test('a box with several lines stays inside the editor', async () => {
  const page = await open('board=8x8&panels=editor');
  for (const size of SIZES) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    for (const name of ['Start', 'Blocked']) {
      const box = page.getByRole('textbox', { name });
      await box.fill('c3\n'.repeat(12));
      await frames(page, 2);
      const [inner, outer] = [await box.boundingBox(), await page.locator('.editor').boundingBox()];
      assert.ok(inner.height > 45, `${name}, ${size}: it shows several lines`);
      assert.ok(inner.y >= outer.y, `${name}, ${size}: top`);
      assert.ok(inner.y + inner.height <= outer.y + outer.height, `${name}, ${size}: bottom`);
      await box.press('Escape');
    }
  }
});

test('a count of thousands of digits leaves Compare its table', async () => {
  const page = await open('board=3x50000&to=0,49999&algorithms=bfs&paths=true&panels=cost');
  assert.ok((await page.locator('.total').innerText()).length > 4000);
  const [table, panel] = await Promise.all(
    ['.cost table', '.cost'].map((part) => page.locator(part).first().boundingBox()),
  );
  assert.ok(table.y + table.height <= panel.y + panel.height);
});
