// Writes the options as a link. This is a stored format; see docs/links.md.

import { DEFAULTS, LISTS, NAMES, optionsAsText, type Values } from '../model/options.ts';
import { askedOptions, type State } from '../model/state.ts';
import { linkedLanguage } from './language.ts';
import { pack } from './packing.ts';

/** A list that is any longer goes in the fragment, which no server sees. */
const MOST_IN_QUERY = 200;

/** The address is written again at every step, and a large maze takes a moment to pack. */
const packed = new WeakMap<object, string>();

export function valuesOf(state: State): Values {
  return { ...askedOptions(state), step: state.clock.step };
}

/** The options that a link or snippet must state, as text. */
export function linkParameters(values: Values): [string, string][] {
  // An exercise sets its own step, which would only give away how far it had got.
  const options = optionsAsText(values.mode === 'watch' ? values : { ...values, step: 0 }, NAMES);
  const lang = linkedLanguage();
  return lang ? [...options, ['lang', lang]] : options;
}

/** All of a link that comes after the path. */
export function toQuery(values: Values, embed = false): string {
  const long = LISTS.filter((name) => values[name].length > MOST_IN_QUERY);
  const short = { ...values, ...Object.fromEntries(long.map((name) => [name, DEFAULTS[name]])) };
  const query = new URLSearchParams(linkParameters(short)).toString().replaceAll('%2C', ',');
  const fragment = long.map((name) => {
    const list = values[name];
    if (!packed.has(list)) packed.set(list, pack(list));
    return `${name}=${packed.get(list)}`;
  });
  return `?${query}${embed ? '&embed' : ''}${long.length ? `#${fragment.join('&')}` : ''}`;
}
