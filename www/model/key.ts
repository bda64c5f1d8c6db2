// Which marks the key lists: only those that the view can show.

import { type Message, message } from '../base/messages.ts';
import type { KeyMark, Numbering } from '../engine/index.ts';
import { hasParentArrows, isUnderMap, lanesOf, type State } from './state.ts';

export type KeyEntry =
  | KeyMark
  | 'start'
  | 'walker'
  | 'target'
  | 'path'
  | 'longer'
  | 'cheapest'
  | 'dearer'
  | 'parent'
  | 'least-cost';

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
  'cheapest',
  'dearer',
  'added',
  'improved',
  'skipped',
  'overlooked',
  'window',
  'wall',
  'mud',
  'free',
  'on-path',
  'distance',
  'least-cost',
  'exception',
];

/** What a newcomer needs first. */
const FIRST: KeyEntry[] = [
  'distance',
  'least-cost',
  'exception',
  'mud',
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
  const shown = new Set<KeyEntry>([
    state.race?.board.pieceId === 'walker' ? 'walker' : 'start',
    'target',
    ...runs.flatMap((run) => (isUnderMap(state, run) ? [] : run.key)),
  ]);
  const hasCosts = state.race?.board.hasCosts;
  const [best, worse] = hasCosts
    ? (['cheapest', 'dearer'] as const)
    : (['path', 'longer'] as const);
  for (const run of runs) {
    if (run.result.moves) shown.add(run.isLonger ? worse : best);
    if (hasParentArrows(state, run)) shown.add('parent');
  }
  if (options.blocked.length) shown.add('wall');
  if ((state.race?.board.mostCost ?? 0) > 1) shown.add('mud');
  if (state.race?.board.leastCost === 0) shown.add('free');
  if (options.paths && paths?.count && !exercise) shown.add('on-path');
  if (options.distances && !exercise) shown.add(hasCosts ? 'least-cost' : 'distance');
  if (shown.has('distance') && state.race?.board.hasExceptions) shown.add('exception');
  return ORDER.filter((entry) => shown.has(entry));
}

export function shortKey(state: State): KeyEntry[] {
  const all = fullKey(state);
  const isTwin = (entry: KeyEntry): boolean => all.some((other) => other === TWINS[entry]);
  const wanted: KeyEntry[] = [
    ...FIRST,
    'path',
    'longer',
    'cheapest',
    'dearer',
    'target',
    'start',
    'walker',
  ];
  return wanted.filter((entry) => all.includes(entry) && !isTwin(entry)).slice(0, SHORT);
}

/** For each thing that the numbers on squares stand for, the searches that write it, or the map. */
export function numberings(state: State): Map<Numbering | 'least-cost', Message[]> {
  const names = new Map<Numbering | 'least-cost', Message[]>();
  const add = (kind: Numbering | 'least-cost', name: Message): void => {
    names.set(kind, [...(names.get(kind) ?? []), name]);
  };
  for (const { run, shortName } of lanesOf(state)) if (run) add(run.numbers, shortName);
  if (state.options.distances && !state.exercise)
    add(state.race?.board.hasCosts ? 'least-cost' : 'moves', message('numbers-map'));
  return names.size ? names : new Map([['moves', []]]);
}

/** What the numbers stand for, in a few words. */
export function numbersNote(state: State): Message {
  const kinds = [...numberings(state)];
  const parts = kinds.map(([kind, names]) => {
    const what = message(`numbers-${kind}`);
    return kinds.length > 1 ? message('key-numbers-of', { what, names }) : what;
  });
  return message('key-numbers', { what: parts });
}
