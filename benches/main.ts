// Prints the benchmark table. Arguments choose measurements by name.

import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Page } from 'playwright-core';
import { launchChromium } from '../scripts/browsers.ts';
import { bundle } from '../scripts/bundle.ts';
import { buildWasm } from '../scripts/wasm.ts';
import type { Row } from './measures.ts';

const peerWasm = [...readFileSync(buildWasm('peer', 'build/peer', { profile: 'peer' }))];
const measures = await bundle('benches/measures.ts', { globalName: 'measures' });
const browser = await launchChromium();

function call<Result>(page: Page, name: string, argument?: unknown): Promise<Result> {
  return page.evaluate(`measures.${name}(${JSON.stringify(argument) ?? ''})`);
}

async function levelling(page: Page, kind: string, what: string): Promise<Row[]> {
  const tools = await page.context().newCDPSession(page);
  const stretch = async (): Promise<number> => {
    const wasm = await call<number>(page, 'churn', kind);
    await tools.send('HeapProfiler.collectGarbage');
    return wasm + (await tools.send('Runtime.getHeapUsage')).usedSize;
  };
  const half = await stretch();
  const growth = (100 * ((await stretch()) - half)) / half;
  return [
    [
      `Growth of memory over the second half of ${what}`,
      `${growth.toFixed(1)} %`,
      '≤ 5 %',
      growth <= 5,
    ],
  ];
}

const jobs: [string, (page: Page) => Promise<Row[]>][] = [
  ['peers', (page) => call(page, 'peers', peerWasm)],
  ...['response', 'seeking', 'scale', 'pauses'].map((name): (typeof jobs)[0] => [
    name,
    (page) => call(page, name),
  ]),
  ...['bfs', 'bidirectional', 'dfs', 'astar'].map((id): (typeof jobs)[0] => [
    'footprint',
    (page) => call(page, 'footprint', id),
  ]),
  ['churn', (page) => levelling(page, 'targets', '1,000 changes of target')],
  ['churn', (page) => levelling(page, 'elements', '200 elements added and removed')],
];

console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| measure | result | goal | |\n|---|---|---|---|');
const chosen = process.argv.slice(2);
for (const [name, job] of jobs) {
  if (chosen.length && !chosen.includes(name)) continue;
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.setContent('<!doctype html><body>');
  await page.addScriptTag({ content: measures });
  await page.addScriptTag({ path: 'dist/knight-moves.js' });
  for (const [what, value, goal, met] of await job(page)) {
    console.log(`| ${what} | ${value} | ${goal} | ${met ? 'met' : 'MISSED'} |`);
  }
  await page.close();
}
await browser.close();
