// Distances under the rules that a learner's program may have followed in place of the real ones.

import type { Area, Square } from '../base/geometry.ts';
import { ask } from './instance.ts';

export interface Rules {
  area: Area;
  jumps: Square[];
}

/** The fewest jumps from `start` to each target, or Infinity. */
export function distancesUnder({ area, jumps }: Rules, start: Square, targets: Square[]): number[] {
  return [...ask((wasm) => wasm.distancesUnder(area, jumps, start, targets))];
}
