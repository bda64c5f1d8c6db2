// The one table of options. Each is an attribute, a property and a URL parameter of the page.

import type { AlgorithmId, Cost, Estimate, KnightMovesElement, Panel } from '../api.d.ts';
import { equal } from '../base/equal.ts';
import type { Square } from '../base/geometry.ts';
import { algorithmIds, LANGUAGES, PROBLEM, read } from '../engine/index.ts';
import * as types from './option-types.ts';

export type Name = keyof typeof OPTIONS;
export type Values = { [N in Name]: KnightMovesElement[N] };
/** What stays the same while a run plays. The step is the clock's. */
export type Options = Omit<Values, 'step'>;

const PANELS: Panel[] = [
  'narration',
  'legend',
  'structure',
  'tree',
  'moves',
  'code',
  'cost',
  'editor',
];
const ids = (): AlgorithmId[] => algorithmIds() as AlgorithmId[];

/** Links write the options in this order. */
const OPTIONS = {
  to: types.ofProblem<Square>([5, 5], String),
  from: types.ofProblem<Square>([0, 0], String),
  leaper: types.ofProblem<Square>([1, 2], String),
  board: types.ofProblem<Square | null>(null, (size) => size?.join('x') ?? 'infinite'),
  blocked: types.ofProblem<Square[]>([], (squares) => squares.join(' ')),
  costs: types.ofProblem<Cost[]>([], (entries) => entries.join(' ')),
  window: types.toggle(true),
  memo: types.toggle(true),
  algorithms: types.list<AlgorithmId>(['bfs', 'bidirectional', 'dfs'], ids, 1),
  spotlight: types.optional(types.oneOf(ids)),
  panels: types.list<Panel>(['narration', 'legend'], () => PANELS),
  language: types.choice(...LANGUAGES),
  paths: types.toggle(false),
  mode: types.choice('watch', 'predict', 'solve'),
  step: types.amount(0, ['end', Number.MAX_SAFE_INTEGER], Number.isInteger, 'option-not-step'),
  speed: types.amount('auto', ['auto', 'auto'], (n) => n > 0 && n <= 1e7, 'option-not-speed'),
  autoplay: types.toggle(false),
  theme: types.choice('auto', 'light', 'dark'),
  locked: types.toggle(false),
  controls: types.or(types.toggle(true), 'steps'),
  hide: types.list([], () => ['board', 'title', 'counts', 'axes'] as const),
  view: types.optional(types.corners),
  range: types.optional(types.steps),
  loop: types.toggle(false),
  stride: types.choice('step', 'level', 'moment', 'caption'),
  clicker: types.toggle(false),
  distances: types.toggle(false),
  seed: types.text,
  notation: types.choice('auto', 'chess', 'xy', 'rowcol'),
  origin: types.origin,
  estimate: types.ofProblem<Estimate>('bound', String),
  returns: types.choice('moves', 'route'),
};

export const NAMES = Object.keys(OPTIONS) as Name[];

/** How squares are written. A race puts them into words, so it depends on these too. */
export const WRITING = ['notation', 'origin'] as const;

/** The options that need a new race. */
export const SOLVED = [...PROBLEM, ...WRITING, 'algorithms'] as const;

/** The options that list squares, and can list a million. */
export const LISTS = ['blocked', 'costs'] as const;

/** The options that a preset sets, and so that Undo gives back. */
export const PRESET = [...SOLVED, 'spotlight', 'paths', 'distances', 'view', 'range'] as const;

export const DEFAULTS = Object.fromEntries(
  NAMES.map((name) => [name, OPTIONS[name].fallback]),
) as Values;

/** What setting an option changes. Null restores its default; a target can bring its own start. */
export function parse(name: Name, value: unknown): Partial<Values> {
  if (value === null || value === undefined) return { [name]: DEFAULTS[name] };
  return name === 'to' ? read({ to: value }) : { [name]: OPTIONS[name].read(value, name) };
}

export function write(values: Partial<Values>, name: Name): string {
  return (OPTIONS[name] as types.OptionType<unknown>).write(values[name]);
}

export function differ(a: Partial<Values>, b: Partial<Values>, names: readonly Name[]): boolean {
  return names.some((name) => !equal(a[name], b[name]));
}

/** The target, and those of the other options that are not at their defaults, as text. */
export function optionsAsText(values: Partial<Values>, names: readonly Name[]): [Name, string][] {
  return names
    .filter((name) => name === 'to' || differ(values, DEFAULTS, [name]))
    .map((name) => [name, write(values, name)]);
}
