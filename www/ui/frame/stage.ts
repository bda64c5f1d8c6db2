// The panes: side by side, or as small boards above one large one.

import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { message } from '../../base/messages.ts';
import type { Lane } from '../../engine/index.ts';
import { absentLanesOf, lanesOf } from '../../model/state.ts';
import { smallBoard } from '../board/board.ts';
import { exercise } from '../panels/exercise.ts';
import { button } from '../parts.ts';
import type { Template, View } from '../view.ts';
import { answerClass, isOver, pane, workBar } from './pane.ts';

export function stage(view: View): Template {
  const { state, layout } = view;
  const lanes = lanesOf(state);
  const large = lanes.find(({ id }) => id === state.enlarged) ?? lanes[0];
  const shown = layout.columns || !large ? lanes : [large];
  const isHinted = state.options.controls === true && layout.height !== 'short';
  const hint = isHinted
    ? html`<p class="note hint">${view.words.say(state.options.locked ? 'hint-enlarge' : 'hint-tap')}</p>`
    : nothing;
  // A figure's reader did not choose its searches, and does not miss one.
  const absent = state.options.controls === true ? absentLanesOf(state) : [];
  const hasBoards = !state.options.hide.includes('board');

  return html`<div class="stage ${state.exercise ? 'exercising' : ''} ${hasBoards ? '' : 'boardless'}">
    ${layout.columns ? nothing : html`<div class="strip">${lanes.map((lane) => thumbnail(view, lane, lane === large))}</div>${hint}`}
    <div class="panes" data-count=${shown.length} .style=${`--columns:${layout.columns || 1};--rows:${Math.ceil(shown.length / (layout.columns || 1))}`}>${shown.map((lane) => keyed(lane.id, pane(view, lane)))}</div>
    ${exercise(view)}${absent.map((lane) => absence(view, lane))}${absent.length ? nothing : costsIgnored(view)}
  </div>`;
}

/** One line for a search that does not apply. Where the reason would not fit, it is folded away. */
function absence(view: View, lane: Lane): Template {
  const { words, layout } = view;
  const fact = words.say('not-applicable', { name: lane.name });
  const reason = lane.objection && words.prose(lane.objection);
  return layout.width === 'narrow' || layout.height === 'short' || layout.isCrowded
    ? html`<div class="note absence folded"><details><summary>${fact}</summary>${reason}</details>${offer(view, lane)}</div>`
    : html`<p class="note absence">${fact} ${reason} ${offer(view, lane)}</p>`;
}

/** Offers a search that adds up costs, if the board has some and the race has none that does. */
function costsIgnored({ session, state, words }: View): Template {
  const { race, exercise, options } = state;
  if (!race?.board.hasCosts || exercise || options.controls !== true || options.locked)
    return nothing;
  const alternative = race.lanes[0]?.alternative;
  if (!alternative || !race.lanes.every((lane) => lane.run && lane.alternative)) return nothing;
  const label = words.say('add-search', { name: message(`algorithm-${alternative}`) });
  const changes = { algorithms: [...options.algorithms, alternative], spotlight: null };
  const add = button(label, () => session.editing.edit(changes), 'link');
  return html`<p class="note absence">${words.say('costs-ignored', { count: race.lanes.length })} ${add}</p>`;
}

/** Puts a kindred search in its place. */
function offer({ session, state, words, layout }: View, { id, alternative }: Lane): Template {
  const { algorithms, locked } = state.options;
  if (!alternative || locked) return nothing;
  if (algorithms.some((racing) => racing === alternative)) return nothing;
  const swapped = algorithms.map((racing) => (racing === id ? alternative : racing));
  const name =
    layout.width === 'narrow' ? `algorithm-${alternative}-short` : `algorithm-${alternative}`;
  const label = words.say('use-alternative', { name: message(name) });
  // It may need the window to come to an end.
  return button(label, () => session.editing.edit({ algorithms: swapped, window: true }), 'link');
}

function thumbnail(view: View, lane: Lane, isLarge: boolean): Template {
  const { session, state, words } = view;
  const { hide, controls, locked } = state.options;
  const { run } = lane;
  // Without costs, a route's cost is its number of moves.
  const cost = run?.result.cost ?? null;
  const mark = cost === null ? '✗' : `${words.number(cost)}${run?.isLonger ? '' : ' ✓'}`;
  const content = html`${hide.includes('board') ? nothing : smallBoard(lane)}
    ${hide.includes('title') ? nothing : html`<span class="heading"><b>${words.say(lane.shortName)}</b>${run && isOver(view, lane) ? html`<b class="answer ${answerClass(run)}">${mark}</b>` : nothing}</span>`}
    ${hide.includes('counts') ? nothing : workBar(view, lane)}`;
  if (locked && !controls) return html`<div class="thumbnail">${content}</div>`;
  return html`<button class="thumbnail" aria-pressed=${isLarge} title=${words.say('enlarge', { name: lane.name })}
    @click=${() => session.viewing.enlarge(lane.id)}>${content}</button>`;
}
