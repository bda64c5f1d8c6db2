// The pages as one site: their header, and the path from the lesson to Your code.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, clickSquare, read, root, visit } from './support.js';

const PAGES = ['index.html', 'lesson.html', 'lesson-2.html', 'code.html'];

test('every page has the same header, background and type', async () => {
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 375, height: 667 },
  ]) {
    const looks = [];
    for (const name of PAGES) {
      const page = await visit(`${root}/dist/${name}?lang=es`, { viewport });
      const look = await page.locator('#site').evaluate((header) => {
        const { backgroundColor, fontFamily } = getComputedStyle(document.documentElement);
        const links = [...header.querySelectorAll('a')].map((link) => {
          const { x, y } = link.getBoundingClientRect();
          return [link.textContent, x, y];
        });
        return { backgroundColor, fontFamily, links, isCut: header.scrollWidth > innerWidth };
      });
      looks.push(look);
    }
    assert.deepEqual([looks[0].links.length, looks[0].isCut], [3, false]);
    for (const look of looks) assert.deepEqual(look, looks[0]);
  }
});

test("the lesson's code is in the reader's language, which the other pages remember", async () => {
  const page = await visit(`${root}/dist/lesson.html`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const listings = page.locator('knight-moves[panels=code]');
  await listings.first().scrollIntoViewIfNeeded();
  await listings.first().getByRole('combobox').first().selectOption('java');
  await listings.last().scrollIntoViewIfNeeded();
  await listings.last().getByText('class Solution {').waitFor();
  await button(listings.last(), 'Copy code').click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /int minKnightMoves\(/);

  await page.getByRole('link', { name: 'Searches' }).click();
  await page.waitForURL(/index/);
  assert.equal(await read(page, (el) => el.language), 'java');
  await button(page, 'Explain BFS').click();
  await page.getByRole('combobox', { name: 'Language', exact: true }).selectOption('rust');
  await read(page);
  await page.getByRole('link', { name: 'Lesson' }).click();
  await page.waitForURL(/lesson/);
  assert.deepEqual(await listings.evaluateAll((all) => all.map((el) => el.language)), [
    'rust',
    'rust',
    'rust',
  ]);
});

test('the link to a maze of your own opens ready to draw', async () => {
  const page = await visit(`${root}/dist/lesson-2.html`);
  await page.getByRole('link', { name: 'maze of your own' }).click();
  await page.waitForURL(/index/);
  await clickSquare(page, [5, 5]);
  assert.deepEqual(await read(page, (el) => [el.to, el.blocked]), [[10, 4], [[5, 5]]]);
});
