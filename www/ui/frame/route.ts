// The route that a search found, as text.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Square } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import type { Board, Lane, Run } from '../../engine/index.ts';
import { isFigure, type State } from '../../model/state.ts';
import { copyButton } from '../parts.ts';
import type { Template, View } from '../view.ts';

/** Naming more squares than this would hold up the frame. */
const MOST_MOVES = 10_000;
/** No line is wide enough for more characters. */
const MOST_SHOWN = 400;

const texts = new WeakMap<Run, string>();

function textOf(run: Run, board: Board): string {
  const { route } = run;
  const name = (move: number): string => board.name(route.at(move) as Square).name;
  const text =
    texts.get(run) ?? Array.from({ length: route.length }, (_, move) => name(move)).join(' → ');
  texts.set(run, text);
  return text;
}

/** What stands under a finished search, if it found a route. */
export function routeText({ race }: State, run: Run): Message | undefined {
  if (!race || !run.result.moves) return undefined;
  if (run.result.moves > MOST_MOVES) return message('route-too-long');
  const text = textOf(run, race.board);
  const value = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  return message('verbatim', { value });
}

/** The whole app has the line. A figure, or a small box, has it if the route is what is asked for. */
function hasRouteLine({ state, layout }: View): boolean {
  const { controls, returns } = state.options;
  const isRoomy = controls === true && layout.height !== 'short' && !layout.isCrowded;
  return !state.exercise && (isRoomy || returns === 'route');
}

/** Its room is kept during play, so that nothing moves at the end. */
export function routeLine(view: View, { id, run, name }: Lane, isOver: boolean): Template {
  const { state, words } = view;
  if (!hasRouteLine(view) || !state.race) return nothing;
  const shown = run && isOver && routeText(state, run);
  if (!shown) return html`<p class="route"></p>`;
  const whole = !isFigure(state) && texts.get(run);
  if (!whole) return html`<p class="route" part="route"><span>${words.say(shown)}</span></p>`;
  return html`<div class="route" part="route">
    <button popovertarget="route-${id}" title=${words.say('show-route')}>${words.say(shown)}</button>
    ${copyButton(view, words.say('copy'), whole, words.say('copy-route', { name }))}
  </div><p popover id="route-${id}" class="whole-route" tabindex="0"><b>${words.say(name)}</b> ${guard([whole], () => whole.replaceAll(', ', ',\u00a0'))}</p>`;
}
