// Chromium, Firefox and WebKit behind one small interface, with real clicks and keys.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { findFirefox, findWebKit } from '../../scripts/browsers.ts';
import { eventually, visit } from './support.js';

/** Playwright and Puppeteer spell these alike. */
const drive = (page) => ({
  evaluate: (code) => page.evaluate(code),
  click: (x, y) => page.mouse.click(x, y),
  press: (key) => page.keyboard.press(key),
  async pressWithControl(key) {
    await page.keyboard.down('Control');
    await page.keyboard.press(key);
    await page.keyboard.up('Control');
  },
});

async function firefox(t, url) {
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

async function webkit(t, url) {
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
  await eventually(() => send('/status').catch(() => false), 'WebKitWebDriver answers');
  const { sessionId } = await send('/session', { capabilities: {} });
  const session = (path, body) => send(`/session/${sessionId}${path}`, body);
  await session('/window/rect', { width: 1280, height: 860 });
  await session('/url', { url });

  const act = (type, ...actions) => session('/actions', { actions: [{ type, id: type, actions }] });
  const codes = {
    End: '\uE010',
    Home: '\uE011',
    ArrowRight: '\uE014',
    Enter: '\uE007',
    Tab: '\uE004',
    Escape: '\uE00C',
    PageUp: '\uE00E',
    PageDown: '\uE00F',
    Control: '\uE009',
  };
  const keys = (type, ...names) => names.map((key) => ({ type, value: codes[key] ?? key }));
  return {
    evaluate: (code) => session('/execute/sync', { script: `return ${code}`, args: [] }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    press: (key) => act('key', ...keys('keyDown', key), ...keys('keyUp', key)),
    pressWithControl: (key) =>
      act('key', ...keys('keyDown', 'Control', key), ...keys('keyUp', key, 'Control')),
  };
}

/** Registers a test for each browser, which opens `url` and hands `flow` its driver. */
export function inEveryEngine(what, url, flow) {
  for (const [name, program, start] of [
    ['Chromium', true, async () => drive(await visit(url))],
    ['Firefox', findFirefox(), firefox],
    ['WebKit (WebKitWebDriver with xvfb-run)', findWebKit(), webkit],
  ]) {
    const skip = !program && !process.env.KNIGHT_MOVES_FULL && `${name} is not installed`;
    test(`${what} in ${name}`, { skip, timeout: 240_000 }, async (t) => flow(await start(t, url)));
  }
}
