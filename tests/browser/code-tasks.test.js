// The Your code page: other tasks, other languages, drafts, and life in a host's page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  check,
  choose,
  editor,
  example,
  js,
  listing,
  openCode,
  PATIENT,
  settingClock,
  url,
} from './code-support.js';
import { button, eventually, host, read, visit } from './support.js';

const STACK = example('chessboard/bfs.js').replace('shift', 'pop');

test('a route is drawn beside a shortest one, and its search pauses where it goes wrong', async () => {
  const page = await openCode();
  await check(page, STACK);
  const call = page.getByRole('textbox', { name: 'Called as' });
  assert.equal(await call.inputValue(), 'knightMoves([sx, sy], [x, y])');
  assert.match(await page.locator('.routes').innerText(), /✗.*Yours: \d+.*Shortest: 3/s);
  await page.getByText('Paused at step 3').waitFor();
  assert.equal(await read(page, (el) => el.step), 3);
  await button(page, 'Play').waitFor();

  await call.fill('knightMoves([x, y], [sx, sy])');
  await call.press('Enter');
  await page.getByText('Your route runs backwards').waitFor();
});

test('a driver’s output gets a verdict and a picture, and leaves the code alone', async () => {
  const page = await visit(`${url}?language=ruby`);
  const code = await editor(page).innerText();
  assert.match(
    await page.getByRole('textbox', { name: 'Driver', exact: true }).inputValue(),
    /Judge.*def min_knight_moves/s,
  );
  await page
    .getByRole('textbox', { name: 'The driver’s output' })
    .fill('knight-moves infinite from 0\nvisit 0 0\nvisit 2 1\ncase 1 1: 4\nend');
  await page.getByText('(1, 1) takes 2 moves, but your code returns 4.').first().waitFor();
  await page.getByText('Your code visits 2 squares').waitFor();
  assert.equal(await editor(page).innerText(), code);
  await button(page, 'Show the driver').click();
  await button(page, 'Copy the driver').waitFor();
});

test('Stop leaves the picture so far', async () => {
  const page = await openCode();
  await page.evaluate(settingClock(PATIENT));
  const hanging = js('for (let a = 0; a < 7; a++) visit(a, 0);\nconsole.log("in");\nfor (;;);');
  await editor(page).fill(`${hanging}\nminKnightMoves(5, 5);`);
  await button(page, 'Check').click();
  await page.locator('.output pre').waitFor();
  await page.evaluate(settingClock(1));
  await button(page, 'Stop').click();
  await page.getByText('Your code visits 7 squares').waitFor();
});

test('a solution stored by release 0.1 outlasts a key typed in an example or in another tab', async () => {
  const old = js('return 7;');
  const page = await visit(`${url}?task=infinite`);
  await page.evaluate((code) => localStorage.setItem('knight-moves-code', code), old);
  await choose(page, 'Examples', 'bfs');
  await editor(page).press('x');
  await page.reload();
  assert.equal(await editor(page).innerText(), old);

  const [tab] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ]);
  await editor(tab).press('ControlOrMeta+End');
  await editor(tab).press(';');
  await eventually(async () => (await editor(page).innerText()) === `${old};`);
});

const POLICY = {
  "script-src 'unsafe-eval'": "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:",
  'worker-src data:': "worker-src 'self'",
  'script-src data:': "script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:",
  "connect-src 'self'": "connect-src 'none'",
};
/** As docs/your-code.md gives it. */
const ENOUGH = /^Content-Security-Policy: (.*)/m.exec(readFileSync('docs/your-code.md', 'utf8'))[1];

const under = (policy) =>
  openCode({
    before: (page) =>
      page.route(url, (route) =>
        route.fulfill({ path: 'dist/code.html', headers: { 'content-security-policy': policy } }),
      ),
  });

test('a policy that forbids something has its directive named, and the documented one is enough', async () => {
  for (const [directive, policy] of Object.entries(POLICY)) {
    const page = await under(policy);
    await editor(page).fill(listing('formula', 'py'));
    await button(page, 'Check').click();
    await page.getByText(`has to allow: ${directive}`).waitFor();
  }
  const page = await under(ENOUGH);
  for (const extension of ['js', 'py']) {
    assert.equal((await check(page, listing('dfs', extension))).verdict, 'right');
  }
});

/** Whether all of each is in the window. */
const inSight = (frame, ...selectors) =>
  frame.evaluate(
    (selectors) =>
      selectors.every((selector) => {
        const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight && height > 80;
      }),
    selectors,
  );

test('after a check, the verdict and the picture are both in the window', async () => {
  for (const [width, height] of [
    [1280, 720],
    [375, 667],
  ]) {
    const page = await openCode({ viewport: { width, height } });
    await check(page, STACK);
    await read(page);
    assert.ok(await inSight(page, '#verdict', 'knight-moves'), `${width}`);
  }
});

test('in an article’s frame, code, verdict and picture fit with no scrolling', async () => {
  const page = await host(
    `<iframe src="${url}?embed&task=chessboard&theme=dark" width="700" height="720"></iframe>`,
  );
  const frame = page.frames()[1];
  assert.equal((await check(frame, STACK)).task, 'chessboard');
  await read(frame);
  assert.ok(await inSight(frame, '.editor', '#verdict', '.board', 'knight-moves'));
  const isCut = ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1;
  assert.equal(await frame.locator('.map').evaluate(isCut), false);
  assert.deepEqual(
    await frame.evaluate(({ scrollWidth, scrollHeight } = document.documentElement) => [
      scrollWidth,
      scrollHeight,
      getComputedStyle(document.documentElement).colorScheme,
    ]),
    [700, 720, 'dark'],
  );
});
