// How much memory a search takes, and whether it is given back.

import type { Browser, Page } from 'playwright-core';
import { SIDE } from './mud.ts';
import { call, inPage } from './pages.ts';
import { figure, type Row } from './rows.ts';
import { ring } from './walls.ts';

const SPREADING = ['bfs', 'bidirectional', 'stack', 'dijkstra', 'greedy', 'astar'];
const CASES: [what: string, options: object, side: number, algorithms: string[]][] = [
  ['(3000, 0)', { to: [3000, 0] }, 3007, [...SPREADING, 'dfs']],
  ['(4089, 4089)', { to: [4089, 4089] }, 4096, [...SPREADING, 'dfs']],
  [
    '(2000, 2000) with no estimate',
    { to: [2000, 2000], estimate: 'zero' },
    2007,
    ['greedy', 'astar'],
  ],
  ['a walled-in (3000, 3000)', { to: [3000, 3000], blocked: ring(3000, 3000) }, 3023, SPREADING],
];

/** For each algorithm, its worst case. */
export async function footprints(browser: Browser): Promise<Row[]> {
  const worst = new Map<string, [bytes: number, what: string]>();
  for (const [what, options, side, algorithms] of CASES) {
    for (const algorithm of algorithms) {
      const total = await inPage(browser, (page) =>
        call<number>(page, 'footprint', { ...options, algorithm }),
      );
      const bytes = total / side ** 2;
      if (bytes > (worst.get(algorithm)?.[0] ?? 0)) worst.set(algorithm, [bytes, what]);
    }
  }
  return [...worst].map(([algorithm, [bytes, what]]) =>
    figure(`Memory for each square of search area, ${algorithm} to ${what}`, bytes, ' B'),
  );
}

export async function mudFootprints(browser: Browser): Promise<Row[]> {
  const rows: Row[] = [];
  for (const algorithm of ['dijkstra', 'astar']) {
    const total = await inPage(browser, (page) => call<number>(page, 'mudFootprint', algorithm));
    rows.push(figure(`Memory for each square of the mud, ${algorithm}`, total / SIDE ** 2, ' B'));
  }
  return rows;
}

export async function release(page: Page): Promise<Row[]> {
  await call(page, 'show', { to: [3000, 3000] });
  await call(page, 'show', { to: [5, 5] });
  const tools = await page.context().newCDPSession(page);
  await tools.send('HeapProfiler.collectGarbage');
  const bytes = await call<number>(page, 'memory');
  return [figure('Memory left from (3000, 3000) after a near target', bytes / 1e6, ' MB')];
}
