// How much memory a search takes, and whether it is given back.

import type { Browser, Page } from 'playwright-core';
import { call, inPage } from './pages.ts';
import { atMost, type Row } from './rows.ts';
import { ring } from './walls.ts';

const SPREADING = ['bfs', 'bidirectional', 'astar'];
const CASES: [what: string, options: object, side: number, algorithms: string[]][] = [
  ['(3000, 0)', { to: [3000, 0] }, 3007, [...SPREADING, 'dfs']],
  ['(4089, 4089)', { to: [4089, 4089] }, 4096, [...SPREADING, 'dfs']],
  ['a walled-in (3000, 3000)', { to: [3000, 3000], blocked: ring(3000, 3000) }, 3023, SPREADING],
];

export async function footprints(browser: Browser): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [what, options, side, algorithms] of CASES) {
    for (const algorithm of algorithms) {
      const bytes = await inPage(browser, (page) =>
        call<number>(page, 'footprint', { ...options, algorithm }),
      );
      rows.push(
        atMost(
          `Memory for each square of search area, ${what}, ${algorithm}`,
          bytes / side ** 2,
          16,
          ' B',
        ),
      );
    }
  }
  return rows;
}

/** The WebAssembly memory and the JavaScript heap, after garbage collection. */
async function collected(page: Page): Promise<[wasm: number, heap: number]> {
  const tools = await page.context().newCDPSession(page);
  await tools.send('HeapProfiler.collectGarbage');
  return [await call<number>(page, 'memory'), (await tools.send('Runtime.getHeapUsage')).usedSize];
}

export async function release(page: Page): Promise<Row[]> {
  const left = async (what: string, name: string, argument?: object): Promise<Row> => {
    await call(page, 'show', { to: [3000, 3000] });
    await call(page, name, argument);
    await page.waitForTimeout(300);
    const [wasm] = await collected(page);
    return atMost(`WebAssembly memory left from (3000, 3000) ${what}`, wasm / 1e6, 16, ' MB');
  };
  return [
    await left('after a near target', 'show', { to: [5, 5] }),
    await left('once the element is removed', 'remove'),
  ];
}

export async function levelling(page: Page, kind: string, what: string): Promise<Row[]> {
  const stretch = async (): Promise<number> => {
    await call(page, 'churn', kind);
    const [wasm, heap] = await collected(page);
    return wasm + heap;
  };
  const half = await stretch();
  const growth = (100 * ((await stretch()) - half)) / half;
  return [atMost(`Growth of memory over the second half of ${what}`, growth, 5, ' %')];
}
