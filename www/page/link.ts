// Links: the options as a query string. This is a stored format; see docs/links.md.

import { NAMES, type Name, spelledOut, type Values } from '../model/options.ts';
import type { State } from '../model/state.ts';
import { linkedLanguage } from './language.ts';

export function valuesOf({ options, clock }: State): Values {
  return { ...options, step: clock.step };
}

/** The options that a link or snippet must state, as text. */
export function stated(values: Values): [string, string][] {
  // An exercise sets its own step, which would only give away how far it had got.
  const options = spelledOut(values.mode === 'watch' ? values : { ...values, step: 0 }, NAMES);
  const lang = linkedLanguage();
  return lang ? [...options, ['lang', lang]] : options;
}

export function toQuery(values: Values, embed = false): string {
  const query = new URLSearchParams(stated(values)).toString().replaceAll('%2C', ',');
  return `?${query}${embed ? '&embed' : ''}`;
}

/** Parameters that are not ours, such as trackers, are left out. */
export function fromQuery(query: string): {
  given: [Name, string][];
  embed: boolean;
  lang?: string;
} {
  // A link that was copied out of HTML source still has its ampersands escaped.
  const pairs = [...new URLSearchParams(query.replaceAll('&amp;', '&'))];
  const values = new Map(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
  const given = NAMES.flatMap((name): [Name, string][] => {
    const value = values.get(name);
    return value === undefined ? [] : [[name, value]];
  });
  return {
    given,
    lang: values.get('lang'),
    embed: !/^(false|off|no|0)$/i.test(values.get('embed') ?? 'false'),
  };
}
