// Which steps a series of pictures, or a GIF, shows.

import type { State } from '../../model/state.ts';
import { nextStop, sliderOf } from '../../model/timeline.ts';

export const STRIDES = ['step', 'level', 'caption'] as const;
export type Stride = (typeof STRIDES)[number];

export const MAX_PICTURES = 200;
export const MAX_FRAMES = 80;

export function atStep(state: State, step: number): State {
  return { ...state, clock: { step, playing: false, walks: {} } };
}

/** The steps in the range, one for each stride. Nothing if they are too many. */
export function seriesSteps(state: State, stride: Stride): number[] | undefined {
  const { start, end } = sliderOf(state);
  const steps = [start];
  if (stride === 'caption') {
    // A caption from before the range is still showing at its start.
    const shown = state.captions.filter((step) => step <= end).map((step) => Math.max(step, start));
    steps.splice(0, 1, ...new Set(shown));
  } else {
    for (let step = start; step < end && steps.length <= MAX_PICTURES; steps.push(step)) {
      step = nextStop(atStep(state, step), stride, true);
    }
  }
  return steps.length > MAX_PICTURES ? undefined : steps;
}

/** A long range is sampled evenly. */
export function frameSteps(state: State): number[] {
  const { start, end } = sliderOf(state);
  const last = Math.min(end - start, MAX_FRAMES - 1);
  return Array.from(
    { length: last + 1 },
    (_, frame) => start + (last && Math.round((frame * (end - start)) / last)),
  );
}
