// The author's captions. They lie on top of each other, so the tallest sets the height for all.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { paragraph } from '../../base/messages.ts';
import { lanesOf } from '../../model/state.ts';
import { atOf, captionOf, sliderOf } from '../../model/timeline.ts';
import { hasFaintMarkup } from '../host/surroundings.ts';
import { slot } from '../parts.ts';
import type { Template, View } from '../view.ts';

export function captions({ state, words, children, palette }: View): Template {
  if (!state.captions.length || state.exercise) return nothing;
  const shown = captionOf(state);
  const hasLeadIn =
    state.options.panels.includes('narration') && (state.captions[0] ?? 0) > sliderOf(state).start;
  const narrations = lanesOf(state).flatMap(
    ({ run }) => run?.frame(atOf(state, run)).narration ?? [],
  );
  const leadIn = html`<p class="narration">${shown < 0 ? words.prose(paragraph(narrations)) : nothing}</p>`;

  const layers = children.captions.map((caption, index) => {
    const isShown = state.captions[index] === state.captions[shown];
    const ink = guard([children, palette], () => (hasFaintMarkup(caption, palette) ? 'faint' : ''));
    return html`<div class="${isShown ? '' : 'waiting'} ${ink}">${slot([caption])}</div>`;
  });

  return html`<div class="captions" part="narration" translate="yes" aria-live=${state.clock.playing ? 'off' : 'polite'}>${hasLeadIn ? leadIn : nothing}${layers}</div>`;
}
