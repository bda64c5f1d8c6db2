// Share's Pictures tab, tested by reading the files that it saves.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { addCaption, offered, saved, share } from './share-support.js';
import { button, open } from './support.js';

function amberPixels(rgba) {
  let count = 0;
  for (let i = 0; i < rgba.length; i += 4)
    count += rgba[i] > 240 && Math.abs(rgba[i + 1] - 178) < 12 && rgba[i + 2] < 60;
  return count;
}

/** The texts of the SVG, with where each stands, and the size of the whole. */
async function savedSvg(page) {
  const source = readFileSync(await saved(page, 'Save SVG'), 'utf8');
  return page.evaluate((source) => {
    const svg = new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
    return {
      words: [...svg.querySelectorAll('text')].map((text) => text.textContent),
      ratio: svg.viewBox.baseVal.width / svg.viewBox.baseVal.height,
    };
  }, source);
}

test('the PNG fills a slide, and shows the chosen step in the chosen theme', async () => {
  const page = await open('step=1');
  const dialog = await share(page, 'Pictures');
  const picture = async () => PNG.sync.read(readFileSync(await saved(page, 'Save PNG')));
  const early = await picture();
  await dialog.getByRole('slider', { name: 'Step', exact: true }).fill('11');
  const late = await picture();
  await dialog.getByLabel('Dark').check();
  const dark = await picture();
  assert.deepEqual([early.width, early.height], [3840, 2160]);
  assert.ok(amberPixels(early.data) > 10_000);
  assert.ok(amberPixels(late.data) > 2 * amberPixels(early.data));
  assert.ok(late.data[0] > 240 && dark.data[0] < 40);
});

test('a picture has the board alone, its structure too, or the whole view', async () => {
  const page = await open('to=3,3&spotlight=bfs&step=2&language=python');
  const dialog = await share(page, 'Pictures');
  const has = [];
  for (const name of ['Board alone', 'Board and structure', 'Whole view']) {
    await dialog.getByLabel(name).check();
    const { words, ratio } = await savedSvg(page);
    assert.ok(Math.abs(ratio - 16 / 9) < 0.01);
    has.push([/^Queue/, /^while$/, /^How few/].map((part) => words.some((w) => part.test(w))));
  }
  assert.deepEqual(has, [
    [false, false, false],
    [true, false, false],
    [true, true, true],
  ]);
});

test("a tree that is opened in Explain is shared, and is the picture's structure", async () => {
  const page = await open(
    'to=h8&board=8x8&costs=c2:f6%3D5&algorithms=dijkstra&spotlight=dijkstra&step=9',
  );
  await button(page, 'Tree').click();
  await share(page);
  assert.match(await offered(page, 'Element snippet'), /panels="[^"]*\btree\b/);
  const dialog = await share(page, 'Pictures');
  await dialog.getByLabel('Board and structure').check();
  const { words } = await savedSvg(page);
  const headings = ['Search tree', 'Priority queue', 'Tried moves'];
  assert.deepEqual(
    headings.filter((heading) => words.includes(heading)),
    ['Search tree'],
  );
});

test('the whole view has the searches and parts that are ticked on the Page tab', async () => {
  const page = await open('to=3,3&step=2');
  const dialog = await share(page);
  for (const name of ['Bidirectional BFS', 'Key'])
    await dialog.getByRole('checkbox', { name }).uncheck();
  await dialog.getByRole('checkbox', { name: 'Tried moves' }).check();
  await share(page, 'Pictures');
  const { words } = await savedSvg(page);
  const wanted = ['BFS', 'DFS + memo', 'Tried moves'];
  const all = [...wanted, 'Bidirectional BFS', 'waiting'];
  assert.deepEqual(
    all.filter((word) => words.includes(word)),
    wanted,
  );
});

test('a search that does not apply is in no picture', async () => {
  const page = await open('to=7,7&board=8x8&step=end&panels=narration,cost');
  await page.getByText('does not apply').first().waitFor();
  await share(page, 'Pictures');
  const text = (await savedSvg(page)).words.join(' ');
  assert.match(text, /Bidirectional/);
  assert.doesNotMatch(text, /DFS|apply/);
});

test('a series has a numbered picture for each step, level or caption in the range', async () => {
  const page = await open('to=3,3&algorithms=bfs');
  await share(page);
  for (const step of [0, 7, 11]) await addCaption(page, step, `At ${step}`);
  const dialog = await share(page, 'Pictures');
  await dialog.getByRole('slider', { name: 'First step' }).fill('6');
  await dialog.getByRole('slider', { name: 'Last step' }).fill('10');
  for (const [each, steps] of [
    ['step', [6, 7, 8, 9, 10]],
    ['level', [6, 10]],
    ['caption', [6, 7]],
  ]) {
    await dialog.getByRole('combobox', { name: 'One picture for each' }).selectOption(each);
    const files = unzipSync(readFileSync(await saved(page, 'Save series')));
    assert.deepEqual(
      Object.keys(files),
      steps.map((step, index) => `knight-moves-0${index + 1}-step-${step}.png`),
    );
    const pictures = Object.values(files).map((bytes) => Buffer.from(bytes));
    assert.equal(new Set(pictures.map((bytes) => bytes.toString('hex'))).size, steps.length);
    assert.equal(PNG.sync.read(pictures[0]).width, 1920);
  }
});

test('a series past its limit is refused, and the limit is named', async () => {
  const page = await open('to=40,0&algorithms=bfs');
  const dialog = await share(page, 'Pictures');
  const last = dialog.getByRole('slider', { name: 'Last step' });
  await last.fill('200');
  await dialog.getByText('more than 200 pictures').waitFor();
  assert.ok(await button(page, 'Save series').isDisabled());
  await last.fill('199');
  await dialog.getByText('A zip of 200 PNGs').waitFor();
  await button(page, 'Save series').click();
  await page.waitForFunction(() => document.querySelector('dialog progress')?.value > 0);
  await button(page, 'Cancel').click();
  await button(page, 'Save series').waitFor();
});

test('a long GIF is sampled, and one that is cancelled is not saved', async () => {
  const page = await open('to=300,0&algorithms=bfs');
  let downloads = 0;
  page.on('download', () => downloads++);
  await share(page, 'Pictures');
  await button(page, 'Save GIF').click();
  await page.getByRole('progressbar').evaluate((bar) => bar.nextElementSibling.click());

  const gif = new GifReader(readFileSync(await saved(page, 'Save GIF')));
  assert.deepEqual([downloads, gif.numFrames()], [1, 80]);
  const rgba = new Uint8Array(gif.width * gif.height * 4);
  const amber = Array.from({ length: 41 }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, rgba);
    return amberPixels(rgba);
  });
  assert.ok(amber[40] > amber[0] + 500);
});
