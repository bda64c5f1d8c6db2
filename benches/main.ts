// Prints the benchmark table. Arguments choose measurements by name.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import sirv from 'sirv';
import { launchChromium } from '../scripts/browsers.ts';
import { buildWasm } from '../scripts/wasm.ts';
import { judging } from './code.ts';
import { footprints, mudFootprints, release } from './memory.ts';
import { call, inPage } from './pages.ts';
import { phone } from './phone.ts';
import { figure, type Row } from './rows.ts';
import { dialogs, mudPause, pauses } from './tasks.ts';

const peerWasm = [...readFileSync(buildWasm('peer', 'build/peer'))];
const browser = await launchChromium();
const server = createServer(sirv('dist'));
await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

const fresh = (measure: (page: Page) => Promise<Row[]>) => (): Promise<Row[]> =>
  inPage(browser, measure);
const inside = (name: string, argument?: unknown) => fresh((page) => call(page, name, argument));

async function size(): Promise<Row[]> {
  const bytes = gzipSync(readFileSync('dist/knight-moves.js')).length;
  return [figure('The script, gzipped', bytes / 1000, ' kB')];
}

const jobs: [name: string, measure: () => Promise<Row[]>][] = [
  ['size', size],
  ['peers', inside('peers', peerWasm)],
  ['costs', inside('costPeers', peerWasm)],
  ['costs', () => mudFootprints(browser)],
  ['costs', () => mudPause(browser)],
  ['response', inside('response')],
  ['phone', () => phone(browser, site)],
  ['pauses', () => pauses(browser)],
  ['dialogs', () => dialogs(browser)],
  ['memory', () => footprints(browser)],
  ['memory', fresh(release)],
  ['code', fresh((page) => judging(page, site))],
];

console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| measure | result |\n|---|---|');
const chosen = process.argv.slice(2);
for (const [name, measure] of jobs) {
  if (chosen.length && !chosen.includes(name)) continue;
  for (const [what, value] of await measure()) console.log(`| ${what} | ${value} |`);
}
await browser.close();
server.close();
