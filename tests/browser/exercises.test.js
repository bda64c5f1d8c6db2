// Exercises as a learner meets them, by mouse, finger and keyboard; and the lesson.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { search } from '../../dist/knight-moves.mjs';
import {
  board,
  button,
  heard,
  host,
  open,
  pointOf,
  read,
  record,
  root,
  script,
  texts,
  visit,
} from './support.js';

const BFS = 'to=5,5&mode=predict&algorithms=bfs';
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

const name = ([x, y]) => `(${x}, ${y})`;
const feedback = async (page) => (await texts(page, '.feedback'))[0];
const stepOf = (page) => read(page, (el) => el.step);
const answers = async (page) => (await heard(page)).filter(({ type }) => type === 'knight-answer');
const focused = (page) =>
  read(page, (el) => el.shadowRoot.activeElement?.closest('button')?.textContent);

async function sit(query, options) {
  const page = await open(query, options);
  await record(page, 'knight-answer', 'knight-score');
  return page;
}

/** Presses buttons of the card in turn, without the waits of a real click. */
const hurry = (page, labels) =>
  read(
    page,
    async (el, labels) => {
      for (const label of labels) {
        [...el.shadowRoot.querySelectorAll('button')].find((b) => b.textContent === label).click();
        await el.ready;
      }
    },
    labels,
  );

const skipping = (count) => Array(count).fill(['Show me', 'Next question']).flat();

/** Where each square is, for as long as the board holds still. */
async function mapOf(page) {
  const [[x, y], [right]] = [await pointOf(page, [0, 0]), await pointOf(page, [1, 0])];
  return ([column, row]) => [x + column * (right - x), y - row * (right - x)];
}

/** Reaches a button with Tab alone, and presses it. */
async function tabTo(page, label) {
  for (let presses = 0; !(await focused(page))?.startsWith(label); presses++) {
    assert.ok(presses < 40, `${label} can be reached`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

/** The right answer to each topic, from the public snapshots. `step` is the one on screen. */
const RIGHT = {
  next: (run, step) => [run.snapshot(step).frontier[0]],
  adds(run, step) {
    const before = new Set(run.snapshot(step - 1).frontier.map(String));
    return [
      ...run.snapshot(step).frontier.filter((square) => !before.has(String(square))),
      'Check',
    ];
  },
  start: () => ["The start's side"],
  target: () => ["The target's side"],
  moves: (run) => [String(run.moves)],
  four: () => ['4'],
  kind: (run, step) => [
    { base: 'Base case', memo: 'Memo hit', enter: 'New work' }[run.snapshot(step + 1).line],
  ],
};

for (const [algorithm, by, topics] of [
  ['bfs', 'mouse', 'next adds next adds next adds'],
  ['bidirectional', 'mouse', 'start start target moves'],
  ['dfs', 'keyboard', 'kind kind four kind moves'],
  ['astar', 'keyboard', 'next adds next adds next'],
]) {
  test(`predicting ${algorithm} rightly by ${by}`, async () => {
    const page = await sit(`mode=predict&algorithms=${algorithm}`);
    const run = await search({ algorithm, to: [5, 5] });
    const at = by === 'mouse' && (await mapOf(page));
    const press = (what) => {
      if (!at) return tabTo(page, what.map ? name(what) : what);
      return what.map ? page.mouse.click(...at(what)) : button(page, what).click();
    };
    const all = topics.split(' ');
    for (const [index, topic] of all.entries()) {
      assert.deepEqual(await texts(page, '.narration, .counts, .transport, .answer, .details'), []);
      for (const what of RIGHT[topic](run, await stepOf(page))) await press(what);
      await press(index + 1 < all.length ? 'Next question' : 'See my score');
    }
    const { score, total, seed, attempt } = (await heard(page)).at(-1);
    assert.deepEqual([score, total, seed, attempt], [all.length, all.length, null, 1]);
  });
}

test('on a phone, a slip of the finger costs nothing and the board holds still', async () => {
  const page = await sit(BFS, PHONE);
  const [box, at] = [await board(page).boundingBox(), await mapOf(page)];
  await hurry(page, skipping(2));
  const [x, y] = at([6, 3]);
  await page.touchscreen.tap(x + 13, y);
  assert.equal((await answers(page)).at(-1).correct, true);

  const next = await button(page, 'Next question').boundingBox();
  for (const _ of [1, 2]) await page.touchscreen.tap(next.x + 30, next.y + 10);
  for (const square of [
    [0, 7],
    [8, 4],
    [7, 5],
    [5, 5],
    [4, 4],
  ])
    await page.touchscreen.tap(...at(square));
  assert.equal((await answers(page)).length, 3);
  await button(page, 'Check').tap();
  assert.match(await feedback(page), /\(5, 1\), \(7, 1\), \(8, 2\)/);
  assert.deepEqual(await board(page).boundingBox(), box);
});

test('a click on the board costs nothing where the choices are not squares', async () => {
  const page = await sit('mode=predict&algorithms=bidirectional');
  const at = await mapOf(page);
  await page.mouse.click(...at([0, 0]));
  await page.mouse.click(...at([5, 5]));
  assert.equal(await feedback(page), 'This question is answered with its buttons.');
  assert.deepEqual(await answers(page), []);
});

test('in Solve, eight taps 350 ms apart are eight moves, and a double tap is one', async () => {
  const page = await sit('mode=solve&to=60,30', PHONE);
  const touch = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const tapAfter = async (seconds, [x, y]) => {
    timestamp += seconds;
    for (const [type, touchPoints] of [
      ['touchStart', [{ x, y }]],
      ['touchEnd', []],
    ])
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  };
  let point;
  for (let move = 1; move <= 8; move++) {
    point = await pointOf(page, [2 * move, move]);
    await tapAfter(0.35, point);
  }
  await tapAfter(0.15, point);
  assert.match((await texts(page, '.exercise .heading'))[0], /\b8\b/);
});

test("in another site's frame, the card does not promise to keep progress", async () => {
  const framed = async (site) => {
    const page = await host(
      `<iframe src="${site}/dist/?${BFS}&embed" width="900" height="640"></iframe>`,
    );
    return (await texts(page.frameLocator('iframe'), '.saving')).join();
  };
  assert.equal(await framed(root), '');
  assert.match(await framed(root.replace('127.0.0.1', 'localhost')), /may forget your progress/);
});

test('a double click or two Enters are one press', async () => {
  const page = await sit(BFS);
  await button(page, 'Show me').dblclick();
  await button(page, 'Next question').dblclick();
  await button(page, 'Check').dblclick();
  await button(page, 'Next question').focus();
  for (const _ of [1, 2]) await read(page).then(() => page.keyboard.press('Enter'));
  assert.equal((await answers(page)).length, 2);
  await hurry(page, [...skipping(3), 'Show me']);
  await button(page, 'See my score').dblclick();
  await button(page, 'Try again').dblclick();
  await button(page, 'Show me').waitFor();
  assert.equal((await answers(page)).length, 6);
});

test('a name is asked for, stays text, and survives a reload with the progress', async () => {
  const page = await sit(`${BFS}&seed=ask`);
  const box = page.getByRole('textbox', { name: 'What is your name?' });
  await box.fill(' <b>Ana</b>  Li ');
  await box.press('Enter');
  await hurry(page, skipping(2));
  const step = await stepOf(page);
  await page.reload();
  await record(page, 'knight-score');
  assert.equal(await stepOf(page), step);
  await hurry(page, [...skipping(3), 'Show me', 'See my score']);
  assert.deepEqual(
    (await heard(page)).map(({ seed, attempt }) => [seed, attempt]),
    [['<b>Ana</b> Li', 1]],
  );
  assert.equal(new URL(page.url()).searchParams.get('seed'), 'ask');
  await button(page, 'Not <b>Ana</b> Li?').click();
  await box.waitFor();
});

test('Solve shows no search while it asks for a name', async () => {
  const page = await sit('mode=solve&seed=ask');
  await page.getByRole('textbox', { name: 'What is your name?' }).waitFor();
  assert.deepEqual(await texts(page, '.pane .heading, [part=legend]'), ['Your route']);
});

test('a bare figure keeps its progress when moved, and links to what was missed', async () => {
  const figure = (to) =>
    `<knight-moves mode="predict" algorithms="bfs" to="${to}" locked controls="false"></knight-moves>`;
  const page = await host(`${script}${figure('5,5')}${figure('4,4')}`);
  await hurry(page, ['(2, 1)', 'Next question', ...skipping(1)]);
  const steps = await read(page, async (el) => {
    const other = el.nextElementSibling;
    el.remove();
    await new Promise(requestAnimationFrame);
    other.before(el);
    await Promise.all([el.ready, other.ready]);
    return [el.step, other.step];
  });
  assert.deepEqual(steps, [28, 1]);
  await hurry(page, [...skipping(3), 'Show me', 'See my score']);
  assert.equal(await page.getByRole('link').count(), 5);
  await page.getByRole('link', { name: 'Question 4' }).click();
  assert.equal(await stepOf(page), 29);
});

test('beating the search, then losing ground', async () => {
  const page = await sit('mode=solve&to=4,2');
  for (const label of ['(1, 2)', 'Undo', '(2, 1)', '(4, 2)']) await tabTo(page, label);
  await button(page, 'Try again').click();
  await hurry(page, ['(2, 1)', '(3, 3)', '(5, 4)']);
  await page.mouse.click(...(await pointOf(page, [4, 2])));
  assert.equal((await texts(page, '.trail'))[1], 'A shortest route: (0, 0) → (2, 1) → (4, 2)');
  const scores = (await heard(page)).filter(({ type }) => type === 'knight-score');
  assert.deepEqual(
    scores.map(({ score, attempt }) => [score, attempt]),
    [
      [1, 1],
      [0, 2],
    ],
  );
});

test('a wrong tap moves nothing, and being shown is not marked wrong', async () => {
  const exercise = '<knight-moves mode="solve" to="1,0" leaper="camel"></knight-moves>';
  const page = await host(script + exercise, PHONE);
  const boxes = () =>
    Promise.all([board(page), page.locator('knight-moves')].map((part) => part.boundingBox()));
  const [point, before] = [await pointOf(page, [1, 1]), await boxes()];
  await page.touchscreen.tap(...point);
  assert.equal(await feedback(page), 'The camel cannot go from (0, 0) to (1, 1) in one move.');
  assert.deepEqual(await boxes(), before);
  await button(page, 'Show me').tap();
  assert.match((await texts(page, '.feedback.shown'))[0], /^The answer: There is no route/);
});

test('the board takes keys, and Backspace keeps the focus', async () => {
  const page = await sit('mode=solve&board=8x8&to=h8');
  await board(page).focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await button(page, 'd4').click();
  await read(page);
  await page.locator('.choices button').last().focus();
  for (const _ of [1, 2]) {
    await page.keyboard.press('Backspace');
    assert.match(await focused(page), /^[a-h]\d$/);
  }
  assert.deepEqual(await texts(page, '.choices button'), ['c2', 'b3']);
});

test('both lessons work offline, with live figures and numbers from the engine', async () => {
  const page = await visit(pathToFileURL('dist/index.html').href, { offline: true });
  const faults = () =>
    page.evaluate(async () => {
      const figures = [...document.querySelectorAll('knight-moves')];
      await Promise.all(figures.map((figure) => figure.ready));
      return [
        ...figures.filter((one) => !one.steps || one.shadowRoot.querySelector('[role=alert]')),
        ...[...document.querySelectorAll('output')].filter(({ value }) => !/^[\d,]+$/.test(value)),
      ].map((node) => node.outerHTML);
    });
  await page.getByRole('link', { name: 'Lesson' }).click();
  await page.getByText('For (20, 20) it cuts 37,999 to 117.').waitFor();
  await page.getByText('takes 500,000,001 moves').waitFor();
  assert.deepEqual(await faults(), []);

  await page.getByRole('link', { name: 'the second lesson' }).click();
  await page.getByText('the route takes 3 again').waitFor();
  await page.getByText('its walk takes 22 moves, and the fewest is 18').waitFor();
  assert.deepEqual(await faults(), []);
});
