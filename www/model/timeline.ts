// Where the clock can go.

import { clamp } from '../base/geometry.ts';
import type { At, Lane, Run } from '../engine/index.ts';
import type { Options } from './options.ts';
import { lanesOf, type State } from './state.ts';

export interface Span {
  start: number;
  end: number;
}

/** Left to itself, a small search goes at this many steps a second… */
const SLOWEST = 3.5;
/** …and a large one ends in this many seconds. */
const LONGEST = 18;
/** The steps of an argument, unlike those of a search, each have to be read. */
const READING = 0.4;

export function longest(lanes: Lane[] = []): number {
  return Math.max(0, ...lanes.map(({ run }) => run?.result.steps ?? 0));
}

/** The steps of a run this long that `range` allows. An exercise sets its own steps. */
export function spanOf({ range, mode }: Options, steps: number): Span {
  const [first, last] = (mode === 'watch' && range) || [0, 'end'];
  return { start: Math.min(first, steps), end: last === 'end' ? steps : Math.min(last, steps) };
}

/** The clock as the controls show it: it stops where the panes on screen have all finished. */
export function sliderOf(state: State): Span & { step: number } {
  const { start, end } = spanOf(state.options, longest(lanesOf(state)));
  return { start, end, step: clamp(state.clock.step, start, end) };
}

/** Steps a second. */
export function rateOf(state: State): number {
  const [{ speed }, { start, end }] = [state.options, sliderOf(state)];
  if (speed !== 'auto') return speed;
  if (lanesOf(state).every(({ run }) => run?.unit === 'steps')) return READING;
  return Math.max(SLOWEST, (end - start) / LONGEST);
}

export function atOf({ clock: { step, tries } }: State, { result }: Run): At {
  return step > result.steps ? { step: result.steps } : { step, tries };
}

/** The first pane that is still running sets the levels, so the stops are the same both ways. */
function levelStop(runs: Run[], step: number, forward: boolean): number[] {
  const index = runs.findIndex(({ result }) => result.steps >= step + Number(forward));
  const handovers = runs.slice(0, index).map(({ result }) => result.steps);
  return [runs[index]?.stop(step, forward, 'level') ?? step, ...handovers];
}

/** Where one press leads from the step on the slider. */
export function nextStop(state: State, stride: Options['stride'], forward: boolean): number {
  const { start, step, end } = sliderOf(state);
  const runs = lanesOf(state).flatMap(({ run }) => run ?? []);
  const stops = {
    step: () => [step - 1, step + 1],
    level: () => levelStop(runs, step, forward),
    moment: () => runs.map((run) => run.stop(step, forward, 'moment')),
    caption: () => state.captions,
  }[stride]();
  return forward
    ? Math.min(end, ...stops.filter((stop) => stop > step))
    : Math.max(start, ...stops.filter((stop) => stop < step));
}

/** The index of the caption that is showing, or −1. One past the end shows at the end. */
export function captionOf(state: State): number {
  const [{ step }, last] = [state.clock, longest(state.race?.lanes)];
  return state.captions.findLastIndex((first) => Math.min(first, last) <= step);
}

/** With `stride="caption"`, the steps that the slider moves between: its ends, and each caption. */
export function captionStops(state: State): number[] | undefined {
  if (state.options.stride !== 'caption' || !state.captions.length) return undefined;
  const { start, end } = sliderOf(state);
  return [...new Set([start, ...state.captions.map((step) => clamp(step, start, end)), end])];
}
