// The main flows in Chromium, Firefox and WebKit, with real clicks and keys.

import assert from 'node:assert/strict';
import { inEveryEngine } from './drivers.js';
import { eventually, root } from './support.js';

function toolsOf({ evaluate, click }) {
  const read = (reader, argument) =>
    evaluate(
      `(async (el) => (await el.ready, (${reader})(el, ${JSON.stringify(argument)})))(document.querySelector('knight-moves'))`,
    );
  const until = (reader, argument) =>
    eventually(() => read(reader, argument), `${reader} ${argument ?? ''}`);
  const clickOn = async (selector) => {
    const point = await until((el, selector) => {
      const node = el.shadowRoot.querySelector(selector) ?? document.querySelector(selector);
      const box = node?.getBoundingClientRect();
      return box && [box.x + box.width * 0.7, box.y + box.height * 0.6];
    }, selector);
    await click(...point);
  };
  return { read, clickOn, until };
}

inEveryEngine('the main flow', `${root}/dist/?speed=1&theme=light`, async (driver) => {
  const { press, pressWithControl } = driver;
  const { read, clickOn } = toolsOf(driver);
  const amber = () =>
    read((el) => {
      const canvas = el.shadowRoot.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, i) => i % 4 === 0 && red === 255 && data[i + 1] === 178).length;
    });
  const answers = () =>
    read((el) =>
      [...el.shadowRoot.querySelectorAll('[part=answer]')].map((node) => node.textContent),
    );

  assert.ok(await read(() => document.documentElement.scrollHeight <= innerHeight));
  const opening = await amber();
  await clickOn('.icon.forward');
  assert.equal(await read((el) => el.step), 1);
  assert.ok((await amber()) > opening + 1000);

  await clickOn('canvas');
  // Windows differ in size, so the square that was hit may be either of two.
  const [to, playing] = await read((el) => [el.to, el.playing]);
  const moves = { '6,2': 4, '6,1': 3 }[to];
  assert.ok(moves && playing, `a click on ${to}`);
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await press(key);
  assert.equal(await read((el) => el.step), 2);
  await press('End');
  assert.deepEqual(await answers(), Array(3).fill(`${moves} moves`));

  await clickOn('textarea');
  await pressWithControl('a');
  for (const key of [...'300,0', 'Enter']) await press(key);
  await clickOn('.more > .icon');
  await clickOn('.icon.end');
  assert.deepEqual(await answers(), Array(3).fill('150 moves'));
  assert.ok((await amber()) > 300);
});

inEveryEngine('pasting, copying and downloading', `${root}/dist/?step=3`, async (driver) => {
  const { press, pressWithControl } = driver;
  const { read, clickOn, until } = toolsOf(driver);
  await read(() => {
    const pad = Object.assign(document.createElement('textarea'), {
      id: 'pad',
      value: 'K..#\n....\n.#.T',
    });
    pad.style.cssText = 'position: fixed; top: 40%; left: 40%';
    document.body.append(pad);
  });
  await clickOn('#pad');
  for (const key of ['a', 'c']) await pressWithControl(key);
  await clickOn('.question textarea');
  for (const key of ['a', 'v']) await pressWithControl(key);
  await press('Enter');
  assert.deepEqual(await read((el) => [el.board, el.results.bfs.moves]), [[4, 3], 7]);

  // These drivers cannot see a download, so it is read where the page hands it to the browser.
  await read(() => {
    window.saved = [];
    HTMLAnchorElement.prototype.click = async function save() {
      saved.push([this.download, (await (await fetch(this.href)).text()).slice(0, 15)]);
    };
  });
  await clickOn('#open-share');
  await clickOn('[for=share-link] + button');
  assert.ok(
    await until(() => document.querySelector('[for=share-link] + button').textContent === 'Copied'),
  );
  await clickOn('#save-page');
  await press('Escape');
  await clickOn('#pad');
  for (const key of ['a', 'v']) await pressWithControl(key);
  assert.match(await read(() => pad.value), /\?to=3,0&from=0,2&board=4x3&blocked=/);

  await clickOn('#open-share');
  await clickOn('#share-tab-pictures');
  await clickOn('#export-png');
  await until(() => saved.length === 2);
  await clickOn('#export-svg');
  await until(() => saved.length === 3);
  const [page, png, svg] = await read(() => saved);
  assert.deepEqual(page, ['knight-moves.html', '<!doctype html>']);
  assert.match(`${png} ${svg}`, /\.png,.PNG[\s\S]* knight-moves-step-\d+\.svg,<svg /);
});

inEveryEngine('the lecture', `${root}/examples/reveal.html`, async ({ press, ...driver }) => {
  const { read, until } = toolsOf(driver);
  const place = (el) => `${Reveal.getIndices().h}:${el.step}`;
  await until(() => Reveal.isReady());
  await press('PageDown');
  await until((el) => getComputedStyle(el.parentElement).opacity === '1');
  const seen = [await read(place)];
  for (const key of ['PageDown', 'ArrowRight', 'PageDown', 'PageDown']) {
    await press(key);
    seen.push(await read(place));
  }
  assert.deepEqual(seen, ['1:0', '1:1', '1:9', '1:11', '2:11']);
  assert.ok(await until(() => document.querySelector('.present knight-moves').step > 0));
});
