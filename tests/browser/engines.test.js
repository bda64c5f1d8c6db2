// The main flow in Chromium, Firefox and WebKit, with real clicks and keys.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findFirefox, findWebKit } from '../../scripts/browsers.ts';
import { root, visit } from './support.js';

const url = `${root}/dist/?speed=1&theme=light`;

/** Playwright and Puppeteer spell these alike. */
const drive = (page) => ({
  evaluate: (code) => page.evaluate(code),
  click: (x, y) => page.mouse.click(x, y),
  press: (key) => page.keyboard.press(key),
});

async function firefox(t) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 1280, height: 720 },
    timeout: 90_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return drive(page);
}

async function webkit(t) {
  const probe = createServer();
  await new Promise((resolve) => probe.listen(0, '127.0.0.1', resolve));
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', findWebKit(), `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  t.after(() => process.kill(-driver.pid));

  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  for (let tries = 0; tries < 300 && !(await send('/status').catch(() => {})); tries++)
    await sleep(100);
  const { sessionId } = await send('/session', { capabilities: {} });
  const session = (path, body) => send(`/session/${sessionId}${path}`, body);
  await session('/window/rect', { width: 1280, height: 860 });
  await session('/url', { url });

  const act = (type, ...actions) => session('/actions', { actions: [{ type, id: type, actions }] });
  const codes = { End: '\uE010', Home: '\uE011', ArrowRight: '\uE014', Enter: '\uE007' };
  return {
    evaluate: (code) => session('/execute/sync', { script: `return ${code}`, args: [] }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    press: (key) =>
      act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: codes[key] ?? key }))),
  };
}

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

  await clickOn('[type=text]');
  await read((el) => el.shadowRoot.activeElement.select());
  for (const key of [...'300,0', 'Enter']) await press(key);
  await clickOn('.icon.end');
  assert.deepEqual(await answers(), Array(3).fill('150 moves'));
  assert.ok((await amber()) > 300);
}

for (const [name, program, start] of [
  ['Chromium', true, async () => drive(await visit(url))],
  ['Firefox', findFirefox(), firefox],
  ['WebKit (WebKitWebDriver with xvfb-run)', findWebKit(), webkit],
]) {
  const skip = !program && !process.env.KNIGHT_MOVES_FULL && `${name} is not installed`;
  test(`the main flow in ${name}`, { skip, timeout: 240_000 }, async (t) =>
    mainFlow(await start(t)),
  );
}
