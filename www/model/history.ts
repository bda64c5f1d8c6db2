// The problems that a person has left behind, for Undo.

import { pick } from '../base/equal.ts';
import { differ, LISTS, type Options, PRESET, SOLVED } from './options.ts';

export interface Snapshot {
  options: Pick<Options, (typeof PRESET)[number]>;
  step: number;
}

/** Past either limit the oldest are forgotten. A million walls or costs take about 30 MB. */
const MOST_SNAPSHOTS = 200;
const MOST_SQUARES = 5_000_000;

export function remembering(history: Snapshot[], options: Options, step: number): Snapshot[] {
  const all = [...behind(history, options), { options: pick(options, PRESET), step }];
  let squares = 0;
  const overflow = all.findLastIndex(({ options }, at) => {
    // Snapshots with the same list share it.
    for (const name of LISTS)
      if (options[name] !== all[at + 1]?.options[name]) squares += options[name].length;
    return squares > MOST_SQUARES;
  });
  return all.slice(overflow + 1).slice(-MOST_SNAPSHOTS);
}

/** Without the latest snapshots that equal what is on screen, as that of a refused change does. */
export function behind(history: Snapshot[], options: Options): Snapshot[] {
  return history.slice(0, history.findLastIndex((old) => differ(old.options, options, SOLVED)) + 1);
}
