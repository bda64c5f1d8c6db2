// The catalogue, in the language of the page.

import { html, type TemplateResult } from 'lit-html';
import { type Message, message, pieces } from '../../base/messages.ts';
import { speak } from '../language.ts';

speak(new URLSearchParams(location.search).get('lang'));

const piecesOf = (said: Message | string): string[] =>
  pieces(typeof said === 'string' ? message(said) : said, {
    locale: document.documentElement.lang,
    reader: 'person',
  });

export const text = (said: Message | string): string => piecesOf(said).join('');

/** The same, with each square kept on one line. */
export const prose = (said: Message | string): (string | TemplateResult)[] =>
  piecesOf(said).map((piece, index) =>
    index % 2 ? html`<span class="square">${piece}</span>` : piece,
  );
