// The element's contract, and its manners in someone else's page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium } from '../../scripts/browsers.ts';
import {
  board,
  frames,
  heard,
  host,
  pictures,
  read,
  record,
  script,
  set,
  texts,
  until,
} from './support.js';

const tag = (attributes = '') => `${script}<knight-moves ${attributes}></knight-moves>`;

test('attributes and properties are one set of options', async () => {
  const page = await host(
    tag(
      'to="E4" from="b1" board="8×8" leaper="Zebra" blocked="2,1 1,2" window="false" algorithms="AStar, BFS" step="3" language="CPP"',
    ),
  );
  const names = [
    'to',
    'from',
    'board',
    'leaper',
    'blocked',
    'window',
    'algorithms',
    'step',
    'language',
  ];
  const values = () => read(page, (el, names) => names.map((name) => el[name]), names);
  assert.deepEqual(await values(), [
    [4, 3],
    [1, 0],
    [8, 8],
    [2, 3],
    [
      [2, 1],
      [1, 2],
    ],
    false,
    ['astar', 'bfs'],
    3,
    'cpp',
  ]);
  await read(page, (el) => {
    for (const name of el.getAttributeNames()) el.removeAttribute(name);
  });
  assert.deepEqual(await values(), [
    [5, 5],
    [0, 0],
    null,
    [1, 2],
    [],
    true,
    ['bfs', 'bidirectional', 'dfs'],
    0,
    'pseudocode',
  ]);
  assert.deepEqual(
    await read(page, (el) => [el.steps, { ...el.results.dfs, path: el.results.dfs.path.length }]),
    [
      61,
      { moves: 4, fewest: 4, cost: 4, cheapest: 4, path: 5, steps: 16, expanded: 11, stored: 5 },
    ],
  );
});

test('what is set reads back at once, in either order, and a step is clamped', async () => {
  const page = await host(tag());
  const seen = await read(page, async (el) => {
    const seen = [];
    for (const change of [
      { step: 7, to: '6 6' },
      { to: [7, 7], step: '8' },
      { to: [5, 5] },
      { step: 1e9 },
      { step: -4 },
    ]) {
      Object.assign(el, change);
      const atOnce = [...el.to, el.step];
      await el.ready;
      seen.push(String(atOnce) === String([...el.to, el.step]) && atOnce);
    }
    return seen;
  });
  assert.deepEqual(seen, [
    [6, 6, 7],
    [7, 7, 8],
    [5, 5, 0],
    [5, 5, 61],
    [5, 5, 0],
  ]);
});

test('events bubble, and a refusal keeps the view', async () => {
  const page = await host(tag());
  await read(page);
  await record(page, 'knight-solve', 'knight-step', 'knight-error');
  for (const change of [
    { to: [2, 1] },
    { step: 2 },
    { to: [9000, 9000], leaper: 'camel', step: 0 },
    { step: 'soon' },
    { window: false },
  ])
    await set(page, change);
  const events = await heard(page);
  assert.deepEqual(
    events.map(({ type }) => type.slice(7)),
    ['solve', 'step', 'error', 'error', 'step', 'solve'],
  );
  assert.equal(events[0].results.bfs.moves, 1);
  assert.match(events[2].message, /^to: \(9000, 9000\)/);
  assert.deepEqual(await read(page, (el) => [el.to, el.window]), [[2, 1], false]);
});

test('a board that was too small applies once the target fits it', async () => {
  const page = await host(tag('to="20,20"'));
  await set(page, { board: '8x8' });
  assert.match((await texts(page, '[role=alert]'))[0], /off the 8×8 board/);
  await set(page, { to: 'b2' });
  assert.deepEqual(
    [await read(page, (el) => el.results.bfs.moves), await texts(page, '[role=alert]')],
    [4, []],
  );
});

test('it sleeps until it is near, and pauses out of view', async () => {
  const page = await host(
    `<div style="height:3000px"></div>${tag('to="300,0" autoplay speed="100"')}`,
  );
  await frames(page, 5);
  assert.equal(await board(page).count(), 0);
  await page.evaluate(() => scrollTo(0, 3000));
  await until(page, (el) => el.step > 5);
  await page.evaluate(() => scrollTo(0, 0));
  await until(page, (el) => !el.playing);
  const held = await read(page, (el) => el.step);
  await frames(page, 10);
  assert.equal(await read(page, (el) => el.step), held);
  await page.evaluate(() => scrollTo(0, 3000));
  await until(page, (el) => el.playing);
});

test("it leaves the page's focus, keys, scrolling and URL alone", async () => {
  const page = await host(`${tag('autoplay panels="code"')}<div style="height:3000px"></div>`);
  const url = page.url();
  await until(page, (el) => el.step > 1);
  await read(page, (el) => el.pause());
  const before = await read(page, (el) => el.step);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), [
    'body',
    0,
  ]);
  await page.mouse.move(200, 250);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY === 100);
  await page.keyboard.press('PageDown');
  await page.waitForFunction(() => scrollY > 300);
  assert.deepEqual([await read(page, (el) => el.step), page.url()], [before, url]);
});

test('a locked target stays, and a pure figure has nothing to operate', async () => {
  const page = await host(tag('locked'));
  await board(page).click();
  assert.deepEqual(await read(page, (el) => el.to), [5, 5]);
  await page.keyboard.press('Escape');
  await set(page, { controls: false });
  assert.equal(
    await page
      .locator('knight-moves')
      .locator('button, input, select, textarea, [tabindex="0"]')
      .count(),
    0,
  );
});

test('twenty are independent and share one module', async () => {
  const count =
    '<script>made = 0; WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (M, a) => (made++, new M(...a)) })</script>';
  const page = await host(
    count +
      script +
      Array.from(
        { length: 20 },
        (_, i) => `<knight-moves to="${2 * i},${i}" step="1"></knight-moves>`,
      ).join(''),
  );
  const seen = await page.evaluate(async () => {
    const all = [...document.querySelectorAll('knight-moves')];
    all[7].step = 5;
    await Promise.all(all.map((el) => el.ready));
    return [made, all.map((el) => el.results.bfs.moves), all.filter((el) => el.step !== 1).length];
  });
  assert.deepEqual(seen, [1, [...Array(20).keys()], 1]);
});

test('it survives early properties, a second script, a move and a removal', async () => {
  const page = await host(
    `<knight-moves></knight-moves><script>Object.assign(document.querySelector('knight-moves'), { to: [7, 2], step: 9 })</script>${script}${script}<div></div>`,
  );
  const before = await pictures(page);
  await read(page, async (el) => {
    document.querySelector('div').append(el);
    await el.ready;
    el.remove();
    await new Promise(requestAnimationFrame);
    window.freed = el.results;
    document.body.append(el);
  });
  await board(page).waitFor();
  assert.deepEqual(await read(page, (el) => [el.to, el.step, freed]), [[7, 2], 9, {}]);
  assert.deepEqual(await pictures(page), before);
});

test('variables and parts restyle it, and other host styles do not reach it', async () => {
  const page = await host(tag('step="20"'));
  const shot = () => page.locator('knight-moves').screenshot();
  const [before, plain] = [await pictures(page), await shot()];
  await page.addStyleTag({
    content:
      '* { color: red; font: italic 40px/3 serif; letter-spacing: 9px; text-transform: uppercase; text-align: right; direction: rtl } div, p, button, canvas { display: none }',
  });
  assert.ok(plain.equals(await shot()));
  await page.addStyleTag({
    content:
      'knight-moves { --knight-frontier: lime } knight-moves::part(legend) { display: none }',
  });
  await page.waitForFunction(
    (old) =>
      document.querySelector('knight-moves').shadowRoot.querySelector('canvas').toDataURL() !== old,
    before[0],
  );
  assert.equal(await page.locator('[part=legend]').isVisible(), false);
});

test('an idle element asks for no frames', async () => {
  const page = await host(tag('step="9"'));
  await read(page);
  await frames(page, 5);
  const asked = await page.evaluate(async () => {
    let asked = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = () => ++asked;
    for (let frame = 0; frame < 25; frame++) await new Promise(request);
    return asked;
  });
  assert.equal(asked, 0);
});

test('WebAssembly being off gives a message', async () => {
  const page = await host(`<script>delete window.WebAssembly</script>${tag('to="3,3"')}`);
  assert.match((await texts(page, '[role=alert]'))[0], /^knight-moves needs WebAssembly/);
});

test('running out of memory gives a message and brings the old view back', async (t) => {
  const using = await launchChromium(['--js-flags=--wasm-max-mem-pages=400']);
  t.after(() => using.close());
  const page = await host(tag('step="9"'), { using });
  const before = await pictures(page);
  await set(page, { to: [3000, 0] });
  assert.match((await texts(page, '[role=alert]'))[0], /not enough memory/);
  assert.deepEqual(await pictures(page), before);
  await set(page, { to: [300, 0] });
  assert.equal(await read(page, (el) => el.results.bfs.moves), 150);
});

test('a trap in the middle of drawing gives a message, and the race is drawn again', async () => {
  const trapping = `<script>WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const { exports } = new Instance(...args);
      const run_frame = (run, step, ...rest) => {
        if (step === 7) throw new WebAssembly.RuntimeError('unreachable');
        return exports.run_frame(run, step, ...rest);
      };
      return { exports: { ...exports, run_frame } };
    },
  })</script>`;
  const page = await host(trapping + tag());
  const before = await pictures(page);
  await set(page, { step: 7 });
  assert.match((await texts(page, '[role=alert]'))[0], /engine crashed/);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  assert.deepEqual(await pictures(page), before);
});

test('in play, every frame has a new picture', async () => {
  const page = await host(tag('to="300,0" algorithms="bfs" speed="1000" autoplay'));
  await until(page, (el) => el.step > 0);
  const drawn = await read(page, async (el) => {
    const scenes = new Set();
    for (let frame = 0; frame < 20; frame++) {
      await new Promise(requestAnimationFrame);
      scenes.add(el.shadowRoot.querySelector('canvas')[Symbol.for('knight-moves.scene')]);
    }
    return scenes.size;
  });
  assert.ok(drawn >= 18, `${drawn} of 20`);
});

test('one frame shows a new step in every board and panel', async () => {
  const body = tag('to="-9,4" step="20" panels="structure moves code editor"');
  const page = await host(body, { viewport: { width: 1280, height: 1400 } });
  const [before, afterFrame, whenReady] = await read(page, async (el) => {
    const all = (selector) => [...el.shadowRoot.querySelectorAll(selector)];
    const look = () => [
      all('canvas').map((canvas) => canvas.toDataURL()),
      all('.pane').map((pane) => pane.textContent),
    ];
    const before = look();
    el.step = 9;
    await new Promise(requestAnimationFrame);
    const afterFrame = look();
    await el.ready;
    return [before, afterFrame, look()];
  });
  assert.notDeepEqual(afterFrame, before);
  assert.deepEqual(afterFrame, whenReady);
});
