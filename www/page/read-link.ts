// Reads a link. This is a stored format; see docs/links.md.

import { LISTS, NAMES, type Name } from '../model/options.ts';
import { unpack } from './packing.ts';

export function parametersOf(query: string): Map<string, string> {
  // A link that was copied out of HTML source still has its ampersands escaped.
  const pairs = [...new URLSearchParams(query.replaceAll('&amp;', '&'))];
  return new Map(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

export const isOn = (value = 'false'): boolean => !/^(false|off|no|0)$/i.test(value);

interface Link {
  given: [Name, string][];
  embed: boolean;
  /** Whether a click is to block a square from the start. */
  draws: boolean;
  lang?: string;
  /** Whether a packed list could not be read, as when a message cut the link short. */
  isDamaged: boolean;
}

/** Takes all that comes after the path. Parameters that are not ours, such as trackers, are left out. */
export function fromQuery(link: string): Link {
  const [query = '', fragment = ''] = link.split('#');
  const [values, packed] = [parametersOf(query), parametersOf(fragment)];
  let isDamaged = false;
  for (const name of LISTS) {
    const text = packed.get(name);
    try {
      if (text !== undefined) values.set(name, unpack(text).join(' '));
    } catch {
      isDamaged = true;
    }
  }
  const given = NAMES.flatMap((name): [Name, string][] => {
    const value = values.get(name);
    return value === undefined ? [] : [[name, value]];
  });
  const [embed, draws] = [isOn(values.get('embed')), isOn(values.get('draw'))];
  return { given, lang: values.get('lang'), embed, draws, isDamaged };
}
