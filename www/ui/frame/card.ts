// A pasted text shown back before it applies: its squares, their roles and the board that they make.

import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Card, Role } from '../../engine/index.ts';
import type { Proposal } from '../../model/notice.ts';
import { preview } from '../board/preview.ts';
import { iconButton } from '../parts.ts';
import type { Template, View } from '../view.ts';

type Mark = Card['marks'][number];

const PERSON = { reader: 'person' };

function radio(
  group: string,
  label: unknown,
  isOn: boolean,
  act: () => void,
  role?: Role,
): Template {
  return html`<label data-role=${role ?? nothing}><input type="radio" name=${group} .checked=${live(isOn)} @change=${act}>${label}</label>`;
}

function questions({ session, words }: View, { pasted, card }: Proposal): Template {
  if (card.questions < 2) return nothing;
  const tabs = Array.from({ length: card.questions }, (_, number) =>
    radio('question', words.number(number + 1), number === pasted.number, () =>
      session.editing.read({ ...pasted, number }),
    ),
  );
  const title = words.say('card-question');
  return html`<div class="options" role="radiogroup" aria-label=${title}><span>${title}</span>${tabs}</div>`;
}

function markedText({ marks, rest, isMap }: Card): Template {
  const squares = marks.map(({ lead, text, role }) =>
    lead === null ? nothing : html`${lead}<mark data-role=${role}>${text}</mark>`,
  );
  return html`<p class="text ${isMap ? 'map' : ''}">${squares}${rest.trimEnd()}</p>`;
}

function roles({ session, words }: View, mark: Mark, index: number): Template {
  const name = mark.text === ' ' ? words.say('card-space') : mark.text;
  const choices = mark.roles.map((role) => {
    const label = words.say(
      mark.lead === null && role === 'ignore' ? 'card-floor' : `role-${role}`,
    );
    return radio(
      `mark-${index}`,
      label,
      role === mark.role,
      () => session.editing.pickRole(index, role),
      role,
    );
  });
  return html`<mark data-role=${mark.role}>${name}</mark><div class="options" role="radiogroup" aria-label=${name}>${choices}</div>`;
}

function outcome({ session, words }: View, proposal: Proposal): Template {
  const { card, question, readings, chosen } = proposal;
  const summaries = readings.map(
    ({ summary }) => html`<span>${words.prose(summary, PERSON)}</span>`,
  );
  if (card.fault) {
    return html`<p class="reason">${words.say(card.fault, undefined, { ...PERSON, changed: proposal.pasted.box })}</p>`;
  }
  if (!question) return html`<p>${summaries}</p>`;
  const choices = summaries.map((summary, index) =>
    radio('reading', summary, index === chosen, () => session.editing.chooseReading(index)),
  );
  return html`<div class="options" role="radiogroup" aria-label=${words.say(question)}><p>${words.say(question)}</p>${choices}</div>`;
}

/** Taking the focus also puts a phone's keyboard away. It is never taken from a host page. */
function takeFocus(dialog?: Element): void {
  queueMicrotask(() => {
    const root = dialog?.getRootNode() as ShadowRoot | undefined;
    if (root?.activeElement) (dialog as HTMLElement).focus();
  });
}

export function card(view: View, proposal: Proposal): Template {
  const { session, state, words, palette } = view;
  const reading = proposal.readings[proposal.chosen];
  const picture =
    reading && preview({ ...state.options, ...reading.changes }, reading.notation, palette);
  const confirm = (): void => session.editing.confirm();
  // The Enter that sent the text may still be held down.
  const onKey = ({ key, repeat, target }: KeyboardEvent): void => {
    if (key === 'Enter' && !repeat && (target as Element).localName !== 'button') confirm();
  };
  return html`<div class="proposal" ${ref(takeFocus)} tabindex="-1" role="dialog" aria-label=${words.say('card-title')} @keydown=${onKey}>
    <div class="heading"><b>${words.say('card-title')}</b>${iconButton('close', words.say('dismiss'), () => session.editing.dismiss())}</div>
    <div class="scroll">
      ${questions(view, proposal)}${markedText(proposal.card)}
      <div class="marks">${proposal.card.marks.map((mark, index) => roles(view, mark, index))}</div>
    </div>
    <div class="picture" aria-hidden="true">${picture ?? nothing}</div>
    <div class="outcome">
      <div aria-live="polite">${outcome(view, proposal)}</div>
      <button class="primary" aria-disabled=${!reading} @click=${confirm}>${words.say('card-use')}</button>
    </div>
  </div>`;
}
