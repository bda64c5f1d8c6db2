// The line that says what to do or how the race ended, and the key beside it.

import { html, nothing } from 'lit-html';
import { type Message, message, paragraph } from '../../base/messages.ts';
import { isNarrated, lanesOf, type State, toolOf } from '../../model/state.ts';
import { standInRemark, verdictOf } from '../../model/verdict.ts';
import type { Template, View } from '../view.ts';
import { legend } from './legend.ts';

export function verdictIn(state: State): Message | undefined {
  // A learner's trace may be wrong or cut short, so it gets no place in a verdict.
  return isNarrated(state) && !state.learnerTraces.length
    ? verdictOf(lanesOf(state), state.clock.step, state.race?.board.hasCosts)
    : undefined;
}

function hint({ state, layout }: View): Message | undefined {
  const { race, options } = state;
  const tool = toolOf(state);
  if (options.controls !== true || layout.width === 'narrow' || tool === 'answer') return undefined;
  const [short, long] = options.leaper;
  const args = { piece: race?.board.piece ?? '', pieceId: race?.board.pieceId ?? '', short, long };
  return paragraph([message('hint-piece', args), message(`hint-${tool}`)]);
}

export function brief(view: View): Template {
  const { state, words, layout } = view;
  const { panels } = state.options;
  // With one large board, the verdict takes the place of its sentence.
  const canJudge = layout.columns > 0 && lanesOf(state).length > 1 && isNarrated(state);
  const verdict = canJudge ? verdictIn(state) : state.exercise ? undefined : standInRemark(state);
  const text = verdict ?? hint(view);
  const key = panels.includes('legend') && state.options.mode !== 'solve' ? legend(view) : nothing;
  if (!text && !canJudge && key === nothing) return nothing;
  const line = html`<p class=${verdict ? 'verdict' : 'hint'}><span>${text ? words.prose(text) : nothing}</span></p>`;
  return html`<div class="brief">${text || canJudge ? line : nothing}${key}</div>`;
}
