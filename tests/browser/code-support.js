// Ways to use the Your code page.

import { readFileSync } from 'node:fs';
import { button, root, visit } from './support.js';

export const url = `${root}/dist/code.html`;
export const openCode = (options) => visit(url, options);
export const example = (file) => readFileSync(`www/checker/examples/${file}`, 'utf8');

export const js = (body) => `function minKnightMoves(x, y) {\n${body}\n}`;
export const py = (body) => `def minKnightMoves(x, y):\n${body.replace(/^/gm, '    ')}`;
export const listing = (id, extension) =>
  readFileSync(`listings/${id}/solution.${extension}`, 'utf8');

export const editor = (page) => page.getByRole('textbox', { name: 'Your code' });
export const square = (page, target) => page.locator(`[data-target="${target}"]`);
export const choose = (page, name, value) =>
  page.getByRole('combobox', { name, exact: true }).selectOption(value);
export const verdictText = (page) => page.locator('#verdict').innerText();

/** Rates of the judge's clock: for code that is known to run out of time, and for all other code. */
export const [HURRIED, PATIENT] = [4, 0.2];
export const settingClock = (rate) =>
  `globalThis[Symbol.for('knight-moves.judge-clock-rate')] = ${rate}`;

/** Presses Check, on this code if there is any, and gives the detail of `knight-verdict`. */
export async function check(page, code, rate = PATIENT) {
  await page.evaluate(settingClock(rate));
  if (code) await editor(page).fill(code);
  await page.evaluate(() => {
    window.detail = null;
    addEventListener('knight-verdict', (event) => Object.assign(window, { detail: event.detail }), {
      once: true,
    });
  });
  await button(page, 'Check').click();
  return (await page.waitForFunction('window.detail', null, { timeout: 120_000 })).jsonValue();
}
