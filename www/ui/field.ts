// A text box for a part of the problem.

import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Square } from '../base/geometry.ts';
import type { Box } from '../engine/index.ts';
import { nameOf } from './parts.ts';
import type { Template, View } from './view.ts';

const MOST_ROWS = 9;
const WIDEST = 34;

/** A square as one would type it. */
export function typed(view: View, square: Square): string {
  return nameOf(view, square).replace(/[()]/g, '');
}

/**
 * It acts on Enter or on leaving, and what was typed stays until a change is accepted. It is a text
 * area because a pasted map or table needs its line breaks, and a numeric keypad has no minus sign.
 */
export function field(view: View, box: Box, text: string, placeholder?: string): Template {
  const { session, state, words } = view;
  // The card shows the whole text, of which the box could show only a scrap.
  const draft = state.notice?.kind === 'card' ? undefined : state.drafts[box];
  const lines = (draft ?? text).split('\n', MOST_ROWS);
  const width = Math.min(WIDEST, Math.max(...lines.map((line) => line.length)));
  const textOf = (event: Event): string => (event.target as HTMLTextAreaElement).value;

  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || event.shiftKey) return;
    event.preventDefault();
    // An empty box that stands for many walls has nothing to send until it is typed in.
    const isUntouched = placeholder && !textOf(event) && session.state.drafts[box] === undefined;
    if (state.options.locked || isUntouched) return;
    session.editing.submit(box, textOf(event));
    if (box === 'to') void leaveOnceTaken(event.target as HTMLElement);
  };
  // So that Space then plays, and a phone puts its keyboard away.
  const leaveOnceTaken = async (textarea: HTMLElement): Promise<void> => {
    await session.requests.settled();
    const { drafts, notice } = session.state;
    const isTaken = drafts[box] === undefined && notice?.kind !== 'refused';
    if (isTaken && textarea.matches(':focus'))
      textarea.closest<HTMLElement>('.app')?.focus({ preventScroll: true });
  };
  // What has been refused or asked about is not sent again on the way to the alert's buttons.
  const onLeave = (event: Event): void => {
    const { drafts, notice, phase } = session.state;
    const isAnswered = phase !== 'shown' || (notice && notice.kind !== 'info');
    if (drafts[box] !== undefined && !isAnswered) session.editing.submit(box, textOf(event));
  };
  return html`<span class="field ${lines.length > 1 ? 'tall' : ''}" .style=${`--length:${width}`}><textarea
    name=${box} rows=${lines.length} wrap="off" aria-label=${words.say(`box-${box}`)} autocomplete="off" autocapitalize="off" spellcheck="false"
    enterkeyhint="go" placeholder=${placeholder ?? nothing} ?readonly=${state.options.locked} aria-invalid=${draft !== undefined && state.notice?.kind === 'refused' ? true : nothing}
    .value=${live(draft ?? text)} @keydown=${onKey} @change=${onLeave}
    @input=${(event: Event) => session.editing.draft(box, textOf(event))}></textarea></span>`;
}
