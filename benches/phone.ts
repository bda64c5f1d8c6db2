// The site on a phone: a small, dense screen, and a processor that is four times slower.

import type { Browser, Page } from 'playwright-core';
import { figure, median, type Row } from './rows.ts';

const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const SLOWDOWN = 4;
const ROUNDS = 7;
const PLAY_MS = 4000;

/** Resolves with the time of the frame after the first one that has a painted board. */
const FIRST_PICTURE = `window.firstPicture = (async () => {
  const board = () => document.querySelector('knight-moves')?.shadowRoot?.querySelector('canvas[width]');
  while (!board()) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now();
})()`;

/** Counts only the frames in which the board shows a new picture. */
const FRAME_RATE = `(async (element) => {
  await element.ready;
  element.play();
  const scene = () => element.shadowRoot.querySelector('canvas')[Symbol.for('knight-moves.scene')];
  const [start, shown] = [await new Promise(requestAnimationFrame), new Set()];
  let now = start;
  while (now - start < ${PLAY_MS}) {
    now = await new Promise(requestAnimationFrame);
    shown.add(scene());
  }
  if (!element.playing) throw new Error('The run ended too soon');
  return (1000 * shown.size) / (now - start);
})(document.querySelector('knight-moves'))`;

/** Loads an address in a new tab with an empty cache, and evaluates an expression there. */
async function onPhone(browser: Browser, address: string, expression: string): Promise<number> {
  const page: Page = await browser.newPage(PHONE);
  // The browser's own start of a tab is over before the count begins.
  await page.goto(new URL('NOTICES.txt', address).href);
  await page.waitForTimeout(300);
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript(FIRST_PICTURE);
  await page.goto(address);
  const result = await page.evaluate<number>(expression);
  await page.close();
  return result;
}

export async function phone(browser: Browser, site: string): Promise<Row[]> {
  const [waits, rates]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    waits.push(await onPhone(browser, site, 'firstPicture'));
    rates.push(await onPhone(browser, `${site}?to=50,50&spotlight=bfs`, FRAME_RATE));
  }
  return [
    figure('On a phone, the wait for the first picture', median(waits) / 1000, ' s'),
    figure('On a phone, frames a second in play to (50, 50) with Explain open', median(rates), ''),
  ];
}
