// The whole element, from the state.

import { html, noChange, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { isFigure, toolOf } from '../actions.ts';
import type { Panel } from '../api.d.ts';
import { COLOURS } from '../board/palette.ts';
import { onKey } from '../keys.ts';
import type { Session } from '../session.ts';
import type { Store } from '../store.ts';
import { cost } from './cost.ts';
import { editor } from './editor.ts';
import { exercise } from './exercise.ts';
import { legend } from './legend.ts';
import { pane } from './pane.ts';
import { nameOf, type View } from './parts.ts';
import { toolbar } from './toolbar.ts';
import { transport } from './transport.ts';

/** Holds the element's place until it wakes, or a column of them would all be near the viewport. */
export const placeholder = html`<div class="placeholder"></div>`;

/** Each has a transition, so it reports when the host page changes its colour. */
const swatches = COLOURS.map((name) => html`<i .style=${`color:var(--_${name})`}></i>`);

export function app(session: Session): View {
  const { store } = session;
  const { options, race, working, error } = store;
  if (!race && !working && !error) return placeholder;
  const isWatching = options.mode === 'watch';
  // While a large search is solved the old runs are gone, but their picture stays.
  const whenSolved = (view: () => unknown): unknown =>
    race ? view() : working ? noChange : nothing;
  // These panels look the same at every step.
  const panel = (name: Panel, view: typeof cost, isWanted = isWatching): unknown =>
    whenSolved(() =>
      guard([store.settings, store.lanes[0]], () =>
        isWanted && options.panels.includes(name) ? view(session) : nothing,
      ),
    );
  const controls = (view: typeof cost): unknown =>
    whenSolved(() => (options.controls ? view(session) : nothing));

  return html`<div class="app ${options.theme}" part="frame" role="group" aria-label="Knight's moves" aria-busy=${working}
    data-tool=${store.exercise ? 'answer' : toolOf(store)} tabindex=${isFigure(store) ? nothing : 0}
    @keydown=${(event: KeyboardEvent) => onKey(session, event)}>
    ${controls(toolbar)}${panel('editor', editor)}${panel('cost', cost)}
    ${error ? html`<p class="alert" part="error" role="alert">${error}</p>` : nothing}
    <div class="stage">
      ${whenSolved(() => exercise(session))}
      <div class="panes" data-count=${whenSolved(() => store.lanes.length)}>${whenSolved(() => store.lanes.map((lane) => pane(session, lane)))}</div>
      ${working ? html`<p class="working">Working…</p>` : nothing}
    </div>
    ${panel('legend', legend, options.mode !== 'solve')}
    ${controls(isWatching ? transport : () => nothing)}
    <p class="unseen" role="status" aria-live="polite">${announcement(store)}</p>
    <div id="swatches" @transitionend=${() => store.set()}>${swatches}</div>
  </div>`;
}

/** What a screen reader is told. It stays the same during play, so that it does not flood. */
function announcement(store: Store): string {
  if (store.working) return 'Working.';
  if (store.cursor) return `Cursor on ${nameOf(store, store.cursor)}.`;
  if (store.exercise) return '';
  if (store.playing) return 'Playing.';
  const sentences = store.lanes.flatMap(({ algorithm, solved }) =>
    solved ? `${algorithm.name}: ${solved.frame(store.at(solved)).narration}` : [],
  );
  return sentences.join(' ');
}
