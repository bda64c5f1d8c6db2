// Links, each tested by loading it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { optionsOf } from './share-support.js';
import { button, more, open, read, root, set, texts, type } from './support.js';

// These links have been released. They must open like this for good: add to the list, never edit it.
const PINNED = {
  'to=5,5&step=12': { to: [5, 5], step: 12, algorithms: ['bfs', 'bidirectional', 'dfs'] },
  'to=-7,3&window=false&memo=false&spotlight=dfs&language=rust&speed=10&theme=dark': {
    to: [-7, 3],
    window: false,
    memo: false,
    spotlight: 'dfs',
    language: 'rust',
    speed: 10,
    theme: 'dark',
  },
  'to=7,7&from=1,0&leaper=2,3&board=8x9&blocked=2,1+4,2&algorithms=astar,bfs&panels=cost,code&paths=true':
    {
      to: [7, 7],
      from: [1, 0],
      leaper: [2, 3],
      board: [8, 9],
      blocked: [
        [2, 1],
        [4, 2],
      ],
      algorithms: ['astar', 'bfs'],
      panels: ['cost', 'code'],
      paths: true,
    },
  'to=3,3&panels=none&mode=predict&autoplay=true&locked=true&controls=false&embed': {
    to: [3, 3],
    panels: [],
    mode: 'predict',
    autoplay: true,
    locked: true,
    controls: false,
  },
  'to=5,5&step=3&controls=steps&hide=title,axes&view=-2,-2+6,6&range=3-end&loop=true&stride=level&clicker=true&seed=7+%26+B':
    {
      controls: 'steps',
      hide: ['title', 'axes'],
      view: [
        [-2, -2],
        [6, 6],
      ],
      range: [3, 'end'],
      loop: true,
      stride: 'level',
      clicker: true,
      seed: '7 & B',
    },
};

test('pinned links open as they always have, and are written the same way', async () => {
  for (const [query, expected] of Object.entries(PINNED)) {
    const page = await open(query);
    assert.deepEqual(
      [await optionsOf(page, expected), await texts(page, '[role=alert]')],
      [expected, []],
    );
    assert.equal(await page.getByRole('navigation').isVisible(), !query.endsWith('embed'));
    await set(page, { paths: !expected.paths });
    await set(page, { paths: !!expected.paths });
    await page.waitForURL(`${root}/dist/?${query}`);
  }
});

test('the URL follows the view, so a reload comes back to it', async () => {
  const page = await open('utm_source=mail&fbclid=x%3Cy');
  assert.deepEqual(await texts(page, '[role=alert]'), []);
  await type(page, 'Target', '-9 4');
  await more(page, 'Go to start');
  await more(page, 'Next level');
  await more(page, 'Next level');
  await page.waitForURL(/\?to=-9,4&step=2$/);
  await page.reload();
  assert.deepEqual(await read(page, (el) => [el.to, el.step]), [[-9, 4], 2]);
});

test('a damaged link says what is wrong and keeps the rest', async () => {
  const page = await open('to=7&leaper=camel&step=4&language=cobol');
  assert.match(
    (await texts(page, '[role=alert]'))[0],
    /^to: "7" has "7" alone.* language: "cobol" is unknown/,
  );
  assert.deepEqual(await read(page, (el) => [el.to, el.leaper, el.step]), [[5, 5], [1, 3], 4]);
});

test('markup in a link stays text, in any option', async () => {
  const page = await open();
  const names = await page.evaluate(() => customElements.get('knight-moves').observedAttributes);
  for (const markup of ['<img src=x onerror=alert(1)>', '"></script><b id=x>']) {
    const query = new URLSearchParams(names.map((name) => [name, markup]));
    await page.goto(`${root}/dist/?${query}&%E0%A4%A`);
    assert.ok((await read(page, (el) => el.steps)) > 0);
    assert.match((await texts(page, '[role=alert]'))[0], /<img src=x|<b id=x>/);
    assert.equal(await page.locator('img, #x').count(), 0);
  }
});

test('during play the URL changes no faster than Safari allows, and ends on the last step', async () => {
  const page = await open('to=40,0&algorithms=bfs&speed=60', {
    before: (page) => page.clock.install(),
  });
  await page.clock.pauseAt(Date.now() + 60_000);
  await read(page, (el) => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...args) => {
      window.writes++;
      replace(...args);
    };
    el.play();
  });
  await page.clock.runFor(6000);
  const [writes, step] = await read(page, (el) => {
    el.pause();
    return [window.writes, el.step];
  });
  // Safari throws past 100 changes in 30 seconds.
  assert.ok(writes >= 10 && writes <= 20, `${writes} changes in 6 seconds`);
  await page.clock.runFor(400);
  await page.waitForURL(new RegExp(`step=${step}&`));
});

test('a reload just after stepping, and Share during play, keep the step on screen', async () => {
  const page = await open('step=3&speed=20');
  for (const _ of [4, 5, 6]) await page.keyboard.press('ArrowRight');
  await page.reload();
  assert.equal(await read(page, (el) => el.step), 6);
  await button(page, 'Play').click();
  await button(page, 'Share').click();
  assert.equal(await read(page, (el) => el.playing), false);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  assert.equal(Number(new URL(link).searchParams.get('step')), await read(page, (el) => el.step));
});

test('a very long link is flagged, and "Copied" does not stay', async () => {
  const page = await open('algorithms=bfs', { permissions: ['clipboard-write'] });
  await set(page, {
    blocked: Array.from({ length: 9000 }, (_, i) => [10 + (i % 500), (i ** 3 % 9973) % 500]),
  });
  await button(page, 'Share').click();
  assert.match(await page.getByRole('alert').textContent(), /characters.*Share the file/);
  await page.locator('#share-link').click();
  assert.match(await page.locator('#share-link').inputValue(), /#blocked=[\w-]{8000,}$/);
  await button(page, 'Copy link').click();
  await button(page, 'Copied').waitFor();
  await button(page, 'Copy link').waitFor();
});
