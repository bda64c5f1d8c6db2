// Links, snippets, the single file and exports, each tested by loading it.

import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { button, host, more, open, read, root, set, texts, type, visit } from './support.js';

const folder = mkdtempSync(join(tmpdir(), 'knight-moves-'));
after(() => rmSync(folder, { recursive: true }));

const optionsOf = (page, expected) =>
  read(
    page,
    (el, names) => Object.fromEntries(names.map((name) => [name, el[name]])),
    Object.keys(expected),
  );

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
    /^to: "7" has one number.* language: "cobol" is unknown/,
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

const VIEW = {
  to: [-4, 2],
  blocked: [
    [-2, 1],
    [3, 3],
  ],
  step: 9,
  language: 'java',
};

async function share(page) {
  await set(page, VIEW);
  await button(page, 'Share').click();
  const value = (name) => page.getByRole('textbox', { name }).inputValue();
  return [await value('Link'), await value('Element snippet'), await value('Iframe snippet')];
}

async function saved(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 90_000 }),
    button(page, name).click(),
  ]);
  const path = join(folder, `saved-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

test('the link, both snippets and the single file all give the same view', async () => {
  const page = await open('x="><script>boom()</script>');
  const [link, element, iframe] = await share(page);
  const file = await saved(page, 'Download HTML');
  assert.ok(!readFileSync(file, 'utf8').includes('boom'));
  const offline = await visit(pathToFileURL(file).href, { offline: true });
  for (const loaded of [
    await visit(link),
    await host(element),
    (await host(iframe)).frameLocator('iframe'),
    offline,
  ]) {
    assert.deepEqual(await optionsOf(loaded, VIEW), VIEW);
  }
});

test('a dialog is filled as it opens', async () => {
  const page = await open();
  const link = await page.locator('#open-share').evaluate((share) => {
    share.click();
    return document.querySelector('dialog[open] #share-link').value;
  });
  assert.match(link, /\?to=5,5$/);
});

test('from file://, the dialog names the files that the snippets need', async () => {
  const page = await visit(pathToFileURL('dist/knight-moves.html').href);
  const [, element, iframe] = await share(page);
  for (const [snippet, file] of [
    [element, 'knight-moves.js'],
    [iframe, 'knight-moves.html'],
  ]) {
    await page.getByText(`Put the file ${file} beside your page.`).waitFor();
    copyFileSync(join('dist', file), join(folder, file));
    writeFileSync(join(folder, 'mine.html'), snippet);
    const mine = await visit(pathToFileURL(join(folder, 'mine.html')).href);
    assert.deepEqual(
      await optionsOf(snippet === iframe ? mine.frameLocator('iframe') : mine, VIEW),
      VIEW,
    );
  }
});

function amberPixels(rgba) {
  let count = 0;
  for (let i = 0; i < rgba.length; i += 4)
    count += rgba[i] > 240 && Math.abs(rgba[i + 1] - 178) < 12 && rgba[i + 2] < 60;
  return count;
}

test('the PNG is slide-sized and shows the current step', async () => {
  const amber = [];
  for (const step of [1, 11]) {
    const page = await open(`step=${step}`);
    await more(page, 'Export a picture');
    const png = PNG.sync.read(readFileSync(await saved(page, 'Save PNG')));
    assert.equal(png.width, 3840);
    amber.push(amberPixels(png.data));
  }
  assert.ok(amber[0] > 10_000 && amber[1] > 3 * amber[0]);
});

test('a long GIF is sampled, shows progress and can be cancelled', async () => {
  const page = await open('to=300,0&algorithms=bfs');
  let downloads = 0;
  page.on('download', () => downloads++);
  await more(page, 'Export a picture');
  await button(page, 'Save GIF').click();
  const progress = await page.getByRole('progressbar').evaluate((bar) => {
    bar.nextElementSibling.click();
    return bar.value;
  });
  assert.ok(progress > 0 && progress < 1);

  const gif = new GifReader(readFileSync(await saved(page, 'Save GIF')));
  assert.deepEqual([downloads, gif.numFrames()], [1, 80]);
  const rgba = new Uint8Array(gif.width * gif.height * 4);
  const amber = Array.from({ length: 41 }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, rgba);
    return amberPixels(rgba);
  });
  assert.ok(amber[40] > amber[0] + 500);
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

test('Share makes a figure, a loop and homework, each with a preview', async () => {
  const page = await open('to=7,2&step=4');
  await button(page, 'Share').click();
  const offered = async () => {
    const query = (await page.getByRole('textbox', { name: 'Link' }).inputValue()).split('?')[1];
    const shown = await page
      .locator('dialog knight-moves')
      .evaluate((el) => el.ready.then(() => [el.controls, el.mode]));
    return [query, ...shown];
  };
  await page.getByLabel('Figure').check();
  assert.deepEqual(await offered(), ['to=7,2&step=4&locked=true&controls=steps', 'steps', 'watch']);
  await page.getByLabel('Loop').check();
  assert.deepEqual(await offered(), [
    'to=7,2&autoplay=true&locked=true&controls=false&loop=true',
    false,
    'watch',
  ]);
  await page.getByLabel('Whole app').check();
  await page.getByRole('dialog').getByLabel('Exercise').selectOption('predict');
  for (const name of [/^Lock/, /^Ask/]) await page.getByRole('switch', { name }).check();
  assert.deepEqual(await offered(), ['to=7,2&mode=predict&locked=true&seed=ask', true, 'predict']);
  assert.equal(await read(page, (el) => el.mode), 'watch');
});

test('a link too long for a server is flagged, and "Copied" does not stay', async () => {
  const page = await open('algorithms=bfs', { permissions: ['clipboard-write'] });
  await set(page, {
    blocked: Array.from({ length: 3000 }, (_, i) => [10 + (i % 60), Math.floor(i / 60)]),
  });
  await button(page, 'Share').click();
  assert.match(await page.getByRole('alert').textContent(), /characters.*Share the file/);
  await page.locator('#share-link').click();
  assert.match(await page.locator('#share-link').inputValue(), /blocked=10,0\+.*\+69,49\b/);
  await button(page, 'Copy link').click();
  await button(page, 'Copied').waitFor();
  await button(page, 'Copy link').waitFor();
});

test('the iframe snippet can copy and fill the screen from another origin', async () => {
  const page = await open('spotlight=bfs');
  await button(page, 'Share').click();
  const snippet = await page.getByRole('textbox', { name: 'Iframe snippet' }).inputValue();
  const outer = await host(snippet.replace('127.0.0.1', 'localhost'), {
    permissions: ['clipboard-write'],
  });
  const frame = outer.frameLocator('iframe');
  await button(frame, 'Copy code').click();
  await button(frame, 'Copied').waitFor();
  await more(frame, 'Full screen');
  await outer.waitForFunction(() => document.fullscreenElement?.localName === 'iframe');
});

test('on a locked exercise, Share offers nothing that would show the answer', async () => {
  const page = await open('to=7,2&mode=solve&locked&step=end');
  await button(page, 'Share').click();
  assert.equal(await page.locator('dialog :is(input, select)').count(), 0);
  assert.equal(await page.locator('dialog knight-moves').evaluate((el) => el.mode), 'solve');
});

test('Share says when every name gets the same quiz', async () => {
  for (const [query, words] of [
    ['to=9,4', /The name picks/],
    ['algorithms=formula', /the same questions/],
  ]) {
    const page = await open(`${query}&mode=predict&seed=ask`);
    await button(page, 'Share').click();
    assert.match(await page.getByRole('dialog').innerText(), words);
  }
});
