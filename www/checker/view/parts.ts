// Small templates that the page's parts share.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import type { Message } from '../../base/messages.ts';
import { prose, text } from './words.ts';

/** A browser's translation replaces text nodes, so a changed sentence gets a new element. */
export const line = (sentence: Message | string, kind = ''): unknown =>
  keyed(text(sentence), html`<p class=${kind || nothing}>${prose(sentence)}</p>`);

export const option = (value: string, name: Message | string, isChosen: boolean): TemplateResult =>
  html`<option value=${value} .selected=${live(isChosen)}>${text(name)}</option>`;

export const chosenIn = ({ target }: Event): string => (target as HTMLSelectElement).value;

export const link = (label: Message | string, action: () => void): TemplateResult =>
  html`<button class="link" @click=${action}>${text(label)}</button> `;

/** A frame may have no clipboard. The text is then left selected in `box`, to be copied by hand. */
export function copyButton(label: string, box: string, kind = ''): TemplateResult {
  const copy = ({ target }: Event): void => {
    const source = document.querySelector(box) as HTMLTextAreaElement;
    const byHand = (): void => {
      source.hidden = false;
      source.focus();
      source.select();
    };
    const done = (): void => (target as HTMLElement).classList.add('is-done');
    if (navigator.clipboard) navigator.clipboard.writeText(source.value).then(done, byHand);
    else byHand();
  };
  return html`<button class=${kind || nothing} @click=${copy}>${text(label)}</button>`;
}
