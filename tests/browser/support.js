// One Chromium and one server for a test file, and ways to see a board as a user does.

import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { after, afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import sirv from 'sirv';
import { launchChromium } from '../../scripts/browsers.ts';
import { Projection } from '../../www/draw/projection.ts';

/** The checkout is served under a sub-path, as GitHub Pages would serve the site. */
const BASE = '/some/sub-path';
const files = sirv('.', { dev: true });
const made = new Map();
const server = createServer((request, response) => {
  const page = made.get(request.url.split('?')[0]);
  if (page) return response.setHeader('content-type', 'text/html; charset=utf-8').end(page);
  if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
  request.url = request.url.slice(BASE.length);
  files(request, response);
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

const origin = `http://127.0.0.1:${server.address().port}`;
export const root = origin + BASE;
export const script = `<script src="${root}/dist/knight-moves.js"></script>`;

const browser = await launchChromium();
let thrown = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const errors = thrown;
  thrown = [];
  assert.deepEqual(errors, [], 'nothing is thrown in the page');
});
after(async () => {
  await browser.close();
  server.close();
});

export async function visit(url, { before, using = browser, ...options } = {}) {
  const page = await using.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => thrown.push(error.stack));
  await before?.(page);
  await page.goto(url);
  return page;
}

/** The full page, drawn. With no option at all it would open playing. */
export async function open(query = '', options = {}) {
  const page = await visit(`${root}/dist/?${query || 'step=0'}`, options);
  await read(page);
  return page;
}

/** A teacher's page with this body. */
export function host(body, options) {
  return visit(serve(body), options);
}

export function serve(body, head = '<!doctype html><html lang="en"><title>Host</title><body>') {
  const path = `/host-${made.size}.html`;
  made.set(path, head + body);
  return origin + path;
}

/** Waits for the first element to be drawn, then reads from it or acts on it. */
export async function read(page, reader = () => {}, argument = undefined) {
  const element = page.locator('knight-moves').first();
  await element.evaluate((el) => el.ready);
  return element.evaluate(reader, argument);
}

export async function set(page, options) {
  await read(page, (el, options) => Object.assign(el, options).ready, options);
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const board = (page, pane = 0) => page.locator('.pane canvas[part=board]').nth(pane);

/** Presses a button or a switch of the More menu, and closes the menu again. */
export async function more(page, name) {
  await button(page, 'More').click();
  await button(page, name).or(page.getByRole('switch', { name })).click();
  await read(page, (el) => el.shadowRoot.querySelector('.more > [aria-expanded=true]')?.click());
}

export async function texts(page, selector) {
  await read(page);
  return (await page.locator(selector).allTextContents()).map((text) =>
    text.replace(/\s+/g, ' ').trim(),
  );
}

export async function type(page, name, text) {
  const box = page.getByRole('textbox', { name });
  await box.fill(text);
  await box.press('Enter');
}

/** A square's centre in the window. */
export async function pointOf(page, square, pane = 0) {
  await read(page);
  const [framing, box] = await board(page, pane).evaluate((canvas) => {
    canvas.scrollIntoViewIfNeeded();
    const { camera, width, height, hasAxes } = canvas[Symbol.for('knight-moves.scene')];
    return [{ camera, width, height, hasAxes }, canvas.getBoundingClientRect().toJSON()];
  });
  const [x, y] = new Projection(framing).point(square);
  return [box.x + (x * box.width) / framing.width, box.y + (y * box.height) / framing.height];
}

export async function clickSquare(page, square, pane = 0) {
  await page.mouse.click(...(await pointOf(page, square, pane)));
  await read(page);
}

/** Which of the light theme's colours fills a square, sampled beside its number. */
export async function colourOf(page, square, pane = 0) {
  const [[x, y], [right]] = [
    await pointOf(page, square, pane),
    await pointOf(page, [square[0] + 1, square[1]], pane),
  ];
  const rgb = await board(page, pane).evaluate(
    (canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      const scale = canvas.width / box.width;
      return [
        ...canvas.getContext('2d').getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1)
          .data,
      ];
    },
    [x - 0.29 * (right - x), y],
  );
  const known = {
    empty: [245, 243, 237],
    done: [165, 204, 244],
    frontier: [255, 178, 36],
    backDone: [210, 185, 242],
    backFrontier: [255, 148, 196],
    now: [23, 32, 51],
    path: [8, 120, 63],
  };
  const gap = (name) => Math.hypot(...known[name].map((value, i) => value - rgb[i]));
  return Object.keys(known).sort((a, b) => gap(a) - gap(b))[0];
}

/** The middle of everything drawn in the target's green, in the window. At step 0 that is its ring. */
export function ringOf(page, pane = 0) {
  return board(page, pane).evaluate((canvas) => {
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const [xs, ys] = [[], []];
    for (let i = 0; i < data.length; i += 4) {
      if (data[i] > 40 || Math.abs(data[i + 1] - 120) > 20 || data[i + 2] > 90) continue;
      xs.push((i / 4) % width);
      ys.push(Math.floor(i / 4 / width));
    }
    const box = canvas.getBoundingClientRect();
    const middle = (values) =>
      (((Math.min(...values) + Math.max(...values) + 1) / 2) * box.width) / width;
    return [box.x + middle(xs), box.y + middle(ys)];
  });
}

export const pictures = (page) =>
  read(page, (el) =>
    [...el.shadowRoot.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()),
  );

export const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);

export const until = (page, condition) =>
  page.waitForFunction(`(${condition})(document.querySelector('knight-moves'))`);

/** Asks until the answer is truthy, and returns that. It fails when its time is up. */
export async function eventually(ask, what = String(ask), seconds = 60) {
  const deadline = Date.now() + 1000 * seconds;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    assert.ok(Date.now() < deadline, `never came true: ${what}`);
    await sleep(25);
  }
}

export function record(page, ...names) {
  return page.evaluate((names) => {
    window.heard = [];
    for (const name of names)
      addEventListener(name, ({ type, detail }) => heard.push({ type, ...detail }));
  }, names);
}

export const heard = (page) => page.evaluate(() => window.heard);
