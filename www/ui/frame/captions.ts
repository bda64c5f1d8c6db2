// The author's captions. They lie on top of each other, so the tallest sets the height for all.

import { html, nothing } from 'lit-html';
import { paragraph } from '../../base/messages.ts';
import { lanesOf } from '../../model/state.ts';
import { atOf, captionOf, sliderOf } from '../../model/timeline.ts';
import { slot } from '../parts.ts';
import type { Template, View } from '../view.ts';

export function captions({ state, words, children }: View): Template {
  if (!state.captions.length || state.exercise) return nothing;
  const shown = captionOf(state);
  const hasLeadIn =
    state.options.panels.includes('narration') && (state.captions[0] ?? 0) > sliderOf(state).start;
  const narrations = lanesOf(state).flatMap(
    ({ run }) => run?.frame(atOf(state, run)).narration ?? [],
  );
  const leadIn = html`<p class="narration">${shown < 0 ? words.prose(paragraph(narrations)) : nothing}</p>`;

  return html`<div class="captions" part="narration" translate="yes" aria-live=${state.clock.playing ? 'off' : 'polite'}>${hasLeadIn ? leadIn : nothing}${children.captions.map(
    (caption, index) =>
      html`<div class=${state.captions[index] === state.captions[shown] ? nothing : 'waiting'}>${slot([caption])}</div>`,
  )}</div>`;
}
