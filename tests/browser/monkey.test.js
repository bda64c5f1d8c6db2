// Seeded random use. After each action the view must be what a fresh element would show.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { attribute } from '../monkey.js';
import { host, read, script } from './support.js';

const point = fc.tuple(fc.integer({ min: 0, max: 100 }), fc.integer({ min: 0, max: 100 }));
const action = fc.oneof(
  fc.tuple(fc.constant('click'), point),
  fc.tuple(fc.constant('drag'), point, point),
  fc.tuple(
    fc.constant('key'),
    fc.constantFrom(
      'Space',
      'ArrowLeft',
      'ArrowRight',
      'ArrowUp',
      'End',
      'Home',
      'Enter',
      'n',
      '+',
      'PageDown',
    ),
  ),
  fc.tuple(fc.constant('button'), fc.nat()),
  fc.tuple(fc.constant('resize'), fc.integer({ min: 340, max: 1400 })),
  {
    weight: 3,
    arbitrary: fc.tuple(fc.constant('attribute'), attribute),
  },
  fc.tuple(fc.constant('remove'), fc.boolean()),
);

async function onBoard(page, [across, down]) {
  const canvas = page.locator('.pane canvas').first();
  await canvas.evaluate((node) => node.scrollIntoView({ block: 'center' }));
  const box = await canvas.boundingBox();
  return [box.x + (box.width * across) / 100, box.y + (box.height * down) / 100];
}

const ACTIONS = {
  click: async (page, at) => page.mouse.click(...(await onBoard(page, at))),
  async drag(page, from, to) {
    await page.mouse.move(...(await onBoard(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await onBoard(page, [to[0] * 2 - 50, to[1]])), { steps: 3 });
    await page.mouse.up();
  },
  async key(page, key) {
    await page.locator('.pane canvas').first().focus();
    await page.keyboard.press(key);
  },
  button: (page, n) =>
    read(
      page,
      (el, n) => {
        const buttons = el.shadowRoot.querySelectorAll(
          'button:not(.code *, .sheet > .plain, .practise *), [role=switch]',
        );
        buttons[n % buttons.length].click();
      },
      n,
    ),
  resize: (page, width) => page.setViewportSize({ width, height: 720 }),
  attribute: (page, pair) => read(page, (el, pair) => el.setAttribute(...pair), pair),
  remove: (page, waits) =>
    read(
      page,
      async (el, waits) => {
        el.remove();
        if (waits) await new Promise(requestAnimationFrame);
        document.body.prepend(el);
      },
      waits,
    ),
};

async function compareWithFresh(el) {
  el.pause();
  el.scrollIntoView();
  // Camera, focus, hover and the walk through one step's moves are not options.
  el.shadowRoot.activeElement?.blur();
  el.shadowRoot.querySelector('.inspector .close')?.click();
  el.shadowRoot.querySelector('.thumbnail')?.click();
  el.shadowRoot
    .querySelector('.app')
    .dispatchEvent(new KeyboardEvent('keydown', { key: '0', bubbles: true }));
  await Object.assign(el, { step: el.step }).ready;

  const names = customElements.get('knight-moves').observedAttributes;
  const fresh = Object.assign(
    document.createElement('knight-moves'),
    Object.fromEntries(names.map((name) => [name, el[name]])),
    { autoplay: false },
  );
  document.body.append(fresh);
  await fresh.ready;
  await el.ready;
  const view = ({ shadowRoot, results, step }) => ({
    step,
    results,
    texts: [
      ...shadowRoot.querySelectorAll('.main, .code, .moves, .cost, .legend > ul, .position'),
    ].map((part) => part.textContent),
    pictures: [...shadowRoot.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()),
  });
  const [ours, theirs] = [view(el), view(fresh)];
  fresh.remove();
  el.play();
  const differing = Object.keys(ours).filter(
    (key) => JSON.stringify(ours[key]) !== JSON.stringify(theirs[key]),
  );
  return differing.map((key) => [
    key,
    ...[ours, theirs].map((side) => String(side[key]).slice(0, 200)),
  ]);
}

test('a monkey leaves nothing stale in the picture or its words', async () => {
  const page = await host(`${script}<knight-moves autoplay speed="100"></knight-moves>`);
  await read(page);
  for (const [index, [name, ...args]] of fc
    .sample(action, { seed: 1, numRuns: 60, unbiased: true })
    .entries()) {
    await ACTIONS[name](page, ...args);
    await page.mouse.move(0, 0);
    assert.deepEqual(
      await read(page, compareWithFresh),
      [],
      `after action ${index}: ${name} ${args}`,
    );
  }
});
