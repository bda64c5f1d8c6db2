// One square's part in a run.

import { html, nothing } from 'lit-html';
import type { Square } from '../../base/geometry.ts';
import { message, paragraph } from '../../base/messages.ts';
import type { Lane } from '../../engine/index.ts';
import { button, iconButton, nameOf } from '../parts.ts';
import type { Template, View } from '../view.ts';

/** Squares named at each end of a long route. */
const ENDS = 4;

export function inspector(view: View, { id, run }: Lane): Template | undefined {
  const { session, state, words } = view;
  if (!state.inspected || !run) return undefined;
  const { summary = [message('working')], route = [], jumps = [] } = state.inspections?.[id] ?? {};
  return html`<div class="panel inspector" part="inspector">
    <div class="heading"><b>${words.say('inspector', { square: nameOf(view, state.inspected) })}</b><span class="last"></span>
      ${iconButton('close', words.say('close-inspector'), () => session.viewing.inspect())}</div>
    <p aria-live="polite">${words.prose(paragraph(summary))}</p>
    ${route.length ? html`<p class="note">${words.say('route')} ${routeText(view, route)}</p>` : nothing}
    <div class="row">${jumps.map(({ label, step }) => button(words.say(label), () => session.playback.jump(step), 'link'))}</div>
  </div>`;
}

export function routeText(view: View, route: Square[]): Template[] {
  const names = (squares: Square[]): string[] => squares.map((square) => nameOf(view, square));
  const count = route.length - 2 * ENDS;
  const stops =
    count < 2 * ENDS
      ? names(route)
      : [
          ...names(route.slice(0, ENDS)),
          view.words.say('list-more', { count }),
          ...names(route.slice(-ENDS)),
        ];
  return stops.map((stop, index) => html`${index ? ' → ' : ''}<span class="pair">${stop}</span>`);
}
