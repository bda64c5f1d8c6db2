// A figure in someone else's article or deck.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import {
  board,
  button,
  eventually,
  host,
  read,
  root,
  script,
  set,
  texts,
  visit,
} from './support.js';

const tag = (attributes = '', inside = '') =>
  `${script}<knight-moves ${attributes}>${inside}</knight-moves>`;

test("it follows the host's colour scheme, live, and the reader's where there is none", async () => {
  const page = await host(
    `<style>[data-mode=night] { color-scheme: dark } [data-mode=day] { color-scheme: only light }</style>${tag()}`,
  );
  await read(page);
  const becomes = (isDark) =>
    eventually(() =>
      board(page).evaluate(
        (canvas, isDark) =>
          canvas.getContext('2d').getImageData(99, 9, 1, 1).data[0] < 99 === isDark,
        isDark,
      ),
    );
  const setMode = (mode) =>
    page.evaluate((mode) => document.body.setAttribute('data-mode', mode), mode);
  await setMode('night');
  await becomes(true);
  await setMode('none');
  await becomes(false);
  await page.emulateMedia({ colorScheme: 'dark' });
  await becomes(true);
  await setMode('day');
  await becomes(false);
  await page.addStyleTag({ content: 'body[data-mode] { color-scheme: dark }' });
  await becomes(true);
  await set(page, { theme: 'light' });
  await becomes(false);
});

test('at either end, the keys go on to the host, wherever the focus is', async () => {
  const page = await host(
    `<script>keys = []; onkeydown = ({ key }) => keys.push(key)</script>${tag('to="2,1" algorithms="bfs" locked')}`,
  );
  for (const control of [board(page), page.getByRole('slider')]) {
    await control.focus();
    for (const key of ['PageUp', 'ArrowLeft', 'PageDown', 'ArrowRight', 'ArrowRight', 'PageDown']) {
      await page.keyboard.press(key);
      await read(page);
    }
    assert.deepEqual(await page.evaluate(() => keys.splice(0)), [
      'PageUp',
      'ArrowLeft',
      'ArrowRight',
      'PageDown',
    ]);
    await set(page, { step: 0 });
  }
});

test('a figure counts its steps or its captions, and has no help text', async () => {
  const captions = [1, 2, 9, 'end'].map((step) => `<p data-step="${step}">At ${step}</p>`).join('');
  const page = await host(
    tag(
      'to="3,3" algorithms="bfs" panels="structure" controls="steps" range="1-end" step="2"',
      captions,
    ),
  );
  assert.deepEqual(await texts(page, '.position'), ['2 / 11']);
  assert.deepEqual(await texts(page, '.structure p'), []);
  await set(page, { stride: 'caption' });
  assert.deepEqual(await texts(page, '.position'), ['2 / 4']);
  await page.getByRole('slider').press('ArrowRight');
  assert.deepEqual(
    [await texts(page, '.position'), await read(page, (el) => el.step)],
    [['3 / 4'], 9],
  );
});

test('in a column of 700 px, a listing that would wrap goes below the board', async () => {
  const page = await host(
    `<div style="width: 700px">${tag('algorithms="bfs" panels="code" language="python" controls="steps"')}</div>`,
  );
  await read(page);
  const [above, code] = [
    await board(page).boundingBox(),
    await page.locator('.code').boundingBox(),
  ];
  assert.ok(code.y > above.y + above.height && code.width > 650);
});

test('under reduced motion a loop shows its end, and can be played', async () => {
  const page = await host(tag('loop autoplay locked controls="false"'), {
    reducedMotion: 'reduce',
  });
  assert.deepEqual(await read(page, (el) => [el.step, el.playing]), [61, false]);
  await button(page, 'Play').click();
  assert.deepEqual(await read(page, (el) => [el.step < 61, el.playing]), [true, true]);
});

test('an SVG is well formed whatever a caption holds, and has the open comparison', async () => {
  const page = await host(
    tag('to="300,0" step="9000" panels="cost"', '<p data-step="0">a&#1;b&#xb;c&#xffff;</p>'),
  );
  const svg = await read(page, (el) => el.toSVG());
  const errors = await page.evaluate(
    (svg) =>
      new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('parsererror').length,
    svg,
  );
  assert.deepEqual([errors, svg.match(/<svg/g).length], [0, 1]);
  for (const part of [
    '>ab c<',
    '>Stored<',
    '>80,566<',
    'xlink:href="data:image/png',
    'clip-path=',
  ]) {
    assert.ok(svg.includes(part), part);
  }
});

test('Tab goes through the whole lesson without falling out', async () => {
  const page = await visit(`${root}/dist/lesson.html`, { viewport: { width: 375, height: 400 } });
  const last = page.locator('knight-moves').last();
  while (!(await last.evaluate((el) => el.matches(':focus-within')))) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(async () => {
      await document.activeElement.ready;
      await new Promise(requestAnimationFrame);
      return document.activeElement.localName;
    });
    assert.notEqual(focused, 'body');
  }
});

test('a caption stands out from the figure, whatever colour the host gives its text', async () => {
  for (const [theme, ink] of [
    ['dark', '#111'],
    ['light', '#eee'],
  ]) {
    for (const caption of ['Plain words', '<b>Marked words</b>']) {
      const page = await host(`${script}<style>body, p, b { color: ${ink} }</style>
        <knight-moves algorithms="bfs" theme="${theme}"><p data-step="0">${caption}</p></knight-moves>`);
      await read(page);
      const { data } = PNG.sync.read(await page.locator('[data-step]').screenshot());
      const greens = new Set(data.filter((_, index) => index % 4 === 1));
      assert.ok(Math.max(...greens) - Math.min(...greens) > 150, `${caption} in ${theme}`);
    }
  }
});
