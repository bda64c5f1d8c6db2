// The measurements. Each runs in a fresh page and returns rows of the table.

import { fewest, initSync } from '#peer';
import type { AlgorithmId, KnightMovesElement, SearchOptions, search } from '../www/api.d.ts';
import { setOfStrings, typedArrays } from './peers.ts';
import {
  frames,
  interleaved,
  nextFrame,
  quantile,
  ratio,
  sleep,
  time,
  wasmBytes,
} from './probes.ts';
import { atLeast, atMost, type Row, round } from './rows.ts';
import { manyWalls } from './walls.ts';

declare const KnightMoves: { search: typeof search };

const ALL_PANELS = 'narration legend structure moves code cost editor';

async function solve(
  algorithm: AlgorithmId,
  x: number,
): Promise<{ moves: number | null; stored: number }> {
  const run = await KnightMoves.search({ algorithm, to: [x, 0] });
  run.free();
  return run;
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
  await solve('bfs', 1);
  initSync({ module: Uint8Array.from(peerWasm) });
  const entrants: [name: string, repeats: number, goal: number, solve: () => unknown][] = [
    ['ours', 20, 0, async () => (await solve('bfs', 300)).moves],
    ['JavaScript with a Set of strings', 1, 150, () => setOfStrings(300, 0)],
    ['the pathfinding crate in WebAssembly', 3, 15, () => fewest(300, 0)],
    ['hand-tuned typed-array JavaScript', 20, 2, () => typedArrays(300, 0)],
  ];
  for (const [name, , , answer] of entrants) {
    if ((await answer()) !== 150) throw new Error(`A wrong answer from ${name}`);
  }
  const totals = await interleaved(
    21,
    entrants.map(([, repeats, , job]) => repeated(repeats, job)),
  );
  const [ours = [], ...others] = entrants.map(([, repeats], i) =>
    totals[i]?.map((total) => total / repeats),
  );
  return entrants.slice(1).map(([name, , goal], i) => {
    const theirs = others[i] ?? [];
    return atLeast(
      `BFS to (300, 0), ${round(quantile(ours))} ms, against ${name}, ${round(quantile(theirs))} ms`,
      ratio(theirs, ours),
      goal,
      '×',
    );
  });
}

export async function response(): Promise<Row[]> {
  const element = await mount({});
  const setTarget = (x: number) => (): Promise<void> =>
    Object.assign(element, { to: [x, 0] }).ready;
  await sleep(500);
  const first = await time(setTarget(300));
  const [, far = []] = await interleaved(21, [setTarget(5), setTarget(300)]);

  element.panels = ALL_PANELS;
  await setTarget(300)();
  frames.clear();
  element.speed = element.steps / 5;
  element.play();
  while (element.playing) await sleep(100);
  const playing = quantile([...frames.values()], 0.95);

  frames.clear();
  for (let i = 0; i < 200; i++) {
    element.step = (i * 7919) % element.steps;
    await nextFrame();
  }
  const scrubbing = quantile([...frames.values()], 0.95);

  await sleep(2500);
  frames.clear();
  await sleep(1000);
  return [
    atMost('From a new target (300, 0) to three drawn panes', quantile(far), 16.7, ' ms'),
    atMost('The same, the first time in a page (one sample)', first, 16.7, ' ms'),
    atMost('Script in a frame of play, every panel open, 95th percentile', playing, 8, ' ms'),
    atMost('Script in a frame of scrubbing, likewise', scrubbing, 8, ' ms'),
    atMost('Frames that an idle element asks for in a second', frames.size, 0, ''),
  ];
}

export async function seeking(): Promise<Row[]> {
  const [near, far] = [await mount({ to: [300, 0] }), await mount({ to: [3000, 0] })];
  // The far one lies over the near one, so that both are in view.
  far.style.cssText = 'position: absolute; top: 0';
  let seeks = 0;
  // Each seek goes to a step of its own, or there would be nothing to redraw.
  const seek = (element: KnightMovesElement, share: number): (() => Promise<void>) =>
    repeated(5, () => {
      element.step = Math.floor(element.steps * share) + (seeks++ % 7);
      return element.ready;
    });
  const [start = [], end = [], middle = [], farMiddle = []] = await interleaved(21, [
    seek(near, 0.005),
    seek(near, 0.995),
    seek(near, 0.4),
    seek(far, 0.4),
  ]);
  return [
    atMost(
      'A seek near the end of (300, 0), against one near its start',
      ratio(end, start),
      1.5,
      '×',
    ),
    atMost(
      'A seek in (3000, 0), with 100 times the squares, against (300, 0)',
      ratio(farMiddle, middle),
      3,
      '×',
    ),
  ];
}

export async function scale(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const algorithm of ['bfs', 'bidirectional', 'dfs'] as const) {
    const [near, far] = [await solve(algorithm, 300), await solve(algorithm, 3000)];
    const [nearTimes = [], farTimes = []] = await interleaved(7, [
      repeated(20, () => solve(algorithm, 300)),
      () => solve(algorithm, 3000),
    ]);
    const perSquare = (ratio(farTimes, nearTimes) * 20 * near.stored) / far.stored;
    rows.push(
      atMost(
        `Time per stored square at (3000, 0) against (300, 0), ${algorithm}`,
        perSquare,
        2,
        '×',
      ),
    );
  }
  return rows;
}

/** A camel cannot reach this square, so both searches expand every square that they can. */
export async function astar(): Promise<Row[]> {
  const exhaust = (algorithm: AlgorithmId) => async (): Promise<void> => {
    const run = await KnightMoves.search({ algorithm, to: [1001, 1000], leaper: 'camel' });
    run.free();
    if (run.expanded !== (1014 * 1013) / 2)
      throw new Error(`${algorithm} expanded ${run.expanded} squares`);
  };
  const [ours = [], bfs = []] = await interleaved(11, [exhaust('astar'), exhaust('bfs')]);
  return [atMost('A* against BFS, for each square expanded', ratio(ours, bfs), 10, '×')];
}

/** The memory of a fresh page that holds one run. */
export async function footprint(options: SearchOptions): Promise<number> {
  const run = await KnightMoves.search(options);
  const bytes = wasmBytes();
  run.free();
  return bytes;
}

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

export function remove(): void {
  document.querySelector('knight-moves')?.remove();
}

export const memory = wasmBytes;

export async function walls(): Promise<Row[]> {
  const element = await mount(manyWalls(0));
  frames.clear();
  element.speed = element.steps / 4;
  element.play();
  const seconds =
    (await time(async () => {
      while (element.playing) await sleep(50);
    })) / 1000;
  return [
    atLeast('Frames a second in play with 10,000 blocked squares', frames.size / seconds, 50, ''),
    atMost(
      'Script in such a frame, 95th percentile',
      quantile([...frames.values()], 0.95),
      8,
      ' ms',
    ),
  ];
}

/** One stretch of use. The caller compares the memory after one with that after the next. */
export async function churn(kind: 'targets' | 'elements'): Promise<void> {
  const element = document.querySelector('knight-moves') ?? (await mount({}));
  for (let i = 0; i < (kind === 'targets' ? 500 : 100); i++) {
    const to = [(i * 37) % 200, (i * 53) % 100];
    if (kind === 'targets') await Object.assign(element, { to }).ready;
    else (await mount({ to })).remove();
    if (i % 10 === 0) await nextFrame();
  }
  await sleep(200);
}
