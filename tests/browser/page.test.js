// The main flow, and the faults that users of other visualizers report.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  clickSquare,
  colourOf,
  frames,
  heard,
  more,
  open,
  pictures,
  pointOf,
  read,
  record,
  ringOf,
  set,
  texts,
  type,
  until,
} from './support.js';

const step = (page) => read(page, (el) => el.step);
const target = (page) => read(page, (el) => el.to);

test('it opens on (5, 5) and fits 1280×720', async () => {
  const page = await open();
  assert.deepEqual(await target(page), [5, 5]);
  assert.deepEqual(await texts(page, '[part=title]'), ['BFS', 'Bidirectional BFS', 'DFS + memo']);
  for (const options of [{}, { step: 'end' }, { to: [-7, 3] }]) {
    await set(page, options);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 720);
  }
});

test('done, frontier and now are drawn where the search has them', async () => {
  const page = await open('step=11');
  for (const [pane, square, colour] of [
    [0, [-1, -2], 'done'],
    [0, [4, -2], 'frontier'],
    [0, [3, 3], 'now'],
    [0, [8, 8], 'empty'],
    [1, [3, 6], 'backFrontier'],
    [1, [5, 5], 'backDone'],
    [2, [4, 3], 'frontier'],
    [2, [2, 2], 'done'],
  ]) {
    assert.equal(await colourOf(page, square, pane), colour, `${square} in pane ${pane}`);
  }
  assert.equal((await texts(page, '[part=counts]'))[0], '11 squares');
});

test('far out, the painter draws the same regions', async () => {
  const page = await open('to=300,0&step=20000');
  assert.equal(await colourOf(page, [50, 50]), 'done');
  assert.equal(await colourOf(page, [250, 200]), 'empty');
  assert.equal(await colourOf(page, [70, 150]), 'frontier');
  assert.equal(await colourOf(page, [280, 40], 1), 'backDone');
});

test('a click sets the target and plays, and the knight walks to it', async () => {
  const page = await open('speed=1', { before: (page) => page.clock.install() });
  await clickSquare(page, [-2, 3], 1);
  assert.deepEqual(await read(page, (el) => [el.to, el.playing]), [[-2, 3], true]);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('End');
  assert.deepEqual(await texts(page, '[part=answer]'), ['3 moves', '3 moves', '3 moves']);
  const walk = [];
  for (const ms of [0, 500, 1000, 1000]) {
    await page.clock.runFor(ms);
    walk.push((await pictures(page))[0]);
  }
  assert.deepEqual(
    walk.map((picture) => walk.indexOf(picture)),
    [0, 1, 2, 2],
  );
  assert.equal(await colourOf(page, await read(page, (el) => el.results.bfs.path[1])), 'path');
});

test('buttons, keys and the slider move the clock', async () => {
  const page = await open();
  for (const [name, expected] of [
    ['Step forward', 1],
    ['Next level', 2],
    ['Next level', 10],
    ['Step back', 9],
    ['Previous level', 2],
    ['Go to end', 61],
    ['Step forward', 61],
    ['Go to start', 0],
  ]) {
    await (name.startsWith('Step') ? button(page, name).click() : more(page, name));
    assert.equal(await step(page), expected, name);
  }
  await page.locator('.app').focus();
  for (const [key, expected] of Object.entries({
    End: 61,
    ArrowLeft: 60,
    PageUp: 59,
    Home: 0,
    ArrowRight: 1,
    PageDown: 2,
  })) {
    await page.keyboard.press(key);
    assert.equal(await step(page), expected, key);
  }
  await page.keyboard.press('Space');
  await button(page, 'Pause').click();
  await page.getByRole('slider', { name: 'Step' }).fill('30');
  await page.getByRole('slider', { name: 'Step' }).press('ArrowRight');
  assert.deepEqual(await read(page, (el) => [el.step, el.playing]), [31, false]);
});

test('bad input gets a message and loses nothing', async () => {
  const page = await open('step=12');
  const before = await pictures(page);
  for (const [text, message] of [
    ['1.5, 2', /whole number/],
    ['2000000000, 0', /past the limit/],
    ['<img src=x>', /<img src=x>|img/],
  ]) {
    await type(page, 'Target', text);
    assert.match((await texts(page, '[role=alert]'))[0], message);
    assert.deepEqual(await read(page, (el) => [el.to, el.step]), [[5, 5], 12]);
    assert.deepEqual(await pictures(page), before);
  }
  await type(page, 'Target', '（−3，4）');
  assert.deepEqual([await target(page), await texts(page, '[role=alert]')], [[-3, 4], []]);
});

test('a new target in mid-play leaves nothing of the old run', async () => {
  const page = await open('to=40,9&autoplay&speed=300');
  await until(page, (el) => el.step > 50);
  await set(page, { autoplay: false, to: [2, 1] });
  await frames(page, 10);
  assert.deepEqual(await read(page, (el) => [el.step, el.playing]), [0, false]);
  assert.deepEqual(await pictures(page), await pictures(await open('to=2,1')));
});

test('speed acts in mid-run', async () => {
  const page = await open('to=5,5&speed=1&autoplay');
  await page.getByLabel('Speed').selectOption('100');
  await until(page, (el) => el.step === el.steps);
  assert.equal(await step(page), 61);
});

test('a drag pans every pane, and ends when released outside', async () => {
  const page = await open();
  const [ring, other] = [await ringOf(page), await ringOf(page, 2)];
  const before = [ring[0], ring[1] - 70];
  await page.mouse.move(...before);
  await page.mouse.down();
  await page.mouse.move(before[0] - 60, before[1], { steps: 6 });
  await page.mouse.move(before[0] - 60, 20);
  await page.mouse.move(before[0] - 60, before[1]);
  await read(page);
  assert.ok(Math.abs((await ringOf(page, 2))[0] - (other[0] - 60)) < 2);
  await page.mouse.move(before[0], 20);
  await page.mouse.up();
  const released = await pictures(page);
  await page.mouse.move(...before, { steps: 4 });
  await page.mouse.move(5, 5);
  assert.deepEqual([await pictures(page), await target(page)], [released, [5, 5]]);
  await more(page, 'Fit the search');
  await read(page);
  assert.deepEqual(await ringOf(page), ring);
});

test('the start as target answers 0 everywhere', async () => {
  const page = await open(
    'to=0,0&step=end&algorithms=bfs,bidirectional,dfs,astar&panels=structure,moves,code,cost',
  );
  assert.deepEqual(await texts(page, '[part=answer]'), Array(4).fill('0 moves'));
});

test('the canvas stays sharp and true after zoom, resize and a change of pixel ratio', async () => {
  const page = await open('speed=1');
  const tools = await page.context().newCDPSession(page);
  const changes = [
    () => more(page, 'Zoom in'),
    () =>
      page.mouse
        .move(200, 300)
        .then(() => page.keyboard.down('Control'))
        .then(() => page.mouse.wheel(0, 30))
        .then(() => page.keyboard.up('Control')),
    () => page.setViewportSize({ width: 1003, height: 801 }),
    () =>
      tools
        .send('Emulation.setDeviceMetricsOverride', {
          width: 1003,
          height: 801,
          deviceScaleFactor: 2.5,
          mobile: false,
        })
        // Unlike a real screen, the emulator tells media queries of a new ratio only with another change.
        .then(() => page.emulateMedia({ reducedMotion: 'no-preference', contrast: 'more' })),
  ];
  for (const change of changes) {
    await page.mouse.move(1, 1);
    const before = await pictures(page);
    await change();
    await page.mouse.move(1, 1);
    await frames(page, 4);
    const blur = await board(page).evaluate(
      (c) => c.width - c.getBoundingClientRect().width * devicePixelRatio,
    );
    assert.ok(Math.abs(blur) <= 0.5, `${change}`);
    assert.notDeepEqual(await pictures(page), before, `${change}`);
    await page.mouse.click(...(await ringOf(page)));
    assert.deepEqual(await read(page, (el) => [el.to, el.playing]), [[5, 5], true]);
    // A button between two clicks on the board keeps them from being one double click.
    await button(page, 'Pause').click();
    await set(page, { step: 0 });
  }
});

test('on a phone, touch taps, pinches and scrolls', async () => {
  const page = await open('', {
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
  });
  await page.addStyleTag({ content: 'body { padding-bottom: 900px }' });

  const tools = await page.context().newCDPSession(page);
  const touch = async (...moments) => {
    for (const [index, points] of [...moments, []].entries()) {
      const type = index === 0 ? 'touchStart' : points.length ? 'touchMove' : 'touchEnd';
      await tools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    }
  };
  const width = async () => (await pointOf(page, [4, 4]))[0] - (await pointOf(page, [3, 4]))[0];
  const before = await width();
  await touch(
    ...[30, 40, 50, 60].map((r) => [
      [200 - r, 380],
      [200 + r, 380],
    ]),
  );
  assert.ok((await width()) > 1.3 * before);

  await page.touchscreen.tap(...(await pointOf(page, [3, 2])));
  assert.deepEqual(await target(page), [3, 2]);
  await touch(...[450, 420, 380, 330, 300].map((y) => [[300, y]]));
  await page.waitForFunction(() => scrollY > 50);
  assert.deepEqual(await target(page), [3, 2]);
});

test('a long gap between frames, as in a background tab, is not made up for', async () => {
  const page = await open('to=300,0&speed=100', { before: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 60_000);
  await read(page, (el) => el.play());
  await page.clock.runFor(1000);
  const before = await step(page);
  await page.clock.fastForward(600_000);
  await page.clock.runFor(50);
  assert.ok(before > 50 && (await step(page)) - before < 40);
});

test('by default a small search is slow and a large one ends within 20 seconds', async () => {
  const page = await open('algorithms=bfs', { before: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 60_000);
  await read(page, (el) => el.play());
  await page.clock.runFor(2000);
  assert.ok([6, 7].includes(await step(page)));
  await set(page, { to: [100, 0] });
  await read(page, (el) => el.play());
  await page.clock.runFor(19_000);
  assert.deepEqual(await read(page, (el) => [el.playing, el.step === el.steps]), [false, true]);
});

/** Holds jobs back after their first slice, until the returned function is called. */
async function holdJobs(page) {
  await page.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    const held = [];
    MessagePort.prototype.postMessage = function hold() {
      held.push(this);
    };
    window.letOne = () => post.call(held.shift(), 0);
    window.letGo = () => {
      MessagePort.prototype.postMessage = post;
      for (const port of held) port.postMessage(0);
    };
  });
  return () => page.evaluate(() => letGo());
}

const aimFar = (page) =>
  read(page, (el) => {
    el.to = [3000, 0];
  });

test('a large search shows its progress over the old picture, and a newer target wins', async () => {
  const page = await open('step=9');
  const before = await pictures(page);
  await record(page, 'knight-solve');
  const letGo = await holdJobs(page);
  await aimFar(page);
  await page.evaluate(() => {
    // By this clock the search has taken long enough to say so.
    const now = performance.now.bind(performance);
    performance.now = () => now() + 1000;
    letOne();
  });
  await page.getByRole('progressbar').waitFor();
  assert.equal(await board(page).evaluate((canvas) => canvas.toDataURL()), before[0]);
  await page.locator('knight-moves').evaluate((el) => void Object.assign(el, { to: [2, 1] }));
  await letGo();
  await read(page);
  await frames(page, 5);
  assert.deepEqual(
    (await heard(page)).map(({ to }) => to),
    [[2, 1]],
  );
  assert.equal(await page.getByRole('progressbar').count(), 0);
});

test('a click while a large search is solved lands on the square that is still on screen', async () => {
  const page = await open('to=12,9&speed=1');
  const point = await pointOf(page, [3, 14]);
  const letGo = await holdJobs(page);
  await aimFar(page);
  await page.mouse.click(...point);
  await letGo();
  assert.deepEqual(await target(page), [3, 14]);
});

test('End and Share, pressed while a large search is solved, are about that search', async () => {
  const page = await open();
  const letGo = await holdJobs(page);
  await aimFar(page);
  await page.keyboard.press('End');
  await button(page, 'Share').click();
  assert.ok(await button(page, 'Copy link').isDisabled());
  await letGo();
  const answers = await texts(page, 'main [part=answer]');
  assert.deepEqual(answers, Array(3).fill('1,500 moves'));
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  assert.match(link, new RegExp(`to=3000,0&step=${await step(page)}$`));
});
