// The types of value that an option can have: how each is read, and how it is written as text.

import type { Square } from '../base/geometry.ts';
import { type Message, message } from '../base/messages.ts';
import {
  constants,
  describe,
  type ProblemOptions,
  Refusal,
  read,
  readArea,
  readSwitch,
} from '../engine/index.ts';

export interface OptionType<Value> {
  fallback: Value;
  /** Takes text or a value, and throws a refusal that says what is allowed. */
  read(value: unknown, name: string): Value;
  write(value: Value): string;
}

function refuse(name: string, value: unknown, key: string, args?: Message['args']): never {
  throw new Refusal(name, message(key, { value: describe(value), ...args }));
}

/** Text in one case and width, or nothing for a value that is not short text. */
function plain(value: unknown): string | undefined {
  if (typeof value !== 'string' || value.length > constants().maxText) return undefined;
  return value.normalize('NFKC').trim().toLowerCase();
}

function word<Word extends string>(value: unknown, name: string, allowed: readonly Word[]): Word {
  const found = allowed.find((known) => known === plain(value));
  return found ?? refuse(name, value, 'option-unknown', { allowed: [...allowed] });
}

/** A part of the problem itself, which Rust reads. */
export function ofProblem<Value>(
  fallback: Value,
  write: (value: Value) => string,
): OptionType<Value> {
  return {
    fallback,
    read: (value, name) => read({ [name]: value })[name as keyof ProblemOptions] as Value,
    write,
  };
}

export function toggle(fallback: boolean): OptionType<boolean> {
  return { fallback, read: (value, name) => readSwitch(name, value), write: String };
}

export function choice<Word extends string>(...allowed: [Word, ...Word[]]): OptionType<Word> {
  return { fallback: allowed[0], read: (value, name) => word(value, name, allowed), write: String };
}

export function oneOf<Word extends string>(
  allowed: () => Word[],
): Omit<OptionType<Word>, 'fallback'> {
  return { read: (value, name) => word(value, name, allowed()), write: String };
}

/** A type that also takes one keyword. */
export function or<Value, const Word extends string>(
  inner: OptionType<Value>,
  keyword: Word,
): OptionType<Value | Word> {
  return {
    fallback: inner.fallback,
    read: (value, name) => (plain(value) === keyword ? keyword : inner.read(value, name)),
    write: String,
  };
}

/** A type that is unset by default, by empty text and by "none". */
export function optional<Value>(
  inner: Omit<OptionType<Value>, 'fallback'>,
): OptionType<Value | null> {
  return {
    fallback: null,
    read: (value, name) =>
      ['', 'none'].includes(plain(value) ?? '?') ? null : inner.read(value, name),
    write: (value) => (value === null ? 'none' : inner.write(value)),
  };
}

export function list<Word extends string>(
  fallback: Word[],
  allowed: () => readonly Word[],
  fewest = 0,
): OptionType<Word[]> {
  return {
    fallback,
    read(value, name) {
      const items = plain(value)?.match(/[^\s,;|+/()[\]"'“”‘’、]+/g) ?? (value === '' ? [] : value);
      const words = Array.isArray(items) ? items.filter((item) => item !== 'none') : [items];
      if (words.length < fewest) refuse(name, value, 'option-empty', { allowed: [...allowed()] });
      return [...new Set(words.map((item) => word(item, name, allowed())))];
    },
    write: (value) => value.join(',') || 'none',
  };
}

/** A number, or one keyword that stands for `meaning`. */
export function amount<Keyword>(
  fallback: number | Keyword,
  [keyword, meaning]: [string, Keyword],
  isAllowed: (value: number) => boolean,
  refusal: string,
): OptionType<number | Keyword> {
  return {
    fallback,
    read(value, name) {
      const text = plain(value)?.replace(/^[−–]/, '-');
      if (text === keyword) return meaning;
      const number = text ? Number(text.replace(/[, ](?=\d{3}\b)/g, '')) : value;
      return typeof number === 'number' && isAllowed(number)
        ? number
        : refuse(name, value, refusal);
    },
    write: String,
  };
}

/** The first number of a square's pair. */
export const origin: OptionType<0 | 1> = {
  fallback: 0,
  read: (value, name) =>
    word(typeof value === 'number' ? String(value) : value, name, ['0', '1']) === '1' ? 1 : 0,
  write: String,
};

/** Any short text, which is kept as it was written but for the space around it. */
export const text: OptionType<string | null> = {
  fallback: null,
  read(value, name) {
    const written = typeof value === 'number' ? String(value) : value;
    if (plain(written) === undefined)
      refuse(name, value, 'option-not-text', { limit: constants().maxText });
    return (written as string).trim() || null;
  },
  write: (value) => value ?? '',
};

export const corners: Omit<OptionType<[Square, Square]>, 'fallback'> = {
  read(value, name) {
    const isPairs = Array.isArray(value) && value.length === 2;
    const written = isPairs ? value.map((corner) => `(${corner})`).join(' ') : value;
    if (typeof written !== 'string') refuse(name, value, 'option-not-corners');
    const { min, max } = readArea(name, written);
    return [min, max];
  },
  write: (value) => value.join(' '),
};

/** A comma separates the two steps only where it cannot be grouping thousands. */
const STEP = String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\d+`;
const STEPS = new RegExp(
  String.raw`^[[(]?\s*(${STEP}|start)\s*(?:[-‐-―−~:;→]|\.{2,3}|to|,(?!\d{3}\b)|\s)\s*(${STEP}|end)\s*[\])]?$`,
);

export const steps: Omit<OptionType<[number, number | 'end']>, 'fallback'> = {
  read(value, name) {
    const written = Array.isArray(value) && value.length === 2 ? value.join('-') : value;
    const [, first, last] = STEPS.exec(plain(written) ?? '') ?? [];
    if (!first || !last) refuse(name, value, 'option-not-range');
    const [from = 0, to = 0] = [first, last].map((step) => Number(step.replace(/\D/g, '')));
    if (last !== 'end' && from > to) refuse(name, value, 'option-range-backward');
    return [from, last === 'end' ? 'end' : to];
  },
  write: (value) => value.join('-'),
};
