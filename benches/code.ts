// How long the Your code page takes from Check to its verdict.

import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { figure, median, type Row } from './rows.ts';

const ROUNDS = 3;
const EXAMPLES = 'www/checker/examples/infinite';

const CASES: [what: string, file: string, verdict: string][] = [
  ['a right BFS in JavaScript', 'listings/bfs/solution.js', 'right'],
  ['a right BFS in Python, once loaded', 'listings/bfs/solution.py', 'right'],
  ['Python with no visited set', `${EXAMPLES}/unvisited.py`, 'slow'],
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

export async function judging(page: Page, site: string): Promise<Row[]> {
  await page.goto(`${site}code.html`);
  const first = await secondsFor(page, 'listings/bfs/solution.py', 'right');
  const rows = [figure('Judging a right BFS in Python, the first time', first, ' s')];
  for (const [what, file, verdict] of CASES) {
    const times: number[] = [];
    while (times.length < ROUNDS) times.push(await secondsFor(page, file, verdict));
    rows.push(figure(`Judging ${what}`, median(times), ' s'));
  }
  return rows;
}
