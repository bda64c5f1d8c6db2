// Work against distance, measured here by running the solvers.

import { html, render } from 'lit-html';
import type uPlot from 'uplot';
import type { AlgorithmId, SearchOptions } from '../api.d.ts';
import { readPalette } from '../board/palette.ts';
import { count } from '../count.ts';
import { search } from '../search.ts';
import type { Store } from '../store.ts';
import { byId } from './dom.ts';

/** Targets (3k, 3k), which are 2k moves away. */
const SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 30, 35, 40, 45, 50];
const TABULATED = [1, 5, 10, 25, 50];
const LINES = [
  { light: '#1f5fd0', dark: '#8db8ff', dash: [] },
  { light: '#b5297a', dark: '#ff8fc4', dash: [10, 5] },
  { light: '#a85f00', dark: '#ffb224', dash: [2, 5] },
  { light: '#08783f', dark: '#4cdb8f', dash: [12, 4, 2, 4] },
];

interface Series {
  label: string;
  work: (number | null)[];
}

async function measure(store: Store): Promise<{ moves: number[]; series: Series[] }> {
  const { window, memo } = store.options;
  const moves: number[] = [];
  const series: Series[] = [];
  for (const { algorithm } of store.race?.lanes ?? []) {
    const work: Series['work'] = [];
    for (const [index, k] of SIZES.entries()) {
      const options: SearchOptions = {
        algorithm: algorithm.id as AlgorithmId,
        to: [3 * k, 3 * k],
        window,
        memo,
      };
      // Without its memo the recursion is soon refused, and its line ends there.
      const run = work.at(-1) === null ? undefined : await search(options).catch(() => undefined);
      work.push(run?.expanded ?? null);
      if (run?.moves) moves[index] = run.moves;
      run?.free();
    }
    series.push({ label: algorithm.name, work });
  }
  return {
    moves,
    series: series.map((line) => ({ ...line, work: line.work.slice(0, moves.length) })),
  };
}

export function setUpChart(store: Store): void {
  const details = byId<HTMLDetailsElement>('growth');
  const panel = details.querySelector('div') as HTMLElement;
  let plot: uPlot | undefined;
  let drawn = '';

  const update = async (): Promise<void> => {
    if (!details.open || !store.race) return;
    const { algorithms, window, memo, theme } = store.options;
    const palette = readPalette(store.host.shadowRoot as ShadowRoot);
    const key = [algorithms, window, memo, palette.text].join();
    if (key === drawn) return;
    drawn = key;
    const { moves, series } = await measure(store);
    const { default: Plot } = await import('uplot');
    if (key !== drawn) return;

    const columns = TABULATED.map((k) => SIZES.indexOf(k)).filter((index) => index < moves.length);
    const cell = (value?: number | null): string => (value ? count(value) : 'refused');
    render(
      html`<p>Squares expanded (calls, for the recursion) by a knight on the open board, to targets along the diagonal, with the window ${window ? 'on' : 'off'} and the memo ${memo ? 'on' : 'off'}. The scale is logarithmic. The switches are under Compare.</p>
        <div class="plot"></div>
        <div class="numbers" tabindex="0" role="group" aria-label="The chart's numbers"><table>
          <tr><th scope="row">Moves</th>${columns.map((i) => html`<th scope="col">${moves[i]}</th>`)}</tr>
          ${series.map(({ label, work }) => html`<tr><th scope="row">${label}</th>${columns.map((i) => html`<td>${cell(work[i])}</td>`)}</tr>`)}
        </table></div>`,
      panel,
    );

    const holder = panel.querySelector('.plot') as HTMLElement;
    const axis = {
      stroke: palette.muted,
      grid: { stroke: palette['dark-square'], width: 1 },
      ticks: { show: false },
    };
    const isDark =
      theme === 'auto' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
    const lines = series.map(({ label }, index): uPlot.Series => {
      const look = LINES[index % LINES.length];
      return { label, stroke: isDark ? look?.dark : look?.light, dash: look?.dash, width: 2.5 };
    });
    plot?.destroy();
    plot = new Plot(
      {
        width: holder.clientWidth,
        height: 340,
        scales: { x: { time: false }, y: { distr: 3 } },
        axes: [
          { ...axis, label: 'Distance in moves' },
          { ...axis, label: 'Expanded', size: 72 },
        ],
        series: [{ label: 'Moves' }, ...lines],
        cursor: { drag: { x: false } },
      },
      [moves, ...series.map(({ work }) => work)],
      holder,
    );
  };

  details.ontoggle = update;
  store.listeners.add(update);
  addEventListener('resize', () =>
    plot?.setSize({ width: plot.root.parentElement?.clientWidth ?? 0, height: 340 }),
  );
}
