// One square's part in a run.

import { html, nothing } from 'lit-html';
import type { Square } from '../api.d.ts';
import { count } from '../count.ts';
import type { Solved } from '../race.ts';
import type { Session } from '../session.ts';
import type { Store } from '../store.ts';
import { iconButton, nameOf, prose, type View } from './parts.ts';

/** Squares named at each end of a long route. */
const ENDS = 4;

export function inspector({ store, playback }: Session, solved: Solved, square: Square): View {
  const { summary, route, jumps } = solved.inspect(...square);
  return html`<div class="panel inspector" part="inspector">
    <div class="heading"><b>Square ${nameOf(store, square)}</b><span class="last">${iconButton('close', 'Close inspector', () => store.set({ inspected: undefined }))}</span></div>
    <p aria-live="polite">${summary}</p>
    ${route.length ? html`<p class="note">Route: ${routeText(store, route)}</p>` : nothing}
    <div class="row">${jumps.map(({ label, step }) => html`<button @click=${() => playback.jump(step)}>${label}</button>`)}</div>
  </div>`;
}

export function routeText(store: Store, route: Square[]): unknown[] {
  const names = (squares: Square[]): string[] => squares.map((square) => nameOf(store, square));
  const hidden = route.length - 2 * ENDS;
  const ends = (): string[] => [
    ...names(route.slice(0, ENDS)),
    `${count(hidden)} more`,
    ...names(route.slice(-ENDS)),
  ];
  return prose((hidden < 2 * ENDS ? names(route) : ends()).join(' → '));
}
