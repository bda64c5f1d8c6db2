// Whole exercises of each kind, rightly and wrongly, by mouse and by keyboard; and the lesson.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { search } from '../../dist/knight-moves.mjs';
import {
  board,
  button,
  clickSquare,
  heard,
  open,
  pointOf,
  read,
  record,
  texts,
  visit,
} from './support.js';

const prompt = async (page) => (await texts(page, '.prompt'))[0];
const feedback = async (page) => (await texts(page, '.feedback'))[0];
const name = ([x, y]) => `(${x}, ${y})`;

/** Works out the right answer as a learner would: from the question and the public snapshots. */
async function answer(page, run) {
  const [text, step] = [await prompt(page), await read(page, (el) => el.step)];
  const numbers = text
    .replace(/\(.*?\)/g, '')
    .match(/\d+/g)
    ?.map(Number);
  if (text.includes('leaves the')) return { squares: [run.snapshot(step).frontier[0]] };
  if (text.includes('that it adds')) {
    const before = new Set(run.snapshot(step - 1).frontier.map(String));
    return {
      squares: run.snapshot(step).frontier.filter((square) => !before.has(String(square))),
      check: true,
    };
  }
  if (text.includes('Which side'))
    return { label: numbers[0] <= numbers[1] ? "The start's side" : "The target's side" };
  if (text.includes('whole route')) return { label: String(run.moves) };
  if (text.includes('does it return')) return { label: String(1 + Math.min(...numbers)) };
  return {
    label: { base: 'Base case', memo: 'Memo hit', enter: 'New work' }[run.snapshot(step + 1).line],
  };
}

/** Reaches a button with Tab alone, and presses it. */
async function tabTo(page, label) {
  const focused = () =>
    read(page, (el) => el.shadowRoot.activeElement?.closest('button')?.textContent ?? '');
  for (let presses = 0; !(await focused()).replace(/^#\d /, '').startsWith(label); presses++) {
    assert.ok(presses < 60, `${label} can be reached`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

const HANDS = {
  mouse: { square: clickSquare, press: (page, label) => button(page, label).click() },
  keyboard: { square: (page, square) => tabTo(page, name(square)), press: tabTo },
};

async function play(page, { press }, respond) {
  await record(page, 'knight-answer', 'knight-score');
  while (!(await prompt(page)).startsWith('Your score')) {
    assert.deepEqual(await texts(page, '.narration, .counts, .transport, .answer, .details'), []);
    await respond();
    await press(page, (await texts(page, '.actions button'))[0]);
  }
  const events = await heard(page);
  return { answers: events.slice(0, -1), score: events.at(-1) };
}

for (const [by, hand] of Object.entries(HANDS)) {
  for (const algorithm of ['bfs', 'bidirectional', 'dfs', 'astar']) {
    test(`predicting ${algorithm} rightly by ${by}`, async () => {
      const page = await open(`mode=predict&algorithms=${algorithm}`);
      const run = await search({ algorithm, to: [5, 5] });
      const { answers, score } = await play(page, hand, async () => {
        const { squares = [], check, label } = await answer(page, run);
        for (const square of squares) await hand.square(page, square);
        if (check || label) await hand.press(page, label ?? 'Check');
        assert.match(await feedback(page), /^✓ Right\. \S/);
      });
      assert.ok(answers.length >= 4);
      assert.deepEqual(
        [score.type, score.score, score.total],
        ['knight-score', answers.length, answers.length],
      );
    });
  }

  test(`predicting wrongly by ${by} names each misconception`, async () => {
    const page = await open('mode=predict');
    const { answers, score } = await play(page, hand, async () => {
      const algorithm = await page.locator('.pane').getAttribute('data-algorithm');
      const run = await search({ algorithm, to: [5, 5] });
      const { squares, check, label } = await answer(page, run);
      if (check) await hand.press(page, squares.length ? 'Check' : 'Show me');
      else if (squares)
        await hand.square(page, run.snapshot(await read(page, (el) => el.step)).frontier.at(-1));
      else
        await hand.press(
          page,
          (await texts(page, '.choices button')).find((other) => other !== label),
        );
    });
    assert.deepEqual([score.score, answers.filter(({ correct }) => correct)], [0, []]);
    const all = answers.map(({ feedback }) => feedback).join('\n');
    for (const slip of [
      /at the rear; a queue serves its front first/,
      /You missed/,
      /Size decides/,
      /one side's share/,
      /are base cases/,
      /forgets the move/,
    ]) {
      assert.match(all, slip);
    }
  });

  test(`beating the search by ${by}, then losing ground`, async () => {
    const page = await open('mode=solve&to=4,2');
    await record(page, 'knight-score');
    await hand.square(page, [1, 2]);
    await hand.press(page, 'Undo');
    for (const square of [
      [2, 1],
      [4, 2],
    ])
      await hand.square(page, square);
    assert.equal(await feedback(page), 'You took 2 moves, and no route is shorter.');

    await hand.press(page, 'Try again');
    for (const square of [
      [2, 1],
      [3, 3],
      [5, 4],
      [4, 2],
    ])
      await hand.square(page, square);
    assert.equal(
      await feedback(page),
      'You took 4 moves; the fewest is 2. Move 2, from (2, 1) to (3, 3), was the first to lose ground.',
    );
    assert.equal((await texts(page, '.route'))[1], 'A shortest route: (0, 0) → (2, 1) → (4, 2)');
    assert.deepEqual(
      (await heard(page)).map(({ score }) => score),
      [1, 0],
    );
  });
}

test('an illegal move is explained, the board takes keys, and no route is an answer', async () => {
  const page = await open('mode=solve&to=1,0&leaper=camel');
  await clickSquare(page, [1, 1]);
  assert.equal(await feedback(page), 'The camel cannot go from (0, 0) to (1, 1) in one move.');
  await board(page).focus();
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await button(page, 'There is no route').click();
  assert.match(await feedback(page), /^Right, there is no route: a camel never changes colour/);
  assert.deepEqual(await texts(page, '.route'), ['Your route: (0, 0) → (1, 3)']);
});

test('a long run asks few questions, the same each time, and being shown scores nothing', async () => {
  const sittings = [];
  for (const _ of [1, 2]) {
    const page = await open('mode=predict&to=300,0');
    const prompts = [];
    const { score } = await play(page, HANDS.mouse, async () => {
      prompts.push(await prompt(page), await texts(page, '.choices button'));
      await button(page, 'Show me').click();
    });
    assert.ok(score.total <= 16 && score.score === 0);
    sittings.push(prompts);
  }
  assert.deepEqual(sittings[0], sittings[1]);
});

test('a side is chosen on the board too, and a stray square is explained', async () => {
  const sides = await open('mode=predict&algorithms=bidirectional');
  await sides.mouse.click(...(await pointOf(sides, [0, 0])));
  assert.match(await feedback(sides), /^✓/);
  const queue = await open('mode=predict');
  await clickSquare(queue, [0, 0]);
  assert.match(await feedback(queue), /\(0, 0\) has already left the queue/);
});

test('the lesson works offline, with live figures and numbers from the engine', async () => {
  const page = await visit(pathToFileURL('dist/knight-moves.html').href, { offline: true });
  await page.getByRole('link', { name: 'Lesson' }).click();
  await page.getByText('For (20, 20) it cuts 37,999 to 117.').waitFor();
  const sections = await page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll('section')].map(async (section) => {
        const figure = section.querySelector('knight-moves');
        await figure.ready;
        const isFilled = [...section.querySelectorAll('output')].every((output) =>
          /^[\d,]+$/.test(output.value),
        );
        return isFilled && figure.steps > 0 && !figure.shadowRoot.querySelector('[role=alert]');
      }),
    ),
  );
  assert.deepEqual(sections, Array(8).fill(true));
});
