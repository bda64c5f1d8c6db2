// Nothing is lost to a reload, to Back, to a second tab or to a click that closes a menu.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inEveryEngine } from './drivers.js';
import { button, clickSquare, eventually, open, read, serve, texts, type } from './support.js';

test('a click that closes a menu does nothing else', async () => {
  const page = await open('step=30');
  for (const name of ['More', 'Full key']) {
    await button(page, name).click();
    await clickSquare(page, [1, 7]);
    assert.deepEqual(await texts(page, '.sheet'), []);
    assert.deepEqual(await read(page, (el) => [el.to, el.step]), [[5, 5], 30]);
  }
  await clickSquare(page, [1, 7]);
  assert.deepEqual(await read(page, (el) => el.to), [1, 7]);
});

test('the searches come back after a far target, across a reload', async () => {
  const page = await open('algorithms=astar,bfs');
  await type(page, 'Target', '1000000,0');
  await page.waitForURL(/to=1000000,0&algorithms=astar,bfs/);
  await page.reload();
  assert.match((await texts(page, '.brief > p'))[0], /^That is too far to search/);
  await type(page, 'Target', '4,4');
  assert.deepEqual(await texts(page, '[part=title]'), ['A*', 'BFS']);
});

test('Back comes to the last view, however soon it was left', async () => {
  for (const last of [{ step: 9 }, { to: [-3000, 7] }]) {
    const page = await open('step=3&algorithms=bfs');
    await read(
      page,
      async (el, last) => {
        await Object.assign(el, { step: 4 }).ready;
        Object.assign(el, last);
        location.href = 'NOTICES.txt';
      },
      last,
    );
    await page.waitForURL(/NOTICES/);
    await page.goBack();
    const [name] = Object.keys(last);
    assert.deepEqual(await read(page, (el, name) => el[name], name), last[name]);
  }
});

test('a second tab follows the first, and storage that is full is mentioned', async () => {
  const one = await open('mode=solve&to=2,1');
  const context = await one.context().browser().newContext();
  const [first, second] = [await context.newPage(), await context.newPage()];
  for (const tab of [first, second]) await tab.goto(one.url());
  await button(second, 'Show me').waitFor();
  await button(first, '(2, 1)').click();
  await button(second, 'Try again').waitFor();
  assert.deepEqual(await texts(second, '.feedback'), await texts(first, '.feedback'));

  await one.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(one, '(1, 2)').click();
  await one.getByText('not keeping your progress').waitFor();
});

/** A host cannot look into a frame from another site, so the frame tells it what it shows. */
const REPORTER = `<script>
  const load = Math.random();
  setInterval(() => {
    const card = document.querySelector('knight-moves').shadowRoot.querySelector('.exercise');
    const buttons = [...(card?.querySelectorAll('button') ?? [])].map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return [button.textContent, [x + width / 2, y + height / 2]];
    });
    parent.postMessage({ load, text: card?.textContent ?? '', buttons: Object.fromEntries(buttons) }, '*');
  }, 50);
</script>`;
const homework = serve(
  readFileSync('dist/knight-moves.html', 'utf8').replace(
    '<html ',
    '<html data-view="?to=4,2&mode=solve&locked&embed" ',
  ) + REPORTER,
  '',
);
const course = serve(`<script>
    scores = [];
    onmessage = ({ data }) => (data.type ? scores.push(data) : (window.shown = data));
  </script>
  <iframe style="position: absolute; inset: 0; border: 0" width="1000" height="600"
    src="${homework.replace('127.0.0.1', 'localhost')}"></iframe>`);

inEveryEngine('homework in a frame from another site', course, async ({ evaluate, click }) => {
  const showing = (condition) =>
    eventually(() => evaluate(`window.shown && (${condition}) && shown`), condition);
  const press = async (name) => click(...(await showing(`shown.buttons['${name}']`)).buttons[name]);
  const reload = async () => {
    const { load } = await showing('true');
    await evaluate(`void (document.querySelector('iframe').src += '')`);
    return showing(`shown.load !== ${load} && shown.text`);
  };

  await press('(2, 1)');
  const { text } = await showing('/so far: 1/.test(shown.text)');
  const isKept = !text.includes('not keeping your progress');
  assert.match((await reload()).text, isKept ? /so far: 1/ : /so far: 0/);
  if (!isKept) await press('(2, 1)');
  await press('(4, 2)');
  await showing('scores.length');
  assert.equal('Try again' in (await reload()).buttons, isKept);
  const scores = await evaluate('scores.map(({ type, score, attempt }) => [type, score, attempt])');
  assert.deepEqual(scores, [['knight-score', 1, 1]]);
});
