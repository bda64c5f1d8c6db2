// Small pieces that several views share.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { copy } from '../actions.ts';
import type { Square } from '../api.d.ts';
import type { Store } from '../store.ts';

export type View = TemplateResult | typeof nothing;

/** Outlines on a grid of 24. */
const ICONS = {
  start: 'M6 5v14M19 5 9 12l10 7z',
  end: 'M18 5v14M5 5l10 7-10 7z',
  back: 'm15 5-7 7 7 7',
  forward: 'm9 5 7 7-7 7',
  levelBack: 'm12 5-7 7 7 7M19 5l-7 7 7 7',
  levelForward: 'm12 5 7 7-7 7M5 5l7 7-7 7',
  momentBack: 'm7 7-5 5 5 5M16 7l5 5-5 5-5-5z',
  momentForward: 'm17 7 5 5-5 5M8 7l5 5-5 5-5-5z',
  play: 'M7 4v16l13-8z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  zoomIn: 'M12 5v14M5 12h14',
  zoomOut: 'M5 12h14',
  fit: 'M12 2v4M12 18v4M2 12h4M18 12h4M12 6a6 6 0 1 0 .01 0',
  fullScreen: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  close: 'm6 6 12 12M18 6 6 18',
};

/** A sentence in which no coordinate pair is broken across lines. */
export function prose(text: string): unknown[] {
  const parts = text.split(/(f?\(-?\d+, -?\d+\))/);
  return parts.map((part, index) => (index % 2 ? html`<span class="pair">${part}</span>` : part));
}

/** A button at the end of its range is marked but not disabled, which would drop the focus. */
export function iconButton(
  icon: keyof typeof ICONS,
  label: string,
  act: () => void,
  isSpent = false,
): View {
  return html`<button class="icon ${icon}" aria-label=${label} title=${label} data-spent=${isSpent} @click=${act}><svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]}/></svg></button>`;
}

export function toggleButton(label: string, isOn: boolean, act: () => void): View {
  return html`<button aria-pressed=${isOn} @click=${act}>${label}</button>`;
}

export function checkbox(label: string, isOn: boolean, act: (isOn: boolean) => void): View {
  const onChange = (event: Event): void => act((event.target as HTMLInputElement).checked);
  return html`<label><input type="checkbox" role="switch" .checked=${live(isOn)} @change=${onChange}>${label}</label>`;
}

export function select(
  label: string,
  value: string,
  choices: [value: string, text: string][],
  act: (value: string) => void,
): View {
  const onChange = (event: Event): void => act((event.target as HTMLSelectElement).value);
  return html`<label class="menu"><span>${label}</span><select aria-label=${label} @change=${onChange}>${choices.map(
    ([key, text]) => html`<option value=${key} .selected=${live(key === value)}>${text}</option>`,
  )}</select></label>`;
}

/**
 * A text box that acts on Enter or on leaving. What was typed stays until a change is accepted.
 * It is plain text, because a phone's numeric keypad has no minus sign.
 */
export function field(
  store: Store,
  label: string,
  text: string,
  act?: (text: string) => void,
): View {
  const onEvent = (event: Event): void => {
    const { value } = event.target as HTMLInputElement;
    const isDone =
      event instanceof KeyboardEvent ? event.key === 'Enter' && !event.isComposing : value !== text;
    if (!isDone) return;
    event.preventDefault();
    act?.(value);
  };
  return html`<label class="field">${label}<input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" ?readonly=${!act} .value=${guard([store.revision, text], () => live(text))} @keydown=${onEvent} @change=${onEvent}></label>`;
}

/** A sandboxed frame has no clipboard, so a failed copy offers the text for selecting. */
export function copyButton(store: Store, label: string, text: string): View {
  const outcome = store.copied?.text === text ? store.copied.ok : undefined;
  return html`<button @click=${() => copy(store, text)}>${outcome ? 'Copied' : label}</button>${
    outcome === false
      ? html`<textarea readonly aria-label="Text to copy by hand" .value=${text}></textarea>`
      : nothing
  }`;
}

/** Listeners that light a square on the boards while its entry is pointed at. */
export function pointer(store: Store, square: Square): (event: Event) => void {
  return ({ type }) => store.set({ pointed: /leave|blur/.test(type) ? undefined : square });
}

export function nameOf(store: Store, square: Square): string {
  return store.race?.problem.name(...square) ?? '';
}
