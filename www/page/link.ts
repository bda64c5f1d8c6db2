// Writes the options as a query string. This is a stored format; see docs/links.md.

import { NAMES, optionsAsText, type Values } from '../model/options.ts';
import type { State } from '../model/state.ts';
import { linkedLanguage } from './language.ts';

export function valuesOf({ options, clock }: State): Values {
  return { ...options, step: clock.step };
}

/** The options that a link or snippet must state, as text. */
export function linkParameters(values: Values): [string, string][] {
  // An exercise sets its own step, which would only give away how far it had got.
  const options = optionsAsText(values.mode === 'watch' ? values : { ...values, step: 0 }, NAMES);
  const lang = linkedLanguage();
  return lang ? [...options, ['lang', lang]] : options;
}

export function toQuery(values: Values, embed = false): string {
  const query = new URLSearchParams(linkParameters(values)).toString().replaceAll('%2C', ',');
  return `?${query}${embed ? '&embed' : ''}`;
}
