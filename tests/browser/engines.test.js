// The main flow in Chromium, Firefox and WebKit, with real clicks and keys.

import assert from 'node:assert/strict';
import { inEveryEngine } from './drivers.js';
import { root } from './support.js';

async function mainFlow({ evaluate, click, press }) {
  const read = (reader, argument) =>
    evaluate(
      `(async (el) => (await el.ready, (${reader})(el, ${JSON.stringify(argument)})))(document.querySelector('knight-moves'))`,
    );
  const clickOn = async (selector) => {
    const point = await read((el, selector) => {
      const box = el.shadowRoot.querySelector(selector).getBoundingClientRect();
      return [box.x + box.width * 0.7, box.y + box.height * 0.6];
    }, selector);
    await click(...point);
  };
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
  await read((el) => el.shadowRoot.activeElement.select());
  for (const key of [...'300,0', 'Enter']) await press(key);
  await clickOn('.icon.more');
  await clickOn('.icon.end');
  assert.deepEqual(await answers(), Array(3).fill('150 moves'));
  assert.ok((await amber()) > 300);
}

inEveryEngine('the main flow', `${root}/dist/?speed=1&theme=light`, mainFlow);
