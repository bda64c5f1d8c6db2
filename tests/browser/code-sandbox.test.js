// Nothing that a learner pastes can do harm.

import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { test } from 'node:test';
import {
  check,
  editor,
  HURRIED,
  js,
  listing,
  openCode,
  PATIENT,
  py,
  url,
  verdictText,
} from './code-support.js';
import { inEveryEngine } from './drivers.js';
import { button, eventually } from './support.js';

/** Right, with calls 300 deep that pass through a built-in. */
const DEEP = py(`@cache
def f(x, y):
    if x + y in (0, 2):
        return x + y
    return 1 + min(f(abs(x - a), abs(y - b)) for a, b in ((2, 1), (1, 2)))
return f(abs(x), abs(y))`);

const RUNAWAYS = {
  JavaScript: [
    ['an endless loop', js('for (;;);'), 'slow', /no answer for \(0, 0\)/],
    [
      'an endless loop outside the function',
      `${js('')}\nfor (;;);`,
      'slow',
      /outside your function/,
    ],
    [
      'runaway memory',
      js('for (const all = []; ; ) all.push(Array(1e4).fill(x));'),
      'slow',
      /no answer/,
    ],
    ['deep recursion', js('return minKnightMoves(x - 1, y) + 1;'), 'error', /Line 2.*too deep/s],
    ['a flood of output', js('for (;;) console.log(x, y);'), 'slow', /no answer/],
    ['a flood of messages', js('for (;;) postMessage(x);'), 'error', /Line 2/],
    ['a right one', listing('bfs', 'js'), 'right', /All \d+ answers/],
  ],
  Python: [
    ['an endless loop', py('while x: pass\nreturn 0'), 'slow', /no answer for \(1, 0\)/],
    [
      'runaway memory',
      py('all = []\nwhile x: all.append(bytearray(10**8))\nreturn 0'),
      'slow',
      /out of memory/,
    ],
    ['deep recursion', py('return minKnightMoves(x - 1, y) + 1'), 'error', /Line 2.*too deep/s],
    [
      'deep recursion through a built-in',
      py('return min(minKnightMoves(x, y) for _ in "a")'),
      'error',
      // This ends the interpreter, which does not always report its line.
      /too deep/,
    ],
    ['a flood of output', py('while x: print(x, y)\nreturn 0'), 'slow', /no answer/],
    ['a right one', DEEP, 'right', /All \d+ answers/],
  ],
};

for (const [language, cases] of Object.entries(RUNAWAYS)) {
  test(`runaway ${language} ends in a verdict, and the next check works`, async () => {
    const page = await openCode();
    for (const [name, code, verdict, words] of cases) {
      const rate = /no answer|outside/.test(words) ? HURRIED : PATIENT;
      assert.equal((await check(page, code, rate)).verdict, verdict, name);
      assert.match(await verdictText(page), words, name);
      if (name !== 'a flood of output') continue;
      assert.equal((await page.locator('.output pre').textContent()).length, 10_000);
      await page.getByText('Only the first 10,000 characters are shown.').waitFor();
    }
  });
}

test('Stop ends the code with no verdict, and the next check works', async () => {
  const page = await openCode();
  for (const [code, extension] of [
    [js('console.log("in"); for (;;);'), 'js'],
    [py('print("in")\nwhile True: pass'), 'py'],
  ]) {
    await editor(page).fill(code);
    await page.evaluate(() => {
      window.verdicts = 0;
      addEventListener('knight-verdict', () => window.verdicts++, { once: true });
    });
    await button(page, 'Check').click();
    await page.locator('.output pre').waitFor({ timeout: 120_000 });
    const framesLeft = await button(page, 'Stop').evaluate((stop) => {
      stop.click();
      return document.querySelectorAll('iframe').length;
    });
    await page.getByText('Stopped.', { exact: true }).waitFor();
    assert.deepEqual([framesLeft, await page.evaluate('verdicts')], [0, 0]);
    assert.equal((await check(page, listing('dfs', extension))).verdict, 'right');
  }
});

/** A server of this test's own, which notes every connection to it. */
async function listener() {
  const server = createServer((_, response) =>
    response.setHeader('access-control-allow-origin', '*').end(),
  );
  let connections = 0;
  server.on('connection', () => connections++);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { address: `127.0.0.1:${server.address().port}`, heard: () => connections, close };
}

inEveryEngine('code has no network, storage or page', url, async ({ evaluate }) => {
  const { address, heard, close } = await listener();
  const code = `const opened = (thing) => new Promise((yes, no) => { thing.onopen = thing.onsuccess = thing.onload = yes; thing.onerror = no; });
  const ways = {
    fetch: () => fetch('http://${address}/', { mode: 'no-cors' }),
    xhr: () => { const r = new XMLHttpRequest(); r.open('GET', 'http://${address}/'); r.send(); return opened(r); },
    import: () => import('http://${address}/a.js'),
    socket: () => opened(new WebSocket('ws://${address}/')),
    events: () => opened(new EventSource('http://${address}/')),
    worker: () => new Worker('data:text/javascript,'),
    database: () => opened(indexedDB.open('a')),
    cache: () => caches.open('a'),
    files: () => navigator.storage.getDirectory(),
    storage: () => localStorage.length,
    page: () => parent.document,
  };
  async function minKnightMoves(x, y) {
    for (const [name, way] of x || y ? [] : Object.entries(ways)) {
      console.log(name, await (async () => way())().then(() => 'open', () => 'shut'));
    }
    return 0;
  }`;
  // While the page reloads, it cannot be asked.
  const later = (expression) =>
    eventually(() => evaluate(expression).catch(() => null), expression);
  try {
    await evaluate(
      `void (localStorage.setItem('knight-moves-code', ${JSON.stringify(code)}), setTimeout(() => location.reload()))`,
    );
    await later("/opened/.test(document.querySelector('.cm-content').textContent)");
    await evaluate("document.querySelector('#check').click()");
    const output = await later(
      "document.querySelector('#verdict h2') && document.querySelector('.output pre').textContent",
    );
    assert.deepEqual(
      output
        .trim()
        .split('\n')
        .map((line) => line.split(' ')[1]),
      Array(11).fill('shut'),
      output,
    );
    assert.equal(heard(), 0);
    // The page itself can reach that server, so the silence above means something.
    await evaluate(`fetch('http://${address}/').then(() => true)`);
    assert.ok(heard() > 0);
  } finally {
    close();
  }
});

test('Python has no network either', async (t) => {
  const { address, heard, close } = await listener();
  t.after(close);
  const page = await openCode();
  await check(
    page,
    py(
      `import js\nr = js.XMLHttpRequest.new()\nr.open("GET", "http://${address}/", False)\nr.send()`,
    ),
  );
  assert.match(await verdictText(page), /Line 5.*NetworkError/);
  assert.equal(heard(), 0);
});
