// Figures that show one idea, and the element as a guest in someone else's page.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  frames,
  host,
  pictures,
  read,
  root,
  script,
  serve,
  set,
  texts,
  until,
  visit,
} from './support.js';

const tag = (attributes = '', inside = '') =>
  `${script}<knight-moves ${attributes}>${inside}</knight-moves>`;
const SPACER = '<div style="height:4000px"></div>';

async function figure(index) {
  const page = await visit(`${root}/examples/figures.html`);
  await page.evaluate((index) => {
    for (const [i, el] of [...document.querySelectorAll('knight-moves')].entries())
      if (i !== index) el.remove();
  }, index);
  await read(page);
  return page;
}

const partsOf = (page) =>
  read(page, (el) => [
    ...new Set([...el.shadowRoot.querySelectorAll('[part]')].map((node) => node.part.value)),
  ]);

test('the tree and the queue stand alone, with only the controls that step', async () => {
  const figures = [
    ['tree', '.tree g'],
    ['structure', '.list .entry'],
  ];
  for (const [index, [part, content]] of figures.entries()) {
    const page = await figure(index);
    assert.deepEqual(await partsOf(page), ['frame', 'pane', part, 'controls']);
    assert.ok((await page.locator(content).count()) > 8);
    const controls = await page
      .locator('[part=controls] :is(button, input, select)')
      .evaluateAll((all) => all.map((node) => node.ariaLabel));
    assert.deepEqual(controls, ['Step back', 'Play', 'Step forward', 'Step']);
  }
});

test('a range holds the clock, the slider and the step, and a loop starts again after a rest', async () => {
  const page = await host(tag('range="3-12" loop speed="20"'), {
    before: (page) => page.clock.install(),
  });
  assert.deepEqual(
    await read(page, (el) => [el.step, Object.assign(el, { step: 50 }).step]),
    [3, 12],
  );
  assert.deepEqual(await page.getByRole('slider').evaluate(({ min, max }) => [min, max]), [
    '3',
    '12',
  ]);
  await page.clock.pauseAt(Date.now() + 60_000);
  await read(page, (el) => el.play());
  const steps = [];
  for (const ms of [700, 600, 600]) {
    await page.clock.runFor(ms);
    steps.push(await read(page, (el) => el.step));
  }
  assert.ok(steps[0] === 12 && steps[1] === 12 && steps[2] >= 3 && steps[2] < 12, `${steps}`);
});

test('a walkthrough steps from caption to caption, and nothing moves', async () => {
  const page = await figure(3);
  const seen = [];
  for (const _ of [1, 2, 3, 4]) {
    const caption = await page.locator('[data-step]:visible').getAttribute('data-step');
    seen.push([
      caption,
      await read(page, (el) => el.step),
      (await page.locator('knight-moves').boundingBox()).height,
    ]);
    await button(page, 'Step forward').click();
    await read(page);
  }
  const height = seen[0][2];
  assert.deepEqual(seen, [
    ['0', 0, height],
    ['1', 1, height],
    ['9', 9, height],
    ['end', 11, height],
  ]);
});

test('the narration runs until the first caption, which may be added later', async () => {
  const page = await host(tag('algorithms="bfs" step="2"', '<p data-step="5">Mine</p>'));
  assert.match((await texts(page, '[part=narration]'))[0], /\(2, 1\)/);
  await read(page, (el) => el.insertAdjacentHTML('beforeend', '<p data-step="2">Sooner</p>'));
  await page.getByText('Sooner').waitFor();
  assert.deepEqual(
    [await texts(page, '[part=narration]'), await page.getByText('Mine').isVisible()],
    [[''], false],
  );
});

test('toSVG has the shapes, the words and the proportions of the screen', async () => {
  const page = await host(
    tag('algorithms="bfs" to="1,0" leaper="camel" step="end" style="height:500px"', ''),
  );
  const parse = () =>
    read(page, async (el) => {
      const svg = new DOMParser().parseFromString(await el.toSVG(), 'image/svg+xml');
      const canvas = el.shadowRoot.querySelector('canvas');
      const clip = svg.querySelector('pattern')?.parentNode.getAttribute('clip-path');
      const picture = clip && svg.querySelector(`${clip.slice(4, -1)} rect`);
      return {
        words: [...svg.querySelectorAll('text')].map((text) => text.textContent).join(' '),
        counts: ['rect', 'image', 'script, b, parsererror'].map(
          (name) => svg.querySelectorAll(name).length,
        ),
        sizes: [
          [canvas.clientWidth, canvas.clientHeight],
          ['width', 'height'].map((side) => Number(picture?.getAttribute(side))),
        ],
      };
    });
  const { words, counts, sizes } = await parse();
  for (const part of [
    /How few moves take a camel to \(1, 0\)\?/,
    /never changes colour/,
    /waiting.*done/,
  ])
    assert.match(words, part);
  assert.ok(counts[0] > 80 && counts[1] === 0);
  assert.deepEqual(sizes[1], sizes[0]);

  await read(page, (el) => el.insertAdjacentHTML('beforeend', '<p data-step="0">&lt;b>&amp;</p>'));
  await set(page, { leaper: null, to: [300, 0], step: 9000 });
  const far = await parse();
  assert.deepEqual([far.counts.slice(1), far.words.includes('<b>&')], [[1, 0], true]);
});

test('scrolled out of sight or after Esc, it leaves the keys to the page', async () => {
  const page = await host(tag('locked') + SPACER);
  await board(page).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('PageDown');
  assert.deepEqual(await read(page, (el) => [el.step, scrollY]), [1, 0]);
  await page.evaluate(() => scrollTo(0, 1200));
  await page.evaluate(() =>
    addEventListener('scrollend', () => Object.assign(window, { restingAt: scrollY })),
  );
  await page.keyboard.press('PageDown');
  await page.waitForFunction(() => window.restingAt > 1700);
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press('Escape');
  await page.keyboard.press('PageDown');
  await page.waitForFunction(() => scrollY > 300);
  assert.equal(await read(page, (el) => el.step), 1);
});

test('what is typed stays in the box, in another document too', async () => {
  const thief = `<input><script>for (const type of ['keydown', 'keypress', 'keyup'])
    addEventListener(type, ({ key }) => key === 'f' && document.querySelector('input').focus())</script>`;
  const page = await host(
    `${tag('board="8x8"')}${thief}<iframe width="1100" height="700" src="${serve(thief)}"></iframe>`,
  );
  for (const [where, name, square] of [
    [page, 'f3', [5, 2]],
    [page.frameLocator('iframe'), 'f7', [5, 6]],
  ]) {
    const box = where.getByRole('textbox', { name: 'Target' });
    await box.selectText();
    await box.pressSequentially(`${name}\n`);
    assert.deepEqual(await read(where, (el) => el.to), square);
    await page.evaluate(() =>
      frames[0].document.body.prepend(document.querySelector('knight-moves') ?? ''),
    );
  }
});

test('it has a sensible width where the page leaves that to it, and keeps to a narrow page', async () => {
  const body = `${script}<table><td><knight-moves></knight-moves></td></table><figure style="float:left"><knight-moves></knight-moves></figure>`;
  for (const width of [1280, 375]) {
    const page = await host(body, { viewport: { width, height: 1600 } });
    const widths = await page
      .locator('knight-moves')
      .evaluateAll((all) => Promise.all(all.map((el) => el.ready.then(() => el.offsetWidth))));
    assert.ok(
      widths.every((own) => own > Math.min(600, width - 110) && own < width),
      `${widths}`,
    );
  }
});

test('Ctrl + wheel over a pure figure is left to the page', async () => {
  for (const [attributes, isTaken] of [
    ['locked controls="false"', false],
    ['', true],
  ]) {
    const page = await host(tag(attributes));
    await read(page);
    const wheel = (canvas) =>
      !canvas.dispatchEvent(
        new WheelEvent('wheel', { ctrlKey: true, deltaY: 100, cancelable: true }),
      );
    assert.equal(await board(page).evaluate(wheel), isTaken);
  }
});

test("a page's translator is kept from the text that each step rewrites", async () => {
  const page = await host(tag());
  assert.deepEqual(
    await read(page, (el) =>
      [...el.shadowRoot.querySelectorAll('.app *')].filter((node) => node.translate),
    ),
    [],
  );
});

test('a font that loads late is drawn with', async () => {
  const page = await host(tag('step="9" style="--knight-font: late, serif"'));
  const before = await pictures(page);
  await page.addStyleTag({
    content:
      '@font-face { font-family: late; src: local("DejaVu Sans Mono"), local("Noto Sans"), local("Arial") }',
  });
  await page.waitForFunction(
    (old) =>
      document.querySelector('knight-moves').shadowRoot.querySelector('canvas').toDataURL() !== old,
    before[0],
  );
});

test('out of sight it does no work, and it catches up when it is back', async () => {
  const page = await host(tag('step="9"') + SPACER);
  await read(page, () => {
    const { fill } = CanvasRenderingContext2D.prototype;
    window.fills = 0;
    CanvasRenderingContext2D.prototype.fill = function counted(...args) {
      window.fills++;
      fill.apply(this, args);
    };
  });
  const ways = [
    [() => scrollTo(0, 3000), () => scrollTo(0, 0), 'dark', 900],
    [
      () => document.body.setAttribute('style', 'visibility: hidden'),
      () => document.body.removeAttribute('style'),
      'light',
      1100,
    ],
  ];
  for (const [hide, show, colorScheme, width] of ways) {
    await page.evaluate(hide);
    await frames(page, 6);
    await page.evaluate(() => Object.assign(window, { fills: 0 }).fills);
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await frames(page, 6);
    assert.equal(await page.evaluate(() => fills), 0);
    await page.evaluate(show);
    await until(page, () => fills > 0);
  }
});

test('Tab finds an element that is still asleep', async () => {
  const page = await host(`<a href="#">before</a>${SPACER}${tag()}`);
  for (const _ of [1, 2]) await page.keyboard.press('Tab');
  await board(page).waitFor();
  await page.keyboard.press('Tab');
  assert.equal(await read(page, (el) => el.shadowRoot.activeElement.ariaLabel), 'Target');
});
