// How long the Your code page takes from Check to its verdict.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import sirv from 'sirv';
import type { Row } from './rows.ts';

const ROUNDS = 3;
const EXAMPLES = 'www/page/code/examples';

const CASES: [what: string, file: string, verdict: string, goal: number][] = [
  ['a right BFS in JavaScript', 'listings/bfs/solution.js', 'right', 2],
  ['JavaScript with no visited set', `${EXAMPLES}/unvisited.js`, 'slow', 10],
  ['a right BFS in Python, once loaded', 'listings/bfs/solution.py', 'right', 5],
  ['Python that marks visited late', `${EXAMPLES}/late.py`, 'slow', 10],
  ['Python with no visited set', `${EXAMPLES}/unvisited.py`, 'slow', 10],
];

async function secondsFor(page: Page, file: string, expected: string): Promise<number> {
  await page.getByRole('textbox', { name: 'Your code' }).fill(readFileSync(file, 'utf8'));
  const [verdict, seconds] = await page.evaluate<[string, number]>(`new Promise((resolve) => {
    const start = performance.now();
    const done = ({ detail }) => resolve([detail.verdict, (performance.now() - start) / 1000]);
    addEventListener('knight-verdict', done, { once: true });
    document.getElementById('check').click();
  })`);
  if (verdict !== expected) throw new Error(`${file} was judged ${verdict}`);
  return seconds;
}

export async function judging(page: Page): Promise<Row[]> {
  const server = createServer(sirv('dist'));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/code.html`);
    const first = await secondsFor(page, 'listings/bfs/solution.py', 'right');
    const rows: Row[] = [
      ['Judging Python for the first time', `${first.toFixed(1)} s`, 'none', true],
    ];
    for (const [what, file, verdict, goal] of CASES) {
      const times: number[] = [];
      while (times.length < ROUNDS) times.push(await secondsFor(page, file, verdict));
      const median = times.sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN;
      rows.push([`Judging ${what}`, `${median.toFixed(1)} s`, `≤ ${goal} s`, median <= goal]);
    }
    return rows;
  } finally {
    server.close();
  }
}
