// The chart in the comparison: work against distance, measured here by running the solvers.

import { html, nothing, render, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type uPlot from 'uplot';
import { type Message, message } from '../base/messages.ts';
import type { Session } from '../control/session.ts';
import { asRefusal, solve } from '../engine/index.ts';
import { type Job, runInSlices } from '../engine/jobs.ts';
import { DEFAULTS, differ, type Options } from '../model/options.ts';
import type { Screen } from '../ui/screen.ts';
import type { View } from '../ui/view.ts';

/** Targets (3k, 3k), which are 2k moves away. */
const SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 30, 35, 40, 45, 50];
const TABULATED = [1, 5, 10, 25, 50].map((k) => SIZES.indexOf(k));
const HEIGHT = 135;
/** Each can be read on a light and on a dark page. */
const LINES = [
  { stroke: '#3b7de8', dash: [] },
  { stroke: '#d9489b', dash: [10, 5] },
  { stroke: '#c47a10', dash: [2, 5] },
  { stroke: '#1a9a5a', dash: [12, 4, 2, 4] },
  { stroke: '#8c6be0', dash: [6, 3] },
  { stroke: '#d9534a', dash: [3, 3] },
  { stroke: '#1697a6', dash: [14, 3] },
  { stroke: '#8a8f2a', dash: [8, 3, 2, 3] },
];

interface Series {
  name: Message;
  /** Whether any route that it found is longer than the shortest. */
  isLonger?: boolean;
  /** It ends where the search is refused, as the recursion without its memo soon is. */
  work: number[];
}

function* measure({ algorithms, window, memo, estimate }: Options): Job<Series[]> {
  const all: Series[] = [];
  for (const algorithm of algorithms) {
    const name = message(`algorithm-${algorithm}`, { memo: memo ? 'on' : 'off' });
    const series: Series = { name, work: [] };
    all.push(series);
    try {
      for (const k of SIZES) {
        const race = yield* solve({ ...DEFAULTS, to: [3 * k, 3 * k], window, memo, estimate }, [
          algorithm,
        ]);
        const run = race.lanes[0]?.run;
        series.isLonger ||= run?.isLonger;
        series.work.push(run?.result.expanded ?? 0);
        race.free();
        yield 0;
      }
    } catch (error) {
      asRefusal(error);
    }
  }
  return all;
}

function labelOf({ name, isLonger }: Series): Message {
  return isLonger ? message('chart-longer', { name }) : name;
}

async function plot(
  holder: Element,
  all: Series[],
  { words, palette }: View,
  signal: AbortSignal,
): Promise<void> {
  // As it loads, uPlot throws in a browser whose language is not a valid tag, such as WebKitGTK's C.
  const { default: Plot } = await import('uplot');
  if (signal.aborted) return;
  const written = (value: number | null): string => (value === null ? '' : words.number(value));
  const axis: uPlot.Axis = {
    stroke: palette.muted,
    grid: { show: false },
    border: { show: true, stroke: palette.muted, width: 1 },
    ticks: { show: false },
    values: (_, splits) => splits.map(written),
  };
  const chart = new Plot(
    {
      width: holder.clientWidth,
      height: HEIGHT,
      scales: { x: { time: false }, y: { distr: 3 } },
      axes: [
        { ...axis, size: 22, gap: 2 },
        { ...axis, size: 58, gap: 2 },
      ],
      padding: [12, 12, 0, 0],
      series: [
        {},
        ...all.map((series, i) => ({
          label: words.say(labelOf(series)),
          points: { show: false },
          width: 2.5,
          ...LINES[i],
        })),
      ],
      legend: { live: false },
      cursor: { show: false },
    },
    [SIZES.map((k) => 2 * k), ...all.map(({ work }) => SIZES.map((_, i) => work[i] ?? null))],
    holder as HTMLElement,
  );
  const resizes = new ResizeObserver(() =>
    chart.setSize({ width: holder.clientWidth, height: HEIGHT }),
  );
  resizes.observe(holder);
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    chart.destroy();
  });
}

/** The same numbers for a screen reader. */
function table(all: Series[], { words }: View): TemplateResult {
  const cell = (work?: number): string =>
    work === undefined ? words.say('chart-refused') : words.number(work);
  return html`<div class="numbers"><table aria-label=${words.say('chart-numbers')}>
    <tr><th scope="row">${words.say('chart-moves')}</th>${TABULATED.map((i) => html`<th scope="col">${2 * (SIZES[i] ?? 0)}</th>`)}</tr>
    ${all.map((series) => html`<tr><th scope="row">${words.say(labelOf(series))}</th>${TABULATED.map((i) => html`<td>${cell(series.work[i])}</td>`)}</tr>`)}
  </table></div>`;
}

async function draw(figure: HTMLElement, screen: Screen, signal: AbortSignal): Promise<void> {
  const all = await runInSlices(measure(screen.view.state.options), { signal });
  const { view } = screen;
  const onHolder = (holder?: Element): unknown => holder && plot(holder, all, view, signal);
  render(
    html`<figcaption>${view.words.say('chart-about')}</figcaption><div aria-hidden="true" ${ref(onHolder)}></div>${table(all, view)}`,
    figure,
  );
}

/** Keeps the chart current while the comparison is open. Returns a function that draws it again. */
export function keepChart(figure: HTMLElement, session: Session, screen: Screen): () => void {
  let drawing: AbortController | undefined;
  let drawn = session.state.options;
  const redraw = (): void => {
    drawing?.abort();
    drawing = new AbortController();
    drawn = session.state.options;
    const { signal } = drawing;
    render(nothing, figure);
    if (drawn.panels.includes('cost'))
      draw(figure, screen, signal).catch((error) => signal.aborted || reportError(error));
  };
  session.subscribe(({ options }) => {
    if (differ(options, drawn, ['panels', 'algorithms', 'window', 'memo', 'estimate', 'theme']))
      redraw();
  });
  return redraw;
}
