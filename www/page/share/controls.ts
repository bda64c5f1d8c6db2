// Controls that several of Share's tabs have.

import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Options } from '../../model/options.ts';
import type { Span } from '../../model/timeline.ts';
import type { Words } from '../../ui/view.ts';

export function group(
  label: string,
  content: unknown,
  role: 'group' | 'radiogroup' = 'group',
): TemplateResult {
  return html`<div class="choices" role=${role} aria-label=${label}><b aria-hidden="true">${label}</b><div>${content}</div></div>`;
}

export function radios<Value extends string>(
  label: string,
  chosen: Value,
  choices: [value: Value, text: string][],
  act: (value: Value) => void,
): TemplateResult {
  const buttons = choices.map(
    ([value, text]) =>
      html`<label><input type="radio" name=${label} .checked=${live(value === chosen)} @change=${() => act(value)}>${text}</label>`,
  );
  return group(label, buttons, 'radiogroup');
}

export function tick(
  label: string,
  isOn: boolean,
  act: (isOn: boolean) => void,
  isFixed = false,
): TemplateResult {
  return html`<label><input type="checkbox" .checked=${live(isOn)} ?disabled=${isFixed} @change=${() => act(!isOn)}>${label}</label>`;
}

export const numberIn = ({ target }: Event): number => (target as HTMLInputElement).valueAsNumber;

/** Two thumbs on one track. `act` is also given the step under the thumb that moved. */
export function rangeSlider(
  words: Words,
  { start, end }: Span,
  steps: number,
  act: (range: Options['range'], moved: number) => void,
): TemplateResult {
  const set = (first: number, last: number, moved: number): void =>
    act(first === 0 && last === steps ? null : [first, last === steps ? 'end' : last], moved);
  const onFirst = (event: Event): void => {
    const first = Math.min(numberIn(event), end);
    set(first, end, first);
  };
  const onLast = (event: Event): void => {
    const last = Math.max(numberIn(event), start);
    set(start, last, last);
  };
  // Where the thumbs meet, the one on top must be the one with room to move.
  return group(
    words.say('share-range'),
    html`<span class="range" .style=${`--from:${start / (steps || 1)};--to:${end / (steps || 1)}`}>
      <input type="range" class=${2 * start > steps ? 'above' : ''} aria-label=${words.say('share-range-first')} min="0" max=${steps} .value=${live(`${start}`)} @input=${onFirst}>
      <input type="range" aria-label=${words.say('share-range-last')} min="0" max=${steps} .value=${live(`${end}`)} @input=${onLast}>
    </span><span class="readout">${words.say('share-range-span', { start, end })}</span>`,
  );
}
