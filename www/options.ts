// The one table of options. Each is an attribute, a property and a URL parameter of the page.

import type { Given } from '#bindings';
import type { KnightMovesElement, Language, Panel, Square } from './api.d.ts';
import { engine } from './engine.ts';

export type Name = keyof typeof OPTIONS;
export type Options = { [N in Name]: KnightMovesElement[N] };

interface Option<Value> {
  fallback: Value;
  /** Takes text or a value, and throws an error that says what is allowed. */
  read(value: unknown, name: string): Value;
  write(value: Value): string;
}

const PANELS: Panel[] = ['narration', 'legend', 'structure', 'moves', 'code', 'cost', 'editor'];
const ALIASES = new Map([
  ['c++', 'cpp'],
  ['js', 'javascript'],
  ['a*', 'astar'],
]);
const MAX_TEXT = 1000;

const algorithmIds = (): string[] =>
  engine()
    .algorithms()
    .map(({ id }) => id);

/** Text in one case and width, or nothing for a value that is not short text. */
function plain(value: unknown): string | undefined {
  if (typeof value !== 'string' || value.length > MAX_TEXT) return undefined;
  return value.normalize('NFKC').trim().toLowerCase();
}

function word(value: unknown, name: string, allowed: readonly string[]): string {
  const text = plain(value) ?? '';
  const found = ALIASES.get(text) ?? text;
  if (allowed.includes(found)) return found;
  throw engine().invalid(name, value, 'is unknown', `one of ${allowed.join(', ')}`);
}

/** An option of the problem itself, which Rust reads. */
function fromEngine<Value>(fallback: Value, write: (value: Value) => string): Option<Value> {
  const read = (value: unknown, name: string): Value =>
    engine().read({ [name]: value })[name as keyof Given] as Value;
  return { fallback, read, write };
}

function toggle(fallback: boolean): Option<boolean> {
  return { fallback, read: (value, name) => engine().readSwitch(name, value), write: String };
}

function choice<Value extends string>(...allowed: [Value, ...Value[]]): Option<Value> {
  const read = (value: unknown, name: string): Value => word(value, name, allowed) as Value;
  return { fallback: allowed[0], read, write: String };
}

function list<Value extends string>(
  fallback: Value[],
  allowed: () => string[],
  fewest: number,
): Option<Value[]> {
  return {
    fallback,
    read(value, name) {
      const items = plain(value)?.match(/[^\s,;|+/()[\]"'“”‘’、]+/g) ?? (value === '' ? [] : value);
      const words = Array.isArray(items) ? items.filter((item) => item !== 'none') : [items];
      if (words.length < fewest) {
        throw engine().invalid(name, value, 'is empty', `some of ${allowed().join(', ')}`);
      }
      return [...new Set(words.map((item) => word(item, name, allowed()) as Value))];
    },
    write: (value) => value.join(',') || 'none',
  };
}

/** A number, or one keyword that stands for `meaning`. */
function amount<Keyword>(
  fallback: number | Keyword,
  [keyword, meaning]: [string, Keyword],
  allowed: string,
  isAllowed: (value: number) => boolean,
): Option<number | Keyword> {
  return {
    fallback,
    read(value, name) {
      const text = plain(value)?.replace(/^[−–]/, '-');
      if (text === keyword) return meaning;
      const number = text ? Number(text.replace(/[, ](?=\d{3}\b)/g, '')) : value;
      if (typeof number === 'number' && isAllowed(number)) return number;
      throw engine().invalid(name, value, 'is not allowed', `${allowed}, or "${keyword}"`);
    },
    write: String,
  };
}

export const OPTIONS = {
  to: fromEngine<Square>([5, 5], String),
  from: fromEngine<Square>([0, 0], String),
  leaper: fromEngine<Square>([1, 2], String),
  board: fromEngine<Square | null>(null, (size) => size?.join('x') ?? 'infinite'),
  blocked: fromEngine<Square[]>([], (squares) => squares.join(' ')),
  window: toggle(true),
  memo: toggle(true),
  algorithms: list(['bfs', 'bidirectional', 'dfs'], algorithmIds, 1),
  spotlight: {
    fallback: null,
    read: (value: unknown, name: string): string | null =>
      ['', 'none'].includes(plain(value) ?? '?') ? null : word(value, name, algorithmIds()),
    write: String,
  },
  panels: list<Panel>(['narration', 'legend'], () => PANELS, 0),
  language: choice<Language>('pseudocode', 'python', 'java', 'cpp', 'javascript', 'rust'),
  paths: toggle(false),
  mode: choice('watch', 'predict', 'solve'),
  step: amount(0, ['end', Number.MAX_SAFE_INTEGER], 'a whole number', Number.isInteger),
  speed: amount(
    'auto',
    ['auto', 'auto'],
    'steps a second, up to 10,000,000',
    (n) => n > 0 && n <= 1e7,
  ),
  autoplay: toggle(false),
  theme: choice('auto', 'light', 'dark'),
  locked: toggle(false),
  controls: toggle(true),
};

export const NAMES = Object.keys(OPTIONS) as Name[];

/** The options that stay the same while a run plays. */
export const SETTINGS = NAMES.filter((name) => name !== 'step');

/** The options that make up the problem, as against how it is shown. */
export const PROBLEM = ['to', 'from', 'leaper', 'board', 'blocked', 'window', 'memo'] as const;

export const DEFAULTS = Object.fromEntries(
  NAMES.map((name) => [name, OPTIONS[name].fallback]),
) as Options;

/** What setting an option changes. Null restores its default; a target can bring its own start. */
export function parse(name: Name, value: unknown): Partial<Options> {
  if (value === null || value === undefined) return { [name]: DEFAULTS[name] };
  return name === 'to' ? engine().read({ to: value }) : { [name]: OPTIONS[name].read(value, name) };
}

export function write(options: Options, name: Name): string {
  return (OPTIONS[name] as Option<unknown>).write(options[name]);
}

export function differ(a: Options, b: Options, names: readonly Name[]): boolean {
  return names.some((name) => a[name] !== b[name] && write(a, name) !== write(b, name));
}

/** The target, and those of the other options that are not at their defaults, as text. */
export function spelledOut(options: Options, names: readonly Name[]): [Name, string][] {
  return names
    .filter((name) => name === 'to' || differ(options, DEFAULTS, [name]))
    .map((name) => [name, write(options, name)]);
}

export function pick<N extends Name>(options: Options, names: readonly N[]): Pick<Options, N> {
  return Object.fromEntries(names.map((name) => [name, options[name]])) as Pick<Options, N>;
}
