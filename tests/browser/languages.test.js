// Which language the site and an element speak. The catalogues themselves are tested in Node.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { besideDownloads, saved } from './share-support.js';
import { button, host, open, read, root, script, texts, type, visit } from './support.js';

const language = (tag) => `<script src="${root}/dist/locales/${tag}.js"></script>`;
const FIGURE = '<knight-moves algorithms="bfs" to="300,0" step="end"></knight-moves>';
const answers = async (page) => {
  await page.$$eval('knight-moves', (all) => Promise.all(all.map((el) => el.ready)));
  return texts(page, '[part=answer]');
};

test('the site follows ?lang=, else the browser', async () => {
  for (const [query, locale, expected] of [
    ['', 'es-MX', '4 movimientos'],
    ['', 'zh-CN', '4 步'],
    ['', 'fi', '4 moves'],
    ['&lang=ZH-hans', 'es', '4 步'],
    ['&lang=en', 'es', '4 moves'],
    ['&lang=tlh', 'es', '4 movimientos'],
  ]) {
    const page = await open(`algorithms=bfs&step=end${query}`, { locale });
    assert.deepEqual(await answers(page), [expected], `${query} in ${locale}`);
  }
});

test('the switch keeps the view, and links, snippets and the file carry its choice', async () => {
  const page = await open('to=7,2&algorithms=bfs&step=end');
  await button(page, 'More').click();
  await page.getByLabel('Language of the page').selectOption('zh');
  await page.waitForURL(/lang=zh/);
  assert.deepEqual(await answers(page), ['5 步']);
  assert.match(await page.getByRole('link', { name: '课程' }).getAttribute('href'), /lang=zh/);

  await page.keyboard.press('Escape');
  await button(page, '分享').click();
  await read(page.getByRole('dialog'));
  const offered = await page.$$eval('dialog textarea', (all) => all.map((box) => box.value));
  const [link, element, iframe] = offered;
  assert.deepEqual(await answers(await visit(link)), ['5 步']);
  await saved(page, '下载脚本');
  assert.deepEqual(await answers(await besideDownloads(element)), ['5 步']);
  const file = await saved(page, '下载 HTML');
  assert.deepEqual(await answers(await visit(pathToFileURL(file).href)), ['5 步']);
  const framed = (await besideDownloads(iframe)).frameLocator('iframe');
  await framed.getByText('5 步', { exact: true }).waitFor();
});

test('an element follows the nearest lang, if that language is loaded', async () => {
  const page = await host(`${language('es')}${script}
    <div lang="es-AR">${FIGURE}<p lang="zh">${FIGURE}</p></div>${FIGURE}`);
  assert.deepEqual(await answers(page), ['150 movimientos', '150 moves', '150 moves']);
  await page.addScriptTag({ url: `${root}/dist/locales/zh.js` });
  assert.deepEqual(await answers(page), ['150 movimientos', '150 步', '150 moves']);
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'es'));
  assert.deepEqual(await answers(page), ['150 movimientos', '150 步', '150 movimientos']);
});

test('counts take the number format of the language, and coordinates take none', async () => {
  const page = await open('lang=es&algorithms=formula&to=100000,7&step=end');
  assert.deepEqual(await answers(page), ['50.001 movimientos']);
  assert.equal(await page.getByRole('textbox', { name: 'Destino' }).inputValue(), '100000, 7');
  await type(page, 'Destino', '2000000000, 1');
  assert.match((await texts(page, '[part=error]'))[0], /2000000000.*supera el límite/);
});

test('addLocale overrides one message, which stays text, and the rest fall back', async () => {
  const page = await host(`${script}<div lang="fr">${FIGURE}</div>`);
  await read(page, () =>
    KnightMoves.addLocale('fr', 'answer-moves = <img src=x> { $moves } coups'),
  );
  assert.deepEqual(await answers(page), ['<img src=x> 150 coups']);
  assert.deepEqual([await page.locator('img').count(), await button(page, 'Play').count()], [0, 1]);
});

test('the lesson and Your code are translated, around their live numbers', async () => {
  const lesson = await visit(`${root}/dist/lesson.html?lang=zh`);
  await lesson.getByText('马走 2 步就能到 (4, 2)，而紧挨着它的 (1, 0) 却要 3 步').waitFor();
  const code = await visit(`${root}/dist/code.html`, { locale: 'es' });
  await button(code, 'Comprobar').click();
  await code.getByText('Incorrecto en').waitFor();
});
