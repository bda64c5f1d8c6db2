// Each host page in examples/.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../scripts/bundle.ts';
import {
  button,
  clickSquare,
  colourOf,
  host,
  read,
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

test('React 19, rendered on a server and hydrated', async () => {
  const built = (contents, options) =>
    bundle('', {
      entryPoints: [],
      stdin: {
        contents: `import { Demo } from './examples/react.tsx'; ${contents}`,
        resolveDir: '.',
        loader: 'tsx',
      },
      tsconfigRaw: {},
      jsx: 'automatic',
      ...options,
    });
  const server = await built(
    `import { renderToString } from 'react-dom/server'; process.stdout.write(renderToString(<Demo />))`,
    { platform: 'node', format: 'cjs' },
  );
  const markup = execFileSync(process.execPath, ['-'], { input: server, encoding: 'utf8' });
  const page = await host(`<div id="app">${markup}</div>`);
  const content = await built(
    `import { hydrateRoot } from 'react-dom/client'; window.root = hydrateRoot(app, <Demo />)`,
  );
  await page.addScriptTag({ content });
  assert.deepEqual(await read(page, (el) => [el.to, el.window]), [[7, 2], false]);
  await button(page, 'Go farther').click();
  await page.getByRole('heading', { name: '10 moves' }).waitFor();
  assert.deepEqual(await texts(page, '[part=title]'), ['BFS', 'DFS + memo']);
});

test('a server can import it after a library has made a registry of elements', () => {
  const code = `globalThis.customElements = { get() {}, define() {} }; globalThis.HTMLElement = class {};
    console.log(typeof (await import('./dist/knight-moves.mjs')).search)`;
  assert.equal(
    execFileSync(process.execPath, ['--input-type=module', '-e', code], { encoding: 'utf8' }),
    'function\n',
  );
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
    const text = await (await fetch(url)).text();
    document.querySelector('iframe').srcdoc = text.replace('<html ', '<html data-view="?embed" ');
  }, `${root}/dist/knight-moves.html`);
  await button(page.frameLocator('iframe'), 'Step forward').click();
  assert.equal(await read(page.frameLocator('iframe'), (el) => el.step), 1);
});
