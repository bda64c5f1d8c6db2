import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  clickSquare,
  more,
  open,
  read,
  root,
  texts,
  until,
  visit,
} from './support.js';

const EVERYTHING =
  'algorithms=bfs,bidirectional,dfs,astar&panels=narration,legend,structure,moves,code,cost,editor&paths&step=14';

/** The dark theme changes nothing but colours, so only the rules about colour are run again in it. */
const THEMES = {
  light: { rules: { 'target-size': { enabled: true } } },
  dark: { runOnly: ['color-contrast', 'link-in-text-block'] },
};

async function audit(page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  }
  for (const [colorScheme, options] of Object.entries(THEMES)) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async (options) => {
      await Promise.all([...document.querySelectorAll('knight-moves')].map((el) => el.ready));
      return (await axe.run({ ...options, resultTypes: ['violations'] })).violations;
    }, options);
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
    assert.deepEqual(found, [], `${page.url()} in ${colorScheme}`);
  }
}

test('axe finds nothing in either theme', async () => {
  const page = await open(`${EVERYTHING}&speed=x`);
  await more(page, 'Inspect squares');
  await clickSquare(page, [2, 1]);
  await page.evaluate(() => scrollTo(0, 0));
  await audit(page);
  await button(page, 'Dismiss').click();
  await button(page, 'Share').click();
  for (const name of ['Page', 'Pictures', 'Homework']) {
    await page.getByRole('tab', { name }).click();
    await audit(page);
  }
  await page.keyboard.press('Escape');
  for (const name of ['Compare the searches', 'More', 'Full key']) {
    await (name.includes(' the ') ? more(page, name) : button(page, name).click());
    await audit(page);
    await page.keyboard.press('Escape');
  }
  for (const query of [
    '',
    'embed',
    'spotlight=dfs&to=300,0&step=1500&language=java',
    'spotlight=bidirectional&step=14',
    'to=1,0&leaper=camel&step=end',
  ]) {
    await audit(await open(query));
  }
  for (const mode of ['predict', 'solve']) {
    const exercise = await open(`mode=${mode}`);
    await exercise.locator('.choices button').first().click();
    await audit(exercise);
  }
  await audit(await visit(`${root}/dist/lesson.html`));
  await audit(await visit(`${root}/dist/lesson-2.html`));
});

test('everything reflows at 320 px', async () => {
  for (const query of [
    EVERYTHING,
    'to=300,0&step=end&spotlight=dfs&panels=cost&paths',
    'mode=predict',
    'mode=solve',
  ]) {
    const page = await open(query, { viewport: { width: 320, height: 600 } });
    const spilling = await read(page, (el) => {
      const parts = [...el.shadowRoot.querySelectorAll('.app *:not(.scroll *, svg *)')];
      return parts
        .filter((part) => part.getBoundingClientRect().right > el.getBoundingClientRect().right)
        .map((part) => part.outerHTML.slice(0, 60));
    });
    assert.deepEqual(
      [spilling, await page.evaluate(() => document.documentElement.scrollWidth)],
      [[], 320],
      query,
    );
  }
});

test('a square is chosen by keyboard', async () => {
  const page = await open();
  await board(page).focus();
  for (const key of ['Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
  assert.deepEqual(await texts(page, '[role=status]'), ['Cursor on (3, 6).']);
  await page.keyboard.press('Enter');
  assert.deepEqual(await read(page, (el) => el.to), [3, 6]);
  assert.deepEqual(await texts(page, '[role=status]'), ['Playing.']);
});

test('the live region narrates steps, and keeps quiet during play', async () => {
  const page = await open('speed=30');
  await button(page, 'Step forward').click();
  assert.match(
    (await texts(page, '[role=status]'))[0],
    /^BFS: Level 0 begins .* DFS \+ memo: f\(5, 5\) is new work/,
  );
  await read(page, (el) => {
    window.said = [];
    const region = el.shadowRoot.querySelector('[role=status]');
    new MutationObserver(() => said.push(region.textContent)).observe(region, {
      subtree: true,
      characterData: true,
    });
    el.play();
  });
  await until(page, (el) => el.step === el.steps);
  const said = await read(page, () => window.said);
  assert.deepEqual([said.length, said[1].includes('the answer is 4 moves')], [2, true]);
});

test('with reduced motion nothing moves unless Play is pressed', async () => {
  const page = await open('autoplay', { reducedMotion: 'reduce' });
  assert.equal(await read(page, (el) => el.playing), false);
  await clickSquare(page, [3, 3]);
  assert.deepEqual(await read(page, (el) => [el.playing, el.step === el.steps]), [false, true]);
  await button(page, 'Play').click();
  assert.equal(await read(page, (el) => el.playing), true);
});
