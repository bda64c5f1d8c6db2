// What every template is given.

import { html, type nothing, type TemplateResult } from 'lit-html';
import { locales } from '../base/locales.ts';
import { type Message, pieces, type Setting, say } from '../base/messages.ts';
import type { Session } from '../control/session.ts';
import type { Palette } from '../draw/palette.ts';
import type { Layout } from '../model/layout.ts';
import type { State } from '../model/state.ts';

export type Template = TemplateResult | typeof nothing;

/** The host's children that are shown inside the element. */
export interface Children {
  captions: Element[];
  /** What the site adds to the toolbar, to the More menu and to the comparison. */
  site: Element[];
  more: Element[];
  compare: Element[];
}

export class Words {
  constructor(readonly locale: string) {}

  say(text: string | Message, args?: Message['args'], setting?: Setting): string {
    return say(typeof text === 'string' ? { key: text, args } : text, {
      locale: this.locale,
      ...setting,
    });
  }

  number(value: number): string {
    return this.say('verbatim', { value });
  }

  /** A sentence in which no square's name is broken across lines. */
  prose(text: Message, setting?: Setting): unknown[] {
    return pieces(text, { locale: this.locale, ...setting }).map((piece, index) =>
      index % 2 ? html`<span class="pair">${piece}</span>` : piece,
    );
  }
}

const spoken = new Map<string, Words>();
locales.listeners.add(() => spoken.clear());

/** The same object for as long as it would say the same. */
export function wordsFor(locale: string): Words {
  const words = spoken.get(locale) ?? new Words(locale);
  spoken.set(locale, words);
  return words;
}

export interface View {
  host: HTMLElement;
  session: Session;
  state: State;
  words: Words;
  layout: Layout;
  palette: Palette;
  children: Children;
  /** The `color-scheme` that the host page declares, if it does. */
  hostScheme?: string;
  /** Present while printing. The question is printed if the screen shows it. */
  paper?: { hasQuestion: boolean };
  /** Takes the pointer events of every board. */
  gestures: EventListenerObject;
  /** Whether the boards mark the squares that a pane of any shape would show, for an author who crops. */
  showsCrop: boolean;
}
