// What the element has to say about the last change: a refusal, a question, or what it understood.

import { html, nothing } from 'lit-html';
import { message } from '../../base/messages.ts';
import type { Fault, Notice } from '../../model/notice.ts';
import { isFigure } from '../../model/state.ts';
import { button, iconButton } from '../parts.ts';
import type { Template, View, Words } from '../view.ts';

/** An author is told the option's name, and someone who used the controls is spared it. */
function worded({ refusal: { option, reason }, changed }: Fault, words: Words): string {
  if (changed) return words.say(reason, undefined, { reader: 'person', changed });
  return words.say(option ? message('option-fault', { option, said: reason }) : reason);
}

function content({ session, words }: View, notice: Notice): Template {
  const { editing } = session;
  const person = { reader: 'person' };
  if (notice.kind === 'refused') {
    return html`<p>${[...new Set(notice.faults.map((fault) => worded(fault, words)))].join('\n')}</p>`;
  }
  if (notice.kind === 'info') {
    const undo = button(words.say('undo'), () => editing.undo());
    return html`<p>${words.prose(notice.text, person)}</p>${notice.undo ? undo : nothing}`;
  }
  return html`<p>${words.prose(notice.question, person)}</p>${notice.readings.map((reading) =>
    button(words.prose(reading.summary, person), () => editing.take(notice.box, reading)),
  )}`;
}

export function notice(view: View): Template {
  const { session, state, words } = view;
  if (!state.notice) return nothing;
  const isInfo = state.notice.kind === 'info';
  const close = iconButton('close', words.say('dismiss'), () => session.editing.dismiss());
  return html`<div class="notice is-${state.notice.kind}"><div>
    <div class="row" part=${isInfo ? nothing : 'error'} role=${isInfo ? 'status' : 'alert'}>${content(view, state.notice)}</div>
    ${isFigure(state) || !state.race ? nothing : close}
  </div></div>`;
}
