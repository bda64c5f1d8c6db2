// Each host page in examples/.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../scripts/bundle.ts';
import {
  board,
  button,
  clickSquare,
  colourOf,
  frames,
  host,
  pointOf,
  read,
  ringOf,
  root,
  script,
  texts,
  visit,
} from './support.js';

test('a plain page from file://', async () => {
  const page = await visit(pathToFileURL('examples/plain.html').href, { offline: true });
  await clickSquare(page, [4, 2]);
  assert.equal(await read(page, (el) => el.results.bfs.moves), 2);
  await page.locator('knight-moves').last().scrollIntoViewIfNeeded();
  assert.equal(
    await page.locator('knight-moves').last().locator('[part=answer]').textContent(),
    '4 moves',
  );
});

test('a scaled reveal.js slide', async () => {
  const page = await visit(`${root}/examples/reveal.html`, {
    viewport: { width: 1900, height: 1150 },
  });
  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press('ArrowRight');
  await board(page).waitFor();
  await frames(page, 5);
  assert.ok(await read(page, (el) => el.hasAttribute('data-prevent-swipe')));
  assert.ok((await page.evaluate(() => Reveal.getScale())) > 1.4);
  assert.ok(await board(page).evaluate((canvas) => canvas.width > 1.4 * canvas.clientWidth));

  const [ring, hovered] = [await ringOf(page), await pointOf(page, [5, 5])];
  assert.ok(Math.hypot(ring[0] - hovered[0], ring[1] - hovered[1]) < 2);
  await clickSquare(page, [8, 1], 2);
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await page.getByRole('textbox', { name: 'Target' }).press('ArrowLeft');
  assert.deepEqual(await read(page, (el) => [el.to, el.step, Reveal.getIndices().h]), [
    [8, 1],
    2,
    1,
  ]);
});

test('React 19', async () => {
  const code = await bundle('examples/react.tsx', { tsconfigRaw: {}, jsx: 'automatic' });
  const page = await host('');
  await page.addScriptTag({ content: code });
  await page.getByRole('heading', { name: '4 moves' }).waitFor();
  await button(page, 'Go farther').click();
  await page.getByRole('heading', { name: '10 moves' }).waitFor();
  assert.deepEqual(await texts(page, '[part=title]'), ['BFS', 'DFS + memo']);
});

test('a sandboxed iframe, which posts its score and offers its result as text', async () => {
  const page = await visit(`${root}/examples/sandboxed.html`);
  const frame = page.frameLocator('iframe');
  await button(frame, '(2, 1)').click();
  await page.getByText('1 of 1').waitFor();
  await button(frame, 'Copy result').click();
  assert.match(
    await frame.getByRole('textbox', { name: 'Text to copy' }).inputValue(),
    /You took 1 move/,
  );
});

test('a strict Content-Security-Policy', async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', (event) =>
        violations.push(event.violatedDirective),
      );
    });
  const page = await visit(`${root}/examples/strict-csp.html`, { before });
  await read(page);
  assert.equal(await colourOf(page, [4, 2]), 'frontier');
  assert.deepEqual(
    (await page.evaluate(() => violations)).filter((directive) => directive !== 'img-src'),
    [],
  );
});

test('a policy that forbids WebAssembly is named', async () => {
  const policy = `<script>document.head.innerHTML = '<meta http-equiv="Content-Security-Policy" content="script-src &#39;self&#39;">'</script>`;
  const page = await host(`${policy}${script}<knight-moves></knight-moves>`);
  assert.match(await page.getByRole('alert').textContent(), /'wasm-unsafe-eval'/);
});

test('a srcdoc frame, where the page cannot write its URL', async () => {
  const page = await host('<iframe width="1200" height="700"></iframe>');
  await page.evaluate(async (url) => {
    document.querySelector('iframe').srcdoc = await (await fetch(url)).text();
  }, `${root}/dist/knight-moves.html`);
  await button(page.frameLocator('iframe'), 'Step forward').click();
  assert.equal(await read(page.frameLocator('iframe'), (el) => el.step), 1);
});
