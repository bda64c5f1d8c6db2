// What the element has to say about the last change: a refusal, or what it understood.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { message } from '../../base/messages.ts';
import type { Fault, Notice, Proposal } from '../../model/notice.ts';
import { isFigure } from '../../model/state.ts';
import { button, iconButton } from '../parts.ts';
import type { Template, View, Words } from '../view.ts';
import { card } from './card.ts';

/** An author is told the option's name, and someone who used the controls is spared it. */
function worded({ refusal: { option, reason }, changed }: Fault, words: Words): string {
  if (changed) return words.say(reason, undefined, { reader: 'person', changed });
  return words.say(option ? message('option-fault', { option, said: reason }) : reason);
}

function content({ session, state, words }: View, notice: Exclude<Notice, Proposal>): Template {
  const { editing } = session;
  if (notice.kind === 'refused') {
    return html`<p>${[...new Set(notice.faults.map((fault) => worded(fault, words)))].join('\n')}</p>`;
  }
  // The editor has an Undo of its own.
  const hasUndo = editing.canUndo && !state.options.panels.includes('editor');
  const undo = hasUndo ? button(words.say('undo'), () => editing.undo()) : nothing;
  const { next } = notice;
  const number = Number(next?.answers[0]?.[1]);
  const onward = next && button(words.say('card-next', { number }), () => editing.read(next));
  return html`<p>${words.prose(notice.text, { reader: 'person' })}</p>${undo}${onward ?? nothing}`;
}

export function notice(view: View): Template {
  const { session, state, words } = view;
  const { notice } = state;
  if (!notice) return nothing;
  // The card is not drawn again for each step of the search that plays behind it.
  if (notice.kind === 'card')
    return html`${guard([notice, words, view.palette], () => card(view, notice))}`;
  const isInfo = notice.kind === 'info';
  const close = iconButton('close', words.say('dismiss'), () => session.editing.dismiss());
  return html`<div class="notice is-${notice.kind}"><div>
    <div class="row" part=${isInfo ? nothing : 'error'} role=${isInfo ? 'status' : 'alert'}>${content(view, notice)}</div>
    ${isFigure(state) || !state.race ? nothing : close}
  </div></div>`;
}
