// A board's canvas, and the few words that lie over it.

import { html, nothing } from 'lit-html';
import type { Lane } from '../../engine/index.ts';
import { isFigure } from '../../model/state.ts';
import { nameOf } from '../parts.ts';
import type { Template, View } from '../view.ts';

export function board(view: View, lane: Lane, name: string): Template {
  const { session, state, words, gestures } = view;
  const { pointed, cursor } = state;
  const isStill = isFigure(state);
  // A listener that may cancel slows scrolling, so a mere picture has none.
  const active = isStill
    ? undefined
    : { handleEvent: (event: Event) => gestures.handleEvent(event), passive: false };
  const objection = state.exercise ? null : lane.objection;

  return html`<div class="board">
    <canvas part="board" data-lane=${lane.id} role=${isStill ? 'img' : 'application'} tabindex=${isStill ? nothing : 0}
      aria-label=${words.say(isStill ? 'board-still' : 'board', { name })} @blur=${() => session.viewing.moveCursor()}
      @pointerdown=${gestures} @pointermove=${gestures} @pointerup=${gestures} @pointercancel=${gestures}
      @pointerleave=${gestures} @wheel=${active} @touchmove=${active}></canvas>
    <p class="keys" aria-hidden="true">${cursor ? html`<b>${nameOf(view, cursor)}</b> · ${words.say('board-cursor-keys')}` : words.say('board-keys')}</p>
    ${pointed?.lane === lane.id ? html`<p class="readout">${nameOf(view, pointed.square)}</p>` : nothing}
    ${objection ? html`<p class="objection">${words.prose(objection)}</p>` : nothing}
  </div>`;
}

export function smallBoard({ id }: Lane): Template {
  return html`<span class="board"><canvas part="board" data-lane=${id} data-small aria-hidden="true"></canvas></span>`;
}
