// Printing, tested by reading the PDF with Poppler's tools.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { which } from '../../scripts/shell.ts';
import { read, root, visit } from './support.js';

const skip = !process.env.KNIGHT_MOVES_FULL && !which('pdfimages') && 'Poppler is not installed';
const DARK = { colorScheme: 'dark' };

const poppler = (tool, pdf, ...args) =>
  execFileSync(tool, args, { input: pdf, maxBuffer: 2 ** 28 });

/** Each picture's page, and its width on paper in inches. */
function picturesIn(pdf) {
  const rows = poppler('pdfimages', pdf, '-list', '-')
    .toString()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
  return rows
    .filter((row) => row[2] === 'image')
    .map((row) => ({ page: Number(row[0]), inches: row[3] / row[12] }));
}

/** How many pixels of a page are dark, and how many are in the frontier's amber. */
function coloursOf(pdf, page) {
  const file = poppler('pdftoppm', pdf, '-f', page, '-l', page, '-r', '50', '-');
  const pixels = file.subarray(file.indexOf('255\n') + 4);
  let [dark, amber] = [0, 0];
  for (let i = 0; i < pixels.length; i += 3) {
    dark += pixels[i] < 70 && pixels[i + 2] < 90;
    amber += pixels[i] > 240 && Math.abs(pixels[i + 1] - 178) < 15 && pixels[i + 2] < 80;
  }
  return { darkShare: (3 * dark) / pixels.length, amber };
}

test('every figure of the lesson prints whole and light, without being scrolled to', {
  skip,
}, async () => {
  const page = await visit(`${root}/dist/lesson.html`, DARK);
  const pdf = await page.pdf({ format: 'A4' });
  const boards = await page.evaluate(() =>
    [...document.querySelectorAll('knight-moves')].reduce(
      (sum, el) => sum + (el.hide.includes('board') ? 0 : el.algorithms.length),
      0,
    ),
  );
  // A board that was split would be listed on both its pages.
  const pictures = picturesIn(pdf);
  assert.equal(pictures.length, boards);
  assert.ok(
    pictures.every(({ inches }) => inches > 2 && inches < 8.3),
    JSON.stringify(pictures),
  );
  for (const number of new Set(pictures.map(({ page }) => page))) {
    assert.ok(coloursOf(pdf, number).darkShare < 0.03, `page ${number}`);
  }
  const text = poppler('pdftotext', pdf, '-', '-').toString();
  assert.match(text, /its eight neighbours join the queue[\s\S]*Recursion tree/);
  assert.doesNotMatch(text, /Show me|There is no route|Full key|Explain/);
});

test("the key keeps its colours, and the screen's view comes back afterwards", {
  skip,
}, async () => {
  const page = await visit(`${root}/dist/?hide=board&step=9`, DARK);
  await read(page);
  assert.ok(coloursOf(await page.pdf(), 1).amber > 10);
  assert.equal(await page.getByRole('slider').inputValue(), '9');
});

test("reveal.js's print view has every slide's figure", { skip }, async () => {
  const page = await visit(`${root}/examples/reveal.html?print-pdf`);
  await page.locator('.pdf-page').first().waitFor();
  const pdf = await page.pdf({ preferCSSPageSize: true });
  assert.deepEqual(
    picturesIn(pdf).map(({ page }) => page),
    [2, 3, 3, 4, 5, 5, 5],
  );
});
