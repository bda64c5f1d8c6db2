// A pane's details: side by side where there is room, and taking turns where there is not.

import { html, nothing } from 'lit-html';
import type { Lane, Run } from '../../engine/index.ts';
import type { Detail } from '../../model/state.ts';
import { atOf } from '../../model/timeline.ts';
import type { Template, View } from '../view.ts';
import { code } from './code.ts';
import { moves } from './moves.ts';
import { structure } from './structure.ts';

export function details(view: View, lane: Lane, run: Run, open: Detail[]): Template {
  const { session, state, words, layout } = view;
  const frame = run.frame(atOf(state, run));
  const chosen = open.find((detail) => detail === state.tab) ?? open[0];
  const shows = (detail: Detail): boolean =>
    layout.hasTabs ? detail === chosen : open.includes(detail);
  const tabs = open.map(
    (detail) =>
      html`<button class="plain" aria-pressed=${detail === chosen} @click=${() => session.viewing.showTab(detail)}>${words.say(`tab-${detail}`)}</button>`,
  );
  return html`<div class="details">
    ${layout.hasTabs && open.length > 1 ? html`<div class="tabs">${tabs}</div>` : nothing}
    ${shows('structure') ? structure(view, lane, run) : nothing}
    ${shows('moves') ? moves(view, frame) : nothing}
    ${shows('code') ? code(view, run, frame) : nothing}
  </div>`;
}
