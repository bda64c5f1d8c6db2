// Reads a link's query string. This is a stored format; see docs/links.md.

import { NAMES, type Name } from '../model/options.ts';

export function parametersOf(query: string): Map<string, string> {
  // A link that was copied out of HTML source still has its ampersands escaped.
  const pairs = [...new URLSearchParams(query.replaceAll('&amp;', '&'))];
  return new Map(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

export const isOn = (value = 'false'): boolean => !/^(false|off|no|0)$/i.test(value);

/** Parameters that are not ours, such as trackers, are left out. */
export function fromQuery(query: string): {
  given: [Name, string][];
  embed: boolean;
  lang?: string;
} {
  const values = parametersOf(query);
  const given = NAMES.flatMap((name): [Name, string][] => {
    const value = values.get(name);
    return value === undefined ? [] : [[name, value]];
  });
  return {
    given,
    lang: values.get('lang'),
    embed: isOn(values.get('embed')),
  };
}
