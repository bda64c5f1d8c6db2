// What the marks mean: a few at first, and all that this view can show on request.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { message, paragraph } from '../../base/messages.ts';
import { drawKeyMark, KEY_SIZE } from '../../draw/key.ts';
import type { Palette } from '../../draw/palette.ts';
import { SvgSurface } from '../../draw/svg.ts';
import { fullKey, type KeyEntry, numberings, numbersNote, shortKey } from '../../model/key.ts';
import { lanesOf } from '../../model/state.ts';
import type { Template, View } from '../view.ts';
import { menu } from './menu.ts';

function swatch(entry: KeyEntry, palette: Palette): SVGElement {
  const surface = new SvgSurface(KEY_SIZE, KEY_SIZE, palette.font);
  drawKeyMark(entry, surface, palette);
  surface.root.setAttribute('aria-hidden', 'true');
  return surface.root;
}

export function legend(view: View): Template {
  const { state, words, palette } = view;
  const list = (entries: KeyEntry[], label: (entry: KeyEntry) => string): Template =>
    html`<ul aria-label=${words.say('key')}>${entries.map(
      (entry) =>
        html`<li>${guard([entry, palette], () => swatch(entry, palette))}${words.say(label(entry))}</li>`,
    )}</ul>`;
  const full = (): Template => {
    const folds = new Set(
      lanesOf(state).flatMap(({ run }) => (run?.fold ? words.say(run.fold) : [])),
    );
    const numbers = [...numberings(state).keys()].map((kind) => message(`numbers-full-${kind}`));
    return html`${list(fullKey(state), (entry) => `key-full-${entry}`)}<p>${words.say(paragraph(numbers))} ${[...folds][0]}</p>`;
  };
  return html`<div class="legend" part="legend">${list(shortKey(state), (entry) => `key-${entry}`)}<span class="numbers">${words.say(numbersNote(state))}</span>
    ${state.options.controls === true ? menu(view, 'key', full) : nothing}</div>`;
}
