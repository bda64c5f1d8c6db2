// Small templates that the page's parts share.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import type { Message } from '../../base/messages.ts';
import type { Fit } from '../judge/subject.ts';
import { formName } from './report.ts';
import { prose, text } from './words.ts';

/** A browser's translation replaces text nodes, so a changed sentence gets a new element. */
export const line = (sentence: Message | string, kind = ''): unknown =>
  keyed(text(sentence), html`<p class=${kind || nothing}>${prose(sentence)}</p>`);

export const option = (value: string, name: Message | string, isChosen: boolean): TemplateResult =>
  html`<option value=${value} .selected=${live(isChosen)}>${text(name)}</option>`;

export const chosenIn = ({ target }: Event): string => (target as HTMLSelectElement).value;

/** The menu that overrules how her code is called. It looks like a link, after a sentence that says how. */
export function callingMenu(
  fits: Fit[],
  present: Partial<Fit> | undefined,
  onChoose: (fit: Fit) => void,
): unknown {
  if (fits.length < (present ? 2 : 1)) return nothing;
  const isPresent = ({ way, entry }: Fit): boolean =>
    way === present?.way && entry.name === present.entry?.name;
  const choose = (event: Event): void => {
    const fit = fits[Number(chosenIn(event))];
    if (fit) onChoose(fit);
  };
  return html`<span class="calling link"><span aria-hidden="true">${text('code-calling-change')}</span
    ><select aria-label=${text('code-calling')} @change=${choose}>
      ${present ? nothing : option('none', 'code-calling', true)}
      ${fits.map((fit, index) => option(`${index}`, formName(fit), isPresent(fit)))}
    </select></span>`;
}
