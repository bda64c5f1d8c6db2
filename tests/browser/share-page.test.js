// Share's Page tab: the figure's editor, and the snippets and files, each tested by loading it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { addCaption, besideDownloads, offered, optionsOf, saved, share } from './share-support.js';
import { board, button, host, more, open, pointOf, read, root, set, visit } from './support.js';

const VIEW = {
  to: [-4, 2],
  blocked: [
    [-2, 1],
    [3, 3],
  ],
  step: 9,
  language: 'java',
};

const SITE = 'https://school.example/knights/';
/** Answers for a public address from dist/, with no network. */
const AT_SITE = {
  before: (page) =>
    page.route(`${SITE}**`, (route) =>
      route.fulfill({
        path: `dist/${new URL(route.request().url()).pathname.split('/knights/')[1] || 'index.html'}`,
      }),
    ),
};

const queryOf = async (page) => (await offered(page, 'Link')).split('?')[1];
const linksOf = (page) => page.locator('a[href]').evaluateAll((all) => all.map((a) => a.href));

for (const [where, address] of [
  ['a local server', `${root}/dist/?x="><script>boom()</script>`],
  ['the one-file page', pathToFileURL('dist/knight-moves.html').href],
]) {
  test(`from ${where}, snippets name files that Share gives, and all show one view`, async () => {
    const page = await visit(address);
    await set(page, VIEW);
    const dialog = await share(page);
    await dialog.getByText('the link works only here').waitFor();
    const element = await offered(page, 'Element snippet');
    const iframe = await offered(page, 'Iframe snippet');
    assert.doesNotMatch(element + iframe, /127\.0\.0\.1|file:/);
    assert.equal(
      readFileSync(await saved(page, 'Download script'), 'utf8'),
      readFileSync('dist/knight-moves.js', 'utf8'),
    );
    const file = await saved(page, 'Download HTML');
    assert.ok(!readFileSync(file, 'utf8').includes('boom()'));
    const offline = await visit(pathToFileURL(file).href, { offline: true });
    assert.deepEqual(await linksOf(offline), []);
    for (const loaded of [
      await visit(await offered(page, 'Link')),
      await besideDownloads(element),
      (await besideDownloads(iframe)).frameLocator('iframe'),
      offline,
    ]) {
      assert.deepEqual(await optionsOf(loaded, VIEW), VIEW);
    }
  });
}

test('from a public site, snippets and the links of a download point at that site', async () => {
  const page = await visit(SITE, AT_SITE);
  await set(page, VIEW);
  assert.doesNotMatch(await (await share(page)).innerText(), /only here|beside your page/);
  for (const loaded of [
    await host(await offered(page, 'Element snippet'), AT_SITE),
    (await host(await offered(page, 'Iframe snippet'), AT_SITE)).frameLocator('iframe'),
  ]) {
    assert.deepEqual(await optionsOf(loaded, VIEW), VIEW);
  }
  const links = await linksOf(await visit(pathToFileURL(await saved(page, 'Download HTML')).href));
  assert.ok(links.includes(`${SITE}code.html`) && links.every((link) => link.startsWith(SITE)));
});

test('the script that is downloaded speaks the language of the page', async () => {
  const page = await open('lang=zh&algorithms=bfs');
  await page.locator('#open-share').click();
  await saved(page, await page.locator('#save-script').textContent());
  const mine = await besideDownloads(await page.locator('#share-element').inputValue());
  await read(mine);
  assert.match(await mine.locator('[part=narration]').textContent(), /队列/);
});

test('a dialog is filled as it opens', async () => {
  const page = await open();
  const link = await page.locator('#open-share').evaluate((share) => {
    share.click();
    return document.querySelector('dialog[open] #share-link').value;
  });
  assert.match(link, /\?to=5,5$/);
});

test('a figure and a loop leave out the search that does not apply', async () => {
  const page = await open('to=7,2&board=8x8&step=4');
  await share(page);
  const problem = 'to=7,2&board=8x8&algorithms=bfs,bidirectional';
  await page.getByLabel('Figure', { exact: true }).check();
  assert.equal(await queryOf(page), `${problem}&step=4&locked=true&controls=steps`);
  await page.getByLabel('Loop', { exact: true }).check();
  assert.equal(
    await queryOf(page),
    `${problem}&autoplay=true&locked=true&controls=false&loop=true`,
  );
});

test('the author crops, narrows, ticks and captions, and the reader gets just that', async () => {
  const page = await open('to=3,3');
  const dialog = await share(page);
  await dialog.getByLabel('Figure', { exact: true }).check();
  for (const name of ['Bidirectional BFS', 'DFS + memo', 'Counts'])
    await dialog.getByRole('checkbox', { name }).uncheck();
  await dialog.getByRole('checkbox', { name: 'Data structure' }).check();
  await dialog.getByRole('slider', { name: 'First step' }).fill('1');
  await dialog.getByRole('slider', { name: 'Last step' }).fill('9');
  await addCaption(page, 9, 'Level two <b>waits</b>.');
  await addCaption(page, 1, 'Eight neighbours.');
  await dialog.getByRole('checkbox', { name: /^One press/ }).check();

  await button(dialog, 'Zoom in').click();
  const cropOf = async () =>
    new URLSearchParams(await queryOf(page)).get('view').split(/[ ,]/).map(Number);
  const zoomed = await cropOf();
  await page.mouse.move(...(await pointOf(dialog, [2, 2])));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(dialog, [1, 2])), { steps: 4 });
  await page.mouse.up();
  const [left, bottom, right, top] = await cropOf();
  assert.deepEqual([left - 1, bottom, right - 1, top], zoomed);

  const framed = (canvas) => canvas[Symbol.for('knight-moves.scene')].crop;
  assert.deepEqual((await board(dialog).evaluate(framed)).flat(), [left, bottom, right, top]);

  const snippet = await offered(page, 'Element snippet');
  await saved(page, 'Download script');
  const expected = {
    algorithms: ['bfs'],
    hide: ['counts'],
    panels: ['narration', 'legend', 'structure'],
    range: [1, 9],
    view: [
      [left, bottom],
      [right, top],
    ],
    step: 1,
  };
  const file = await visit(pathToFileURL(await saved(page, 'Download HTML')).href);
  for (const reader of [await besideDownloads(snippet), file]) {
    assert.deepEqual(await optionsOf(reader, expected), expected);
    await reader.getByText('Eight neighbours.').waitFor();
    await button(reader, 'Step forward').click();
    await reader.getByText('Level two <b>waits</b>.').waitFor();
    assert.equal(await reader.getByText('needs JavaScript').isVisible(), false);
  }

  const unscripted = await besideDownloads(snippet, { javaScriptEnabled: false });
  await unscripted.getByText('How few moves take a knight to (3, 3)?').waitFor();

  // Closing the dialog loses nothing, and the page behind it is as it was.
  await page.keyboard.press('Escape');
  assert.deepEqual(await read(page, (el) => [el.algorithms.length, el.range]), [3, null]);
  await share(page);
  assert.equal(await offered(page, 'Element snippet'), snippet);
});

test('a crop does not depend on the shape of the preview', async () => {
  const crops = [];
  for (const query of ['algorithms=bfs', 'algorithms=bfs&panels=structure']) {
    const page = await open(`to=5,5&${query}`);
    await button(await share(page), 'Zoom in').click();
    crops.push(new URLSearchParams(await queryOf(page)).get('view'));
  }
  assert.deepEqual(crops, ['0,0 7,6', '0,0 7,6']);
});

test('the iframe snippet can copy and fill the screen from another origin', async () => {
  const page = await visit(`${SITE}?spotlight=bfs`, AT_SITE);
  await share(page);
  const outer = await host(await offered(page, 'Iframe snippet'), {
    ...AT_SITE,
    permissions: ['clipboard-write'],
  });
  const frame = outer.frameLocator('iframe');
  await button(frame, 'Copy code').click();
  await button(frame, 'Copied').waitFor();
  await more(frame, 'Full screen');
  await outer.waitForFunction(() => document.fullscreenElement?.localName === 'iframe');
});

test("Homework's choices do not leak into the page's shapes", async () => {
  const page = await open('to=7,2');
  const dialog = await share(page, 'Homework');
  await dialog.getByRole('switch', { name: "Ask each learner's name" }).check();
  for (const mode of ['predict', 'solve']) {
    await dialog.getByRole('combobox', { name: 'Exercise' }).selectOption(mode);
    assert.equal(await queryOf(page), `to=7,2&mode=${mode}&locked=true&seed=ask`);
  }
  await share(page, 'Page');
  assert.equal(await queryOf(page), 'to=7,2');
  assert.equal(await read(page, (el) => el.mode), 'watch');
});

test('on a locked exercise, no tab offers what would show the answer', async () => {
  const page = await open('to=7,2&mode=solve&locked&step=end');
  for (const tab of ['Page', 'Homework']) {
    const dialog = await share(page, tab);
    assert.equal(await dialog.locator('.choices :is(input, select)').count(), 0);
    assert.equal(await read(dialog, (el) => el.mode), 'solve');
  }
  const pictures = await share(page, 'Pictures');
  assert.equal(await pictures.getByRole('slider').count(), 0);
  assert.doesNotMatch(await pictures.innerText(), /Save GIF|Save series|structure/);
});

test('Share says when every name gets the same quiz', async () => {
  for (const [query, words] of [
    ['to=9,4', /The name picks/],
    ['algorithms=formula', /the same questions/],
  ]) {
    const page = await open(`${query}&mode=predict&seed=ask`);
    assert.match(await (await share(page, 'Homework')).innerText(), words);
  }
});
