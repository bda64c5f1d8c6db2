// One algorithm: its board, its counts, its sentence and whichever details are open.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { isFigure } from '../actions.ts';
import type { Panel } from '../api.d.ts';
import { gestures } from '../board/gestures.ts';
import { count } from '../count.ts';
import { Predict } from '../exercise.ts';
import type { Frame, Lane, Solved } from '../race.ts';
import type { Session } from '../session.ts';
import type { Store } from '../store.ts';
import { code } from './code.ts';
import { inspector } from './inspector.ts';
import { moves } from './moves.ts';
import { prose, type View } from './parts.ts';
import { structure } from './structure.ts';

const DETAILS: Panel[] = ['structure', 'moves', 'code'];

/** The details that the author asked for; failing that, all of them for a pane in the spotlight. */
function detailsOf({ options, exercise }: Store, { algorithm, solved }: Lane): Panel[] {
  if (exercise || !solved) return [];
  const chosen = DETAILS.filter((panel) => options.panels.includes(panel));
  return chosen.length || options.spotlight !== algorithm.id ? chosen : DETAILS;
}

export function pane(session: Session, lane: Lane): View {
  const { store } = session;
  const { options, exercise } = store;
  const { algorithm, solved } = lane;
  const isSolving = options.mode === 'solve';
  const frame = isSolving ? undefined : solved?.frame(store.at(solved));
  // An open question must not be answered by the pane around it.
  const isAsking = exercise instanceof Predict && !!exercise.asked && !exercise.judgement;
  const details = detailsOf(store, lane);
  const isLit = options.spotlight === algorithm.id;
  const name = isSolving ? 'Your route' : algorithm.name;
  const spotlight = (): void => session.change({ spotlight: isLit ? null : algorithm.id });
  const isStill = isFigure(store);
  // A pane that has finished keeps its frame while the others run on.
  const inputs = [frame, store.settings, store.pointed, store.extent, store.copied, store.tries];

  return html`<div class="pane ${details.length ? 'detailed' : ''}" part="pane" role="group" aria-label=${name} data-algorithm=${algorithm.id}>
    <div class="main">
      <div class="heading">
        <b class="title" part="title">${name}</b>
        ${solved && frame?.finished ? html`<b class="answer ${solved.outline.reason ? 'none' : ''}" part="answer">${solved.outline.answer}</b>` : nothing}
        ${options.controls && !exercise && (solved || isLit) ? html`<button class="quiet last" aria-label=${isLit ? nothing : `Explain ${name}`} @click=${spotlight}>${isLit ? 'Close details' : 'Explain'}</button>` : nothing}
      </div>
      ${isSolving ? nothing : html`<p class="idea">${algorithm.idea}</p>`}
      <div class="board">
        <canvas part="board" role=${isStill ? 'img' : 'application'} tabindex=${isStill ? nothing : 0}
          aria-label="${name} board${isStill ? '' : '. Enter shows a cursor, arrow keys move it, Enter chooses its square.'}"
          @blur=${() => store.set({ cursor: undefined })} ${gestures(session)}></canvas>
        <p class="keys" aria-hidden="true">${store.cursor ? 'Arrows move · Enter chooses · Esc leaves' : 'Press Enter to choose a square'}</p>
        ${lane.objection && !isSolving ? html`<p class="objection">${lane.objection}</p>` : nothing}
      </div>
      ${solved && store.inspected ? inspector(session, solved, store.inspected) : nothing}
      ${solved && frame && !isAsking ? report(store, lane, solved, frame) : nothing}
    </div>
    ${
      solved && frame && details.length
        ? guard(
            inputs,
            () => html`<div class="details">
            ${details.includes('moves') && !solved.outline.recursive ? moves(session, frame) : nothing}
            ${details.includes('structure') ? structure(store, solved) : nothing}
          </div>${details.includes('code') ? code(session, algorithm.id, solved, frame) : nothing}`,
          )
        : nothing
    }
  </div>`;
}

function report(store: Store, { algorithm }: Lane, { outline }: Solved, frame: Frame): View {
  const { expanded, stored, frontier } = frame.counts;
  const reason = frame.finished ? outline.reason : null;
  const figure = (label: string, value: number): View =>
    html`<span>${label} <b>${count(value)}</b></span> `;
  const narration = html`<p class="narration" part="narration">${prose(frame.narration)}</p>`;
  return html`<p class="counts" part="counts">${figure('expanded', expanded)}${figure('stored', stored)}${figure('frontier', frontier)}</p>
    <p class="unit">${algorithm.unit}</p>
    ${reason ? html`<p class="reason">${reason}</p>` : nothing}
    ${store.options.panels.includes('narration') ? narration : nothing}`;
}
