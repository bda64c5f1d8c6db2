// The lecture in examples/reveal.html, given with a presenter's remote.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, host, pointOf, read, root, script, visit } from './support.js';

async function deck(options) {
  const page = await visit(`${root}/examples/reveal.html`, options);
  await page.waitForFunction(() => Reveal.isReady());
  return page;
}

/** Waits until the present slide has faded in, and reads from its figure. */
async function present(page, reader = (el) => [Reveal.getIndices().h, el?.step]) {
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  await frames(page, 3);
  return page.evaluate(
    `(async (el) => (await el?.ready, (${reader})(el)))(document.querySelector('.present knight-moves'))`,
  );
}

test('the remote steps the figure with no click first, and turns the slide at either end', async () => {
  const page = await deck();
  const seen = [];
  for (const key of [...Array(5).fill('PageDown'), 'ArrowLeft', ...Array(4).fill('PageUp')]) {
    await page.keyboard.press(key);
    seen.push((await present(page)).slice(0, seen.length === 4 ? 1 : 2).join(':'));
  }
  assert.deepEqual(seen, ['1:0', '1:1', '1:9', '1:11', '2', '1:11', '1:9', '1:1', '1:0', '0:']);
});

test('a figure in an iframe takes the remote on its slide, and gives it back at either end', async () => {
  const page = await deck();
  const frame = page.frameLocator('iframe');
  const reaches = (slide) => page.waitForFunction((h) => Reveal.getIndices().h === h, slide);
  const press = async (key, times) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  await page.evaluate(() => Reveal.slide(5));
  await present(page);
  const steps = await read(frame, (el) => el.steps);
  await press('PageDown', steps);
  assert.equal(await read(frame, (el) => el.step), steps);
  await reaches(5);
  await press('PageDown', 1);
  await reaches(6);
  await press('PageUp', 1);
  await reaches(5);
  await present(page);
  await press('ArrowLeft', steps);
  assert.equal(await read(frame, (el) => el.step), 0);
  await press('ArrowLeft', 1);
  await reaches(4);
});

test('two figures on a slide go forward first to last, and back last to first', async () => {
  const figure =
    '<knight-moves algorithms="bfs" range="0-2" clicker style="height: 300px"></knight-moves>';
  const page = await host(script + figure + figure);
  const steps = () =>
    page.locator('knight-moves').evaluateAll(async (all) => {
      await Promise.all(all.map((el) => el.ready));
      return all.map((el) => el.step).join('');
    });
  const seen = [await steps()];
  for (const key of [...Array(4).fill('PageDown'), ...Array(4).fill('PageUp')]) {
    await page.keyboard.press(key);
    seen.push(await steps());
  }
  assert.equal(seen.join(' '), '00 10 20 21 22 21 20 10 00');
});

test('autoplay waits for its slide, and stops when that has gone', async () => {
  for (const transition of ['fade', 'none']) {
    const page = await deck();
    const race = page.locator('knight-moves').last();
    await page.evaluate((transition) => {
      Reveal.configure({ transition });
      Reveal.slide(3);
    }, transition);
    await present(page);
    await race.evaluate((el) => el.ready);
    await frames(page, 3);
    assert.deepEqual(await race.evaluate((el) => [el.step, el.playing]), [0, false]);
    await page.evaluate(() => Reveal.next());
    await page.waitForFunction((el) => el.step > 0, await race.elementHandle());
    await page.evaluate(() => Reveal.next());
    await page.waitForFunction(
      (el) => !el.playing && el.step < el.steps,
      await race.elementHandle(),
    );
  }
});

for (const [width, height] of [
  [1024, 768],
  [1366, 768],
  [1920, 1080],
]) {
  test(`every figure fits its slide and is sharp at ${width}×${height}`, async () => {
    const page = await deck({ viewport: { width, height } });
    await page.evaluate(() => Reveal.configure({ transition: 'none' }));
    for (const slide of [1, 2, 3, 4]) {
      await page.evaluate((slide) => Reveal.slide(slide), slide);
      const faults = await present(page, (el) => {
        const bar = el.shadowRoot.querySelector('[part=controls]')?.getBoundingClientRect();
        const boards = [...el.shadowRoot.querySelectorAll('canvas')];
        const faults = boards.flatMap((canvas) => {
          const box = canvas.getBoundingClientRect();
          return [
            box.bottom > (bar?.top ?? innerHeight) && 'under the bar',
            box.height < innerHeight / 4 && 'small',
            Math.abs(canvas.width - box.width) > 1 && 'blurred',
          ];
        });
        const { top, bottom } = el.getBoundingClientRect();
        return [
          ...faults,
          !boards.length && 'blank',
          (top < 0 || bottom > innerHeight) && 'cut',
        ].filter(Boolean);
      });
      assert.deepEqual(faults, [], `slide ${slide}`);
    }
  });
}

test('on a scaled slide a click lands on its square, and typing turns no slide', async () => {
  const page = await deck({ viewport: { width: 1900, height: 1150 } });
  await page.evaluate(() => Reveal.slide(4));
  assert.ok(await present(page, (el) => el.hasAttribute('data-prevent-swipe')));
  const figure = page.locator('.present knight-moves');
  await page.mouse.move(...(await pointOf(page.locator('.present'), [11, 8])));
  const hovered = await figure.locator('.readout').textContent();
  await page.mouse.down();
  await page.mouse.up();
  await read(page.locator('.present'));
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await figure.getByRole('textbox', { name: 'Target' }).press('ArrowLeft');
  const seen = await present(page, (el) => [
    `(${el.to.join(', ')})`,
    el.step,
    Reveal.getIndices().h,
  ]);
  assert.deepEqual([hovered, ...seen], ['(11, 8)', '(11, 8)', 2, 4]);
});
