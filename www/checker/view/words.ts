// The catalogue, in the language of the page.

import { html, type TemplateResult } from 'lit-html';
import { type Message, message, pieces } from '../../base/messages.ts';
import { setLanguage } from '../../page/language.ts';

setLanguage(new URLSearchParams(location.search).get('lang'));

const piecesOf = (sentence: Message | string): string[] =>
  pieces(typeof sentence === 'string' ? message(sentence) : sentence, {
    locale: document.documentElement.lang,
    reader: 'person',
  });

export const text = (sentence: Message | string): string => piecesOf(sentence).join('');

/** The same, with each square kept on one line. */
export const prose = (sentence: Message | string): (string | TemplateResult)[] =>
  piecesOf(sentence).map((piece, index) =>
    index % 2 ? html`<span class="square">${piece}</span>` : piece,
  );
