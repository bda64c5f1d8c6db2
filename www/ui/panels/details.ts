// A pane's details: side by side where there is room, and taking turns where there is not.

import { html, nothing } from 'lit-html';
import type { Lane, Run } from '../../engine/index.ts';
import { type Detail, hasTreeTab } from '../../model/state.ts';
import { atOf } from '../../model/timeline.ts';
import type { Template, View } from '../view.ts';
import { code } from './code.ts';
import { moves } from './moves.ts';
import { structure } from './structure.ts';
import { tree } from './tree.ts';

export function details(view: View, lane: Lane, run: Run, open: Detail[]): Template {
  const { session, state, words, layout } = view;
  const frame = run.frame(atOf(state, run));
  const chosen = open.find((detail) => detail === state.tab) ?? open[0];
  const shows = (detail: Detail): boolean =>
    layout.hasTabs ? detail === chosen : open.includes(detail);
  const tabs = (details: Detail[]): Template =>
    html`<div class="tabs">${details.map(
      (detail) =>
        html`<button class="plain" aria-pressed=${detail === (layout.hasTabs ? chosen : open[0])} @click=${() => session.viewing.showTab(detail)}>${words.say(`tab-${detail}`)}</button>`,
    )}</div>`;
  const twins: Detail[] = hasTreeTab(state, lane) ? ['structure', 'tree'] : [];
  const all = [...new Set([...twins, ...open])];
  // One panel holds the lists or the tree, so that its tabs keep the focus.
  const data = (detail: Detail): Template =>
    html`<div class="panel ${detail === 'tree' ? 'branching' : run.recurses ? 'structure branching' : 'structure'}" part=${detail}>
      ${twins.length && !layout.hasTabs ? tabs(twins) : nothing}${detail === 'tree' ? tree(view, run) : structure(view, lane, run)}</div>`;
  return html`<div class="details">
    ${layout.hasTabs && all.length > 1 ? tabs(all) : nothing}
    ${open.filter((detail) => (detail === 'structure' || detail === 'tree') && shows(detail)).map(data)}
    ${shows('moves') ? moves(view, frame) : nothing}
    ${shows('code') ? code(view, run, frame) : nothing}
  </div>`;
}
