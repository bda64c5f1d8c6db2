// Turns a key and its arguments into a sentence, from the catalogues in locales/.

import { english } from 'inline:assets';
import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import type { Square } from './geometry.ts';
import { locales, register } from './locales.ts';

/** A square as a sentence writes it: "e4", "(4, -3)" or "f(4, 3)". */
export interface NamedSquare {
  square: Square;
  name: string;
}

export type Argument = number | bigint | string | NamedSquare | Message | Argument[];

export interface Message {
  key: string;
  args?: Record<string, Argument>;
}

/** The language, and arguments that a message and all those inside it are given. */
export type Setting = { locale?: string } & Record<string, string | undefined>;

const FALLBACK = 'en';
/** Fences a square's name off while the sentence around it is put together. */
const FENCE = '\u{fdd0}';

const bundles = new Map<string, FluentBundle>();
locales.listeners.add(() => bundles.clear());

/** Adds a language, or overrides some of its messages. */
export function addLocale(tag: string, text: string): void {
  if (typeof tag !== 'string' || !/^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag)) {
    throw new Error(say({ key: 'locale-bad-tag' }));
  }
  if (typeof text !== 'string') throw new Error(say({ key: 'locale-bad-text' }));
  register(tag, text);
}

/** The loaded languages that serve a tag, best first: es-mx, es, en. */
export function localesFor(tag = FALLBACK): string[] {
  const parts = tag.toLowerCase().split(/[-_]/);
  const broader = parts.map((_, index) => parts.slice(0, parts.length - index).join('-'));
  return [
    ...broader.filter((locale) => locales.added.some(([added]) => added === locale)),
    FALLBACK,
  ];
}

/** One language's messages. A later text overrides an earlier one. */
function bundleOf(locale: string): FluentBundle {
  let bundle = bundles.get(locale);
  if (!bundle) {
    bundle = new FluentBundle(locale, { useIsolating: false });
    const texts = locales.added.filter(([tag]) => tag === locale).map(([, text]) => text);
    for (const text of locale === FALLBACK ? [english, ...texts] : texts) {
      bundle.addResource(new FluentResource(text), { allowOverrides: true });
    }
    bundles.set(locale, bundle);
  }
  return bundle;
}

/** `chain` is the languages that serve the setting, best first. */
function format({ key, args = {} }: Message, setting: Setting, chain: string[]): string {
  const locale = chain.find((candidate) => bundleOf(candidate).hasMessage(key)) ?? FALLBACK;
  const bundle = bundleOf(locale);
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) return key;
  if (typeof pattern === 'string') return pattern;

  const variable = (value: Argument): FluentVariable => {
    if (typeof value === 'bigint') {
      const isExact = value <= Number.MAX_SAFE_INTEGER;
      return isExact ? variable(Number(value)) : value.toLocaleString(chain);
    }
    if (typeof value !== 'object') return value;
    if (!Array.isArray(value)) {
      return 'key' in value ? format(value, setting, chain) : FENCE + value.name + FENCE;
    }
    const [first = '', ...rest] = value;
    const pair = (joined: Argument, second: Argument): string =>
      format(message('list-pair', { first: joined, second }), setting, chain);
    return variable(rest.reduce(pair, first));
  };
  const values: Record<string, unknown> = { reader: 'program', changed: 'none', ...setting };
  for (const name in args) values[name] = variable(args[name] as Argument);
  // Given a list to report to, Fluent marks a broken part of a translation and does not throw.
  return bundle.formatPattern(pattern, values as Record<string, FluentVariable>, []);
}

/** A sentence in pieces. Every second one is a square's name, which should stay on one line. */
export function pieces(message: Message, setting: Setting = {}): string[] {
  return format(message, setting, localesFor(setting.locale)).split(FENCE);
}

export function say(message: Message, setting: Setting = {}): string {
  return pieces(message, setting).join('');
}

/** A message whose English is kept outside the catalogues, if the language has it. */
export function translation(key: string, locale?: string): string | undefined {
  const text = say({ key }, { locale });
  return text === key ? undefined : text;
}

export function message(key: string, args?: Message['args']): Message {
  return { key, args };
}

/** Whole sentences, one after another. */
export function paragraph(sentences: Message[]): Message {
  const [first = message('verbatim', { value: '' }), ...rest] = sentences;
  return rest.reduce(
    (joined, second) => message('sentence-pair', { first: joined, second }),
    first,
  );
}
