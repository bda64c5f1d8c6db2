// Printing, tested by reading the PDF with Poppler's tools.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { which } from '../../scripts/shell.ts';
import { host, read, root, script, visit } from './support.js';

const skip = !process.env.KNIGHT_MOVES_FULL && !which('pdftoppm') && 'Poppler is not installed';
const DARK = { colorScheme: 'dark' };

const poppler = (tool, pdf, ...args) =>
  execFileSync(tool, args, { input: pdf, maxBuffer: 2 ** 28 });

/** Boards are made cyan, so that they can be found on paper. */
const CYAN = 'knight-moves { --knight-light-square: cyan }';

/** For each page: the width in inches of each band of boards, its share of dark, and its amber. */
function pagesOf(pdf) {
  const dpi = 50;
  let rest = poppler('pdftoppm', pdf, '-r', dpi, '-');
  const pages = [];
  while (rest.length) {
    const [header, width, height] = /^P6\n(\d+) (\d+)\n255\n/.exec(rest.toString('latin1', 0, 30));
    const pixels = rest.subarray(header.length, header.length + 3 * width * height);
    rest = rest.subarray(header.length + pixels.length);
    const page = { bands: [], dark: 0, amber: 0 };
    for (let y = 0, lastBoardRow = -2; y < height; y++) {
      const xs = [];
      for (let x = 0, i = 3 * width * y; x < width; x++, i += 3) {
        const [red, green, blue] = pixels.subarray(i, i + 3);
        if (red < 40 && green > 230 && blue > 230) xs.push(x);
        page.dark += (red < 70 && blue < 90) / (width * height);
        page.amber += red > 240 && Math.abs(green - 178) < 15 && blue < 80;
      }
      if (!xs.length) continue;
      if (y - lastBoardRow > 6 || !page.bands.length) page.bands.push(0);
      page.bands.push(Math.max(page.bands.pop(), (xs.at(-1) - xs[0]) / dpi));
      lastBoardRow = y;
    }
    pages.push(page);
  }
  return pages;
}

test('every figure of the lesson prints whole and light, without being scrolled to', {
  skip,
}, async () => {
  const page = await visit(`${root}/dist/lesson.html`, DARK);
  await page.addStyleTag({ content: CYAN });
  const pdf = await page.pdf({ format: 'A4' });
  const rows = await page
    .locator('section > knight-moves:not([hide*=board]), .pair:has(> knight-moves)')
    .count();
  // A board that was split would make a band on both its pages.
  const pages = pagesOf(pdf);
  const bands = pages.flatMap(({ bands }) => bands);
  assert.equal(bands.length, rows);
  assert.ok(
    bands.every((inches) => inches > 4 && inches < 8.2),
    `${bands}`,
  );
  assert.ok(pages.every(({ dark }) => dark < 0.03));
  const text = poppler('pdftotext', pdf, '-', '-').toString();
  assert.match(text, /its eight neighbours join the queue[\s\S]*Recursion tree/);
  assert.doesNotMatch(text, /Show me|There is no route|Full key|Explain/);
});

test("the key keeps its colours, and the screen's view comes back afterwards", {
  skip,
}, async () => {
  const page = await visit(`${root}/dist/?hide=board&step=9`, DARK);
  await read(page);
  assert.ok(pagesOf(await page.pdf())[0].amber > 10);
  assert.equal(await page.getByRole('slider').inputValue(), '9');
});

test("reveal.js's print view has every slide's figure", { skip }, async () => {
  const page = await visit(`${root}/examples/reveal.html?print-pdf`);
  await page.addStyleTag({ content: CYAN });
  await page.locator('.pdf-page').first().waitFor();
  const pages = pagesOf(await page.pdf({ preferCSSPageSize: true }));
  assert.deepEqual(
    pages.map(({ bands }) => bands.length),
    [0, 1, 1, 1, 1, 0, 0],
  );
});

test('the page prints its question and a whole listing', { skip }, async () => {
  const page = await visit(`${root}/dist/?to=7,2&spotlight=bfs&language=python&step=3`);
  await read(page);
  const text = poppler('pdftotext', await page.pdf({ format: 'A4' }), '-', '-').toString();
  assert.match(
    text,
    /How few moves take a knight to \(7, 2\)\?[\s\S]*while queue:[\s\S]*return -1/,
  );
});

test('a frame with four searches prints them all', { skip }, async () => {
  const src = `${root}/dist/?algorithms=bfs,bidirectional,dfs,astar&step=end&embed`;
  const page = await host(`<iframe src="${src}" width="100%" height="640"></iframe>`);
  await read(page.frameLocator('iframe'));
  const text = poppler('pdftotext', await page.pdf({ format: 'A4' }), '-', '-').toString();
  assert.equal(text.match(/4 moves(?!\.)/g).length, 4, text);
});

test('from a dark host, a loop that has not played prints its end, with its caption in ink', {
  skip,
}, async () => {
  const page =
    await host(`${script}<style>:root { color-scheme: dark } p, b { color: #eee } knight-moves { margin-top: 3000px; --knight-font-size: 40px }</style>
    <knight-moves to="5,5" algorithms="bfs" panels="narration" hide="board title counts" autoplay loop locked controls="false">
      <p data-step="0">Nothing yet.</p><p data-step="end"><b>The end of it.</b></p>
    </knight-moves>`);
  await page.waitForFunction(() => customElements.get('knight-moves'));
  const pdf = await page.pdf();
  assert.equal(poppler('pdftotext', pdf, '-', '-').toString().trim(), 'The end of it.');
  assert.ok(pagesOf(pdf).some(({ dark }) => dark > 0));
});
