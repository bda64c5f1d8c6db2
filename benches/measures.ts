// The measurements. Each runs in a fresh page and returns rows of the table.

import { astar, dijkstra, fewest, initSync } from '#peer';
import type { KnightMovesElement, SearchOptions, search } from '../www/api.d.ts';
import { mud, SIDE, tolls } from './mud.ts';
import { setOfStrings, typedArrays } from './peers.ts';
import { interleaved, nextFrame, ratio, wasmBytes } from './probes.ts';
import { figure, median, type Row, round } from './rows.ts';

declare const KnightMoves: { search: typeof search };

async function bfsTo(x: number): Promise<number | null> {
  const run = await KnightMoves.search({ algorithm: 'bfs', to: [x, 0] });
  run.free();
  return run.moves;
}

async function mount(options: Record<string, unknown>): Promise<KnightMovesElement> {
  const element = Object.assign(document.createElement('knight-moves'), options);
  document.body.append(element);
  await element.ready;
  return element;
}

/** Times a job that is too quick for the clock by repeating it. */
const repeated = (times: number, job: () => unknown) => async (): Promise<void> => {
  for (let i = 0; i < times; i++) await job();
};

export async function peers(peerWasm: number[]): Promise<Row[]> {
  initSync({ module: Uint8Array.from(peerWasm) });
  const entrants: [name: string, repeats: number, solve: () => unknown][] = [
    ['ours', 20, () => bfsTo(300)],
    ['JavaScript with a Set of strings', 1, () => setOfStrings(300, 0)],
    ['the pathfinding crate in WebAssembly', 3, () => fewest(300, 0)],
    ['hand-tuned typed-array JavaScript', 20, () => typedArrays(300, 0)],
  ];
  for (const [name, , answer] of entrants) {
    if ((await answer()) !== 150) throw new Error(`A wrong answer from ${name}`);
  }
  const totals = await interleaved(
    21,
    entrants.map(([, repeats, job]) => repeated(repeats, job)),
  );
  const [ours = [], ...others] = entrants.map(([, repeats], i) =>
    totals[i]?.map((total) => total / repeats),
  );
  return entrants.slice(1).map(([name], i) => {
    const theirs = others[i] ?? [];
    const what = `BFS to (300, 0), ${round(median(ours))} ms, against ${name}`;
    return figure(what, ratio(theirs, ours), '×');
  });
}

export async function costPeers(peerWasm: number[]): Promise<Row[]> {
  initSync({ module: Uint8Array.from(peerWasm) });
  const [problem, costs] = [mud(), tolls()];
  const rows: Row[] = [];
  for (const [algorithm, peer] of Object.entries({ dijkstra, astar })) {
    const solve = async (): Promise<number | null> => {
      const run = await KnightMoves.search({ ...problem, algorithm } as SearchOptions);
      run.free();
      return run.cost;
    };
    if ((await solve()) !== peer(SIDE, costs)) throw new Error(`The two ${algorithm}s disagree`);
    const [ours = [], theirs = []] = await interleaved(7, [solve, () => peer(SIDE, costs)]);
    const what = `${algorithm} across the mud, ${round(median(ours))} ms, against the pathfinding crate`;
    rows.push(figure(what, ratio(theirs, ours), '×'));
  }
  return rows;
}

export async function response(): Promise<Row[]> {
  const element = await mount({});
  const aim = (x: number) => (): Promise<void> => Object.assign(element, { to: [x, 0] }).ready;
  const [, far = []] = await interleaved(21, [aim(5), aim(300)]);
  return [figure('From a new target (300, 0) to three drawn panes', median(far), ' ms')];
}

/** The memory of a fresh page that holds one run. */
export async function footprint(options: SearchOptions): Promise<number> {
  const run = await KnightMoves.search(options);
  const bytes = wasmBytes();
  run.free();
  return bytes;
}

export const mudFootprint = (algorithm: string): Promise<number> =>
  footprint({ ...mud(), algorithm } as SearchOptions);

let muddy: ReturnType<typeof mud> | undefined;

/** Makes the board beforehand, so that it is no part of what is timed. */
export function prepareMud(): void {
  muddy = mud();
}

export const showMud = (): Promise<void> => show({ ...muddy, algorithms: 'bfs dijkstra astar' });

/** Sets options on the page's element, which is made if need be, and waits until it shows them. */
export async function show(options: Record<string, unknown>): Promise<void> {
  const element = document.querySelector('knight-moves') ?? (await mount({}));
  let refusal: string | undefined;
  element.addEventListener('knight-error', ({ detail }) => {
    refusal = detail.message;
  });
  await Object.assign(element, options).ready;
  if (refusal) throw new Error(refusal);
}

/** Visits steps all through the run, one to a frame. */
export async function scrub(): Promise<void> {
  const steps = document.querySelector('knight-moves')?.steps ?? 0;
  for (const share of [0.02, 0.1, 0.3, 0.5, 0.8, 1]) {
    await nextFrame();
    await show({ step: Math.floor(share * steps) });
  }
}

export const memory = wasmBytes;
