// Prints the benchmark table. Arguments choose measurements by name.

import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Page } from 'playwright-core';
import { launchChromium } from '../scripts/browsers.ts';
import { buildWasm } from '../scripts/wasm.ts';
import { judging } from './code.ts';
import { footprints, levelling, release } from './memory.ts';
import { call, inPage } from './pages.ts';
import type { Row } from './rows.ts';
import { dialogs, firstPictures, pauses, startUp } from './tasks.ts';

const peerWasm = [...readFileSync(buildWasm('peer', 'build/peer'))];
const browser = await launchChromium();

const fresh = (measure: (page: Page) => Promise<Row[]>) => (): Promise<Row[]> =>
  inPage(browser, measure);
const inside = (name: string, argument?: unknown) => fresh((page) => call(page, name, argument));

const jobs: [name: string, measure: () => Promise<Row[]>][] = [
  ['peers', inside('peers', peerWasm)],
  ['astar', inside('astar')],
  ['start', () => startUp(browser)],
  ['response', inside('response')],
  ['walls', inside('walls')],
  ['seeking', inside('seeking')],
  ['scale', inside('scale')],
  ['pauses', () => pauses(browser)],
  ['pauses', () => firstPictures(browser)],
  ['dialogs', () => dialogs(browser)],
  ['footprint', () => footprints(browser)],
  ['release', fresh(release)],
  ['code', fresh(judging)],
  ['churn', fresh((page) => levelling(page, 'targets', '1,000 changes of target'))],
  ['churn', fresh((page) => levelling(page, 'elements', '200 elements added and removed'))],
];

console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| measure | result | goal | |\n|---|---|---|---|');
const chosen = process.argv.slice(2);
for (const [name, measure] of jobs) {
  if (chosen.length && !chosen.includes(name)) continue;
  for (const [what, value, goal, met] of await measure()) {
    console.log(`| ${what} | ${value} | ${goal} | ${met ? 'met' : 'MISSED'} |`);
  }
}
await browser.close();
