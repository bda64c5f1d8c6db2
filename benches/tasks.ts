// How long the page's own thread is kept busy. Processor time is counted, and not time on the clock,
// so that other work on the machine does not pass for ours.

import type { Browser } from 'playwright-core';
import { ring } from './memory.ts';
import { call, inPage, VIEWPORT } from './pages.ts';
import { atMost, type Row, round } from './rows.ts';

const DETAILS = 'narration legend structure moves code';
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
  '(2000, 0) without a window': { to: [2000, 0], window: false },
  'all shortest paths to (1500, 1500)': { to: [1500, 1500], paths: true },
  'questions on (4089, 0)': {
    to: [4089, 0],
    mode: 'predict',
    algorithms: 'bfs bidirectional dfs astar',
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

export async function pauses(browser: Browser): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [what, options] of Object.entries(HEAVY)) {
    const trace = await inPage(browser, async (page) => {
      await call(page, 'show', {});
      await page.waitForTimeout(300);
      await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
      await call(page, 'show', options);
      await call(page, 'scrub');
      await call(page, 'show', { to: [5, 5], blocked: [] });
      return browser.stopTracing();
    });
    const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
    const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
    const pages = events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
    const tasks = events.filter(
      (event) => event.name === 'RunTask' && pages.includes(threadOf(event)),
    );
    if (!tasks.length) throw new Error('The trace holds no task');
    const longest = tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0);
    rows.push(atMost(`Longest task to solve, show and drop ${what}`, longest / 1000, 50, ' ms'));
  }
  return rows;
}

/** From loading the script to the first picture, less the browser's own layout and styling. */
async function startUpOnce(browser: Browser, script: string): Promise<number> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.route('**/*', (route) =>
    route.request().url().endsWith('.js')
      ? route.fulfill({ path: script })
      : route.fulfill({
          contentType: 'text/html',
          body: '<!doctype html><knight-moves></knight-moves>',
        }),
  );
  await page.goto('http://localhost/');
  await page.evaluate('0');
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.evaluate(`new Promise((onload) => {
    document.head.append(Object.assign(document.createElement('script'), { src: 'knight-moves.js', onload }));
  }).then(() => document.querySelector('knight-moves').ready)`);
  const { metrics } = await tools.send('Performance.getMetrics');
  await page.close();
  const ms = (name: string): number =>
    1000 * (metrics.find((metric) => metric.name === name)?.value ?? Number.NaN);
  return ms('TaskDuration') - ms('LayoutDuration') - ms('RecalcStyleDuration');
}

/** KNIGHT_MOVES_BASELINE may name the dist/ folder of another build, to compare with. */
export async function startUp(browser: Browser): Promise<Row[]> {
  const baseline = process.env.KNIGHT_MOVES_BASELINE;
  const [times, ratios]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < 9; turn++) {
    const ours = await startUpOnce(browser, 'dist/knight-moves.js');
    times.push(ours);
    if (baseline) ratios.push(ours / (await startUpOnce(browser, `${baseline}/knight-moves.js`)));
  }
  const median = (values: number[]): number => values.toSorted((a, b) => a - b)[4] ?? Number.NaN;
  const what = 'Script from loading to the first picture';
  return baseline
    ? [
        atMost(
          `${what}, ${round(median(times))} ms, against the baseline`,
          median(ratios),
          0.667,
          '×',
        ),
      ]
    : [atMost(what, median(times), 100, ' ms')];
}
