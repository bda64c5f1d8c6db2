// How long the page's own thread is kept busy. Processor time is counted, and not time on the clock,
// so that other work on the machine does not pass for ours.

import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { call, inPage, VIEWPORT } from './pages.ts';
import { figure, type Row } from './rows.ts';
import { manyWalls, ring } from './walls.ts';

const DETAILS = 'narration legend structure moves code';
const FAR = manyWalls(-1_000_000_000);
const HEAVY: Record<string, object> = {
  '(4089, 4089)': { to: [4089, 4089] },
  'a camel to (4001, 4000) by A*, panels open': {
    to: [4001, 4000],
    leaper: 'camel',
    algorithms: 'astar',
    panels: DETAILS,
  },
  'a walled-in (3000, 3000)': {
    to: [3000, 3000],
    blocked: ring(3000, 3000),
    algorithms: 'bfs bidirectional astar',
  },
  '(4089, 4089) by the stack and greedy search, panels open': {
    to: [4089, 4089],
    algorithms: 'stack greedy',
    panels: DETAILS,
  },
  'a walled-in (3000, 3000) by the stack and greedy search': {
    to: [3000, 3000],
    blocked: ring(3000, 3000),
    algorithms: 'stack greedy',
  },
  '10,000 blocked squares': manyWalls(0),
  'as many in text, with the longest coordinates': { ...FAR, blocked: FAR.blocked.join(' ') },
  '(2000, 0) without a window': { to: [2000, 0], window: false },
  'all shortest paths to (1500, 1500)': { to: [1500, 1500], paths: true },
  'the far end of a 3 × 5,000,000 board': {
    board: [3, 5_000_000],
    to: [2, 4_999_999],
    algorithms: 'bfs bidirectional astar',
  },
  'questions on (4089, 0)': {
    to: [4089, 0],
    mode: 'predict',
    algorithms: 'bfs bidirectional dfs stack greedy astar',
  },
};

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Processor time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** In milliseconds. */
async function longestTask(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<number> {
  await page.waitForTimeout(300);
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const pages = events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = events.filter(
    (event) => event.name === 'RunTask' && pages.includes(threadOf(event)),
  );
  if (!tasks.length) throw new Error('The trace holds no task');
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
}

export async function pauses(browser: Browser): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [what, options] of Object.entries(HEAVY)) {
    const longest = await inPage(browser, async (page) => {
      await call(page, 'show', {});
      return longestTask(browser, page, async () => {
        await call(page, 'show', options);
        await call(page, 'scrub');
        await call(page, 'show', { from: [0, 0], to: [5, 5], blocked: [], board: null });
      });
    });
    rows.push(figure(`Longest task to solve, show and drop ${what}`, longest, ' ms'));
  }
  return rows;
}

export function mudPause(browser: Browser): Promise<Row[]> {
  return inPage(browser, async (page) => {
    await call(page, 'show', {});
    await call(page, 'prepareMud');
    const longest = await longestTask(browser, page, async () => {
      await call(page, 'showMud');
      await call(page, 'scrub');
    });
    return [figure('Longest task to solve and show the mud', longest, ' ms')];
  });
}

/** The site's own long work. */
export async function dialogs(browser: Browser): Promise<Row[]> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(`${pathToFileURL('dist/index.html')}?to=4089,4089&step=9000000`);
  await page.evaluate("document.querySelector('knight-moves').ready");
  // Looking a button up by its role would itself be a long task.
  const press = (name: string): Promise<void> => page.locator(`button:text-is("${name}")`).click();
  const rows: Row[] = [];
  await press('Share');
  await press('Pictures');
  for (const kind of ['PNG', 'SVG', 'GIF']) {
    const save = (): Promise<unknown> =>
      Promise.all([page.waitForEvent('download', { timeout: 120_000 }), press(`Save ${kind}`)]);
    const longest = await longestTask(browser, page, save);
    rows.push(figure(`Longest task to export (4089, 4089) as ${kind}`, longest, ' ms'));
  }
  await page.keyboard.press('Escape');
  const longest = await longestTask(browser, page, async () => {
    await page.evaluate("document.querySelector('knight-moves').panels = 'cost'");
    await page.locator('#chart canvas').waitFor();
  });
  await page.close();
  return [...rows, figure('Longest task to chart the work', longest, ' ms')];
}
