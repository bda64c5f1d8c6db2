// The Your code page, as a learner uses it.

import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  check,
  choose,
  editor,
  example,
  HURRIED,
  js,
  listing,
  openCode,
  PATIENT,
  py,
  settingClock,
  square,
  url,
  verdictText,
} from './code-support.js';
import { inEveryEngine } from './drivers.js';
import { button, eventually, host, read, set, visit } from './support.js';

const languageShown = (page) =>
  page.getByRole('combobox', { name: 'Language' }).locator(':checked');

test('a wrong answer leads with the smallest counterexample, its route and its cause', async () => {
  const page = await openCode();
  await choose(page, 'Examples', 'clamped');
  assert.deepEqual(await check(page), {
    task: 'infinite',
    verdict: 'wrong',
    wrong: [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ],
    slow: [],
  });
  assert.match(await verdictText(page), /\(1, 1\) takes 2 moves.* returns 4.*leaves the quadrant/s);
  assert.deepEqual(await square(page, [1, 1]).locator('b, small').allTextContents(), ['4', '2']);
  assert.match(
    await page.locator('.board polyline').getAttribute('points'),
    /^0,0 (-1,-2|2,1) 1,-1$/,
  );
});

test('the learner’s search plays beside our BFS on one clock, turned toward the target', async () => {
  const page = await openCode();
  await check(page, listing('bfs', 'js'));
  await square(page, [-4, 3]).click();
  await page.getByText('Your code solves (4, 3)').waitFor();
  const { yours, bfs } = await read(page, (el) => el.results);
  assert.deepEqual(await read(page, (el) => el.to), [-4, 3]);
  assert.equal(yours.steps, bfs.steps);
  assert.match(
    await page.locator('#watch').innerText(),
    new RegExp(`takes ${bfs.steps} squares from its queue, where our BFS takes ${bfs.steps}`),
  );
  await set(page, { step: 'end' });
  await page.getByText('Returns 3').waitFor();
});

test('a slow program shows what it did before it was stopped', async () => {
  const page = await openCode();
  await choose(page, 'Examples', 'late');
  await check(page, null, HURRIED);
  // The recording has to fill up before its time does.
  await page.evaluate(settingClock(PATIENT));
  await square(page, [20, 20]).click();
  await button(page, 'Stop').waitFor({ state: 'hidden', timeout: 60_000 });
  await page.getByText(/a second time, and searches on/).waitFor();
  assert.ok((await read(page, (el) => el.steps)) > 10_000);

  await check(page, js('for (let a = 0; a < 7; a++) visit(a, 0);\nwhile (x);\nreturn 0;'), HURRIED);
  await page.getByText('Your code visits 7 squares').waitFor();
});

test('without a faithful picture none is drawn, and visit() is offered', async () => {
  const page = await openCode();
  await check(page);
  await page.getByText('call visit(x, y)').waitFor();
  assert.equal(await page.locator('knight-moves').count(), 0);

  // Squares as far apart as they may be, and then none at all.
  await check(page, js('if (x) for (const far of [1e5, -1e5, 1e9]) visit(far, far);\nreturn 0;'));
  await page.getByText('Your code visits 2 squares').waitFor();
  assert.equal((await read(page, (el) => el.results)).yours.steps, 2);
  await square(page, [0, 2]).click();
  await page.getByText('Your code visits 0 squares').waitFor();
  assert.deepEqual(await read(page, (el) => el.to), [0, 2]);
});

test('the menu has solutions and mistakes, and loses none of the learner’s code', async () => {
  const page = await openCode();
  const own = js('return 7;');
  await editor(page).fill(own);
  for (const [id, verdict] of Object.entries({ bfs: 'right', signs: 'wrong' })) {
    await choose(page, 'Examples', id);
    assert.equal((await check(page, null, PATIENT)).verdict, verdict, id);
  }
  await choose(page, 'Language', 'python');
  assert.match(await editor(page).innerText(), /^def minKnightMoves/m);
  await page.reload();
  assert.equal(await editor(page).innerText(), own);
  await choose(page, 'Examples', 'bfs');
  await choose(page, 'Examples', '');
  assert.equal(await editor(page).innerText(), own);
  assert.equal(page.url(), url);
});

test('a paste replaces the starter, and runs and fetches nothing until Check', async () => {
  const page = await openCode({ permissions: ['clipboard-read', 'clipboard-write'] });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const code = py('return 0');
  await page.evaluate((code) => navigator.clipboard.writeText(code), code);
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+v');
  await languageShown(page).filter({ hasText: 'Auto: Python' }).waitFor({ state: 'attached' });
  assert.equal(await editor(page).innerText(), code);
  assert.deepEqual([page.frames().length, requests], [1, []]);
});

test('the switch overrules the language, until other code takes its place', async () => {
  const page = await openCode();
  await page.evaluate(() =>
    addEventListener('knight-verdict', () => Object.assign(window, { isHeard: true })),
  );
  await editor(page).fill(listing('bfs', 'cpp'));
  await button(page, 'Check').click();
  await page.getByRole('heading', { name: 'C++ runs on your own machine' }).waitFor();
  assert.equal(await page.evaluate('window.isHeard'), undefined);
  await choose(page, 'Language', 'javascript');
  await check(page);
  assert.match(await verdictText(page), /SyntaxError/);
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(py('return 0'));
  await languageShown(page).filter({ hasText: 'Auto: Python' }).waitFor({ state: 'attached' });
});

test('an error points at its line, and what is printed stays text', async () => {
  const page = await openCode();
  await check(page, js('console.log("<img src=x>");\nthrow new Error("<b>no</b>");'));
  assert.match(await verdictText(page), /Line 3 Error: <b>no<\/b>/);
  assert.match(await page.locator('.blamed').innerText(), /^throw/);
  assert.match(await page.locator('.output pre').innerText(), /^<img src=x>\n/);
  await button(page, 'Line 3').click();
  await page.keyboard.type('// ');
  assert.match(await editor(page).innerText(), /^\/\/ throw/m);
  await page.getByText('The code has changed since this check.').waitFor();
});

test('Python shows its progress, and a failed or stalled download can be tried again', async () => {
  const page = await openCode();
  const hold = () =>
    new Promise((resolve) => page.route('**/pyodide.asm.wasm', resolve, { times: 1 }));
  const held = hold();
  await editor(page).fill(listing('dfs', 'py'));
  await button(page, 'Check').click();
  await page.getByRole('progressbar', { name: 'Fetching Python…' }).waitFor();
  await (await held).fulfill({ status: 503 });
  await page.getByText(/Python could not be started.*503/).waitFor();

  hold();
  await page.evaluate(settingClock(100));
  await button(page, 'Try again').click();
  await page.getByText('has stalled').waitFor();
  assert.equal((await check(page)).verdict, 'right');
});

test('from a file, JavaScript works and Python says how to serve the page', async () => {
  const page = await visit(pathToFileURL(resolve('dist/code.html')).href);
  assert.equal((await check(page, listing('bfs', 'js'))).verdict, 'right');
  await editor(page).fill(listing('bfs', 'py'));
  await button(page, 'Check').click();
  await page.getByText('python3 -m http.server').waitFor();
});

test('a course page hears the verdict, even from a frame without storage', async () => {
  const page = await host(
    `<script>heard = new Promise((resolve) => (onmessage = ({ data }) => resolve(data)))</script>
    <iframe src="${url}" sandbox="allow-scripts" width="1200" height="700"></iframe>`,
  );
  const frame = page.frameLocator('iframe').first();
  await editor(frame).fill(listing('dfs', 'js'));
  await button(frame, 'Check').click();
  assert.deepEqual(await page.evaluate('heard'), {
    type: 'knight-verdict',
    task: 'infinite',
    verdict: 'right',
    wrong: [],
    slow: [],
  });
  await frame.getByText('This browser is not keeping your code').waitFor();
  const file = await frame.getByRole('link', { name: 'Save it as a file' }).getAttribute('href');
  assert.equal(await (await fetch(file)).text(), listing('dfs', 'js'));
  await button(frame, 'Copy result').click();
  const result = frame.getByRole('textbox', { name: 'Text to copy by hand' });
  assert.match(await result.inputValue(), /Endless board: right on all \d+ cases/);
});

test('the keyboard alone checks and picks a target', async () => {
  const page = await openCode();
  await editor(page).focus();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('heading', { name: 'Watch it run to (1, 0)' }).waitFor();
  await button(page, 'Stop').waitFor({ state: 'hidden' });
  await eventually(async () => {
    await page.keyboard.press('Tab');
    return page.locator('.board :focus').count();
  });
  for (const key of ['ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('heading', { name: 'Watch it run to (0, 1)' }).waitFor();
});

for (const colorScheme of ['light', 'dark']) {
  test(`it fits a phone and passes axe, in ${colorScheme}`, async () => {
    const page = await openCode({
      colorScheme,
      viewport: { width: 375, height: 667 },
      hasTouch: true,
    });
    await choose(page, 'Examples', 'signs');
    await check(page);
    await square(page, [3, 2]).tap();
    await page.getByText('where our BFS takes').waitFor();
    await button(page, 'Stop').waitFor({ state: 'hidden' });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
    const { violations } = await page.evaluate(() => axe.run());
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      [],
    );
  });
}

inEveryEngine('checking code', url, async ({ evaluate, click }) => {
  const clickOn = async (selector) =>
    click(
      ...(await evaluate(`(async (node) => {
        // The editor scrolls to a paste a frame later.
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        node.scrollIntoView({ block: 'center' });
        const box = node.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
      })(document.querySelector(${JSON.stringify(selector)}))`)),
    );
  const until = (condition) => eventually(() => evaluate(`!!(${condition})`), condition, 90);
  const judge = async (code, rate = PATIENT) => {
    await evaluate(settingClock(rate));
    await evaluate(`(() => {
      window.detail = null;
      addEventListener('knight-verdict', (event) => (window.detail = event.detail));
      const box = document.querySelector('.cm-content');
      const modifier = /Mac/.test(navigator.platform) ? 'metaKey' : 'ctrlKey';
      box.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', [modifier]: true, bubbles: true }));
      const paste = Object.assign(new Event('paste', { bubbles: true, cancelable: true }), {
        clipboardData: { getData: () => ${JSON.stringify(code)} },
      });
      box.dispatchEvent(paste);
    })()`);
    await clickOn('#check');
    await until('window.detail');
    // The picture moves the page when it arrives, and the next click is aimed by position.
    await until("document.querySelector('#watch') && document.querySelector('#check + [hidden]')");
    await evaluate("document.querySelector('knight-moves')?.ready ?? null");
    return evaluate('window.detail');
  };

  assert.equal((await judge(js('for (;;);'), HURRIED)).verdict, 'slow');
  assert.equal((await judge(js('\nnull.x;'))).verdict, 'error');
  assert.equal(await evaluate("document.querySelector('.blamed').textContent"), 'null.x;');
  assert.equal((await judge(listing('dfs', 'js'))).verdict, 'right');
  const clamped = example('infinite/clamped.py');
  assert.deepEqual(
    (await judge(clamped.replace('>= 0', '>= 0 and c < x + 5 and d < y + 5'))).wrong[0],
    [1, 1],
  );
  await clickOn('[data-target="-4,3"]');
  await until("/Your code solves .4, 3/.test(document.querySelector('#watch').innerText)");
  await until(
    "document.querySelector('knight-moves').shadowRoot.querySelectorAll('canvas[part=board]').length === 2",
  );
});
