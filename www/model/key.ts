// Which marks the key lists: only those that the view can show.

import type { KeyMark } from '../engine/index.ts';
import { hasParentArrows, isUnderMap, lanesOf, type State } from './state.ts';

/** An estimate is told in words, with the numbers. */
export type KeyEntry =
  Exclude<KeyMark, 'estimate'> | 'start' | 'walker' | 'target' | 'path' | 'longer' | 'parent';

const ORDER: KeyEntry[] = [
  'frontier',
  'on-stack',
  'open-call',
  'now',
  'done',
  'parent',
  'again',
  'bound',
  'raised',
  'back-frontier',
  'back-done',
  'meeting',
  'base-case',
  'memo-hit',
  'start',
  'walker',
  'target',
  'path',
  'longer',
  'added',
  'skipped',
  'window',
  'wall',
  'on-path',
  'distance',
  'exception',
];

/** What a newcomer needs first. */
const FIRST: KeyEntry[] = [
  'distance',
  'exception',
  'frontier',
  'on-stack',
  'open-call',
  'now',
  'done',
  'parent',
  'again',
  'back-frontier',
  'bound',
  'raised',
];
/** These are drawn alike, so one entry serves both. */
const TWINS: Partial<Record<KeyEntry, KeyEntry>> = {
  'on-stack': 'frontier',
  'open-call': 'frontier',
  raised: 'frontier',
  bound: 'done',
};
const SHORT = 4;

export function fullKey(state: State): KeyEntry[] {
  const { options, paths, exercise } = state;
  const runs = lanesOf(state).flatMap(({ run }) => run ?? []);
  const shown = new Set<KeyEntry | KeyMark>([
    state.race?.board.pieceId === 'walker' ? 'walker' : 'start',
    'target',
    ...runs.flatMap((run) => (isUnderMap(state, run) ? [] : run.key)),
  ]);
  for (const run of runs) {
    if (run.result.moves) shown.add(run.isLonger ? 'longer' : 'path');
    if (hasParentArrows(state, run)) shown.add('parent');
  }
  if (options.blocked.length) shown.add('wall');
  if (options.paths && paths?.count && !exercise) shown.add('on-path');
  if (options.distances && !exercise) shown.add('distance');
  if (shown.has('distance') && state.race?.board.hasExceptions) shown.add('exception');
  return ORDER.filter((entry) => shown.has(entry));
}

export function shortKey(state: State): KeyEntry[] {
  const all = fullKey(state);
  const isTwin = (entry: KeyEntry): boolean => all.some((other) => other === TWINS[entry]);
  const wanted: KeyEntry[] = [...FIRST, 'path', 'longer', 'target', 'start', 'walker'];
  return wanted.filter((entry) => all.includes(entry) && !isTwin(entry)).slice(0, SHORT);
}
