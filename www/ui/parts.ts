// Small pieces that several templates share.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Square } from '../base/geometry.ts';
import type { Template, View } from './view.ts';

/** Outlines on a grid of 24. */
const ICONS = {
  start: 'M6 5v14M19 5 9 12l10 7z',
  end: 'M18 5v14M5 5l10 7-10 7z',
  back: 'm15 6-6 6 6 6',
  forward: 'm9 6 6 6-6 6',
  play: 'M8 5v14l11-7z',
  pause: 'M7 6h2.5v12H7zM14.5 6H17v12h-2.5z',
  zoomIn: 'M12 5v14M5 12h14',
  zoomOut: 'M5 12h14',
  close: 'm6 6 12 12M18 6 6 18',
  more: 'M4.5 12h1M11.5 12h1M18.5 12h1',
  lines: 'M4 6h16M4 12h16M4 18h16',
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): Template {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}/></svg>`;
}

/** A button at the end of its range is marked but not disabled, which would drop the focus. */
export function iconButton(name: Icon, label: string, act: () => void, isSpent = false): Template {
  return html`<button class="icon ${name}" aria-label=${label} title=${label} data-spent=${isSpent} @click=${act}>${icon(name)}</button>`;
}

export function button(label: unknown, act: () => void, className = ''): Template {
  return html`<button class=${className || nothing} @click=${act}>${label}</button>`;
}

export function checkbox(label: string, isOn: boolean, act: (isOn: boolean) => void): Template {
  const onChange = (event: Event): void => act((event.target as HTMLInputElement).checked);
  return html`<label><input type="checkbox" role="switch" .checked=${live(isOn)} @change=${onChange}>${label}</label>`;
}

export function select(
  label: string,
  value: string,
  choices: [value: string, text: string][],
  act: (value: string) => void,
): Template {
  const onChange = (event: Event): void => act((event.target as HTMLSelectElement).value);
  const options = choices.map(
    ([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`,
  );
  return html`<label class="select"><span>${label}</span><select aria-label=${label} @change=${onChange}>${options}</select></label>`;
}

/** A sandboxed frame has no clipboard, so a failed copy offers the text for selecting. */
export function copyButton(
  { session, state, words }: View,
  label: string,
  text: string,
  fullLabel?: string,
): Template {
  // Two searches often find the same route, so the text alone does not tell their buttons apart.
  const [{ copied }, name] = [state, fullLabel ?? label];
  const outcome = copied?.button === name && copied.text === text ? copied.ok : undefined;
  const byHand = html`<textarea class="by-hand" readonly aria-label=${words.say('copy-by-hand')} .value=${text}></textarea>`;
  return html`<button class="copy" aria-label=${(!outcome && fullLabel) || nothing} @click=${() => session.viewing.copy(text, name)}>${outcome ? words.say('copied') : label}</button>${outcome === false ? byHand : nothing}`;
}

/** A listener that lights a square on the boards while its entry is pointed at. */
export function pointer({ session }: View, square: Square | null): (event: Event) => void {
  return ({ type }) =>
    session.viewing.point(/leave|blur/.test(type) ? undefined : (square ?? undefined));
}

export function nameOf({ state }: View, square: Square): string {
  return state.race?.board.name(square).name ?? '';
}

/** Shows some of the host's children, without touching them. */
export function slot(children: Element[]): Template {
  const assign = (slot?: Element): void =>
    (slot as HTMLSlotElement | undefined)?.assign(...children);
  return html`<slot ${guard(children, () => ref(assign))}></slot>`;
}
