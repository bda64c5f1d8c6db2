// A large board on which every square has a cost from 1 to 9, the same in every run.

import type { SearchOptions } from '../www/api.d.ts';

export const SIDE = 1000;

/** Row by row, from (0, 0). */
export function tolls(): Uint16Array {
  let state = 1;
  return Uint16Array.from({ length: SIDE ** 2 }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + (state % 9);
  });
}

/** The options for a knight that crosses it from corner to corner. */
export function mud(): Pick<SearchOptions, 'board' | 'to' | 'costs'> {
  const costs = Array.from(tolls(), (cost, i) => [i % SIDE, Math.floor(i / SIDE), cost]);
  return { board: [SIDE, SIDE], to: [SIDE - 1, SIDE - 1], costs };
}
