// A pasted text shown back before it applies, with a control for each thing that was read from it.

import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import { type Card, type Control, constants, type Marked } from '../../engine/index.ts';
import type { Proposal } from '../../model/notice.ts';
import { preview } from '../board/preview.ts';
import { checkbox, iconButton } from '../parts.ts';
import type { Template, View } from '../view.ts';

const PERSON = { reader: 'person' };
const ROLES = ['start', 'target', 'wall', 'ignore'];
/** These also take a value that is typed. */
const OPEN_ENDED = ['board', 'leaper'];

/** Radio buttons that answer to one name. */
function choices(
  { session }: View,
  { name, value, options }: Control,
  title: string,
  label: (option: string) => string,
  last: Template = nothing,
): Template {
  const radios = options.map(
    (option) =>
      html`<label data-role=${ROLES.includes(option) ? option : nothing}><input type="radio" name=${name} .checked=${live(option === value)}
        @change=${() => session.editing.answer(name, option)}>${label(option)}</label>`,
  );
  return html`<div class="options" role="radiogroup" aria-label=${title}>${radios}${last}</div>`;
}

function roles(view: View, { name, text, role, isSymbol }: Marked, hasCosts: boolean): Template {
  const title = text === ' ' ? view.words.say('card-space') : text;
  const spare = hasCosts && /^\d+$/.test(text) ? 'card-cost' : 'card-floor';
  const label = (option: string): string =>
    view.words.say(isSymbol && option === 'ignore' ? spare : `role-${option}`);
  return html`<mark data-role=${role}>${title}</mark>${choices(view, { name, value: role, options: ROLES }, title, label)}`;
}

function control(view: View, control: Control): Template {
  const { session, words } = view;
  const { name, value, options } = control;
  const title = words.say(`card-${name}`);
  if (!options.length) {
    const act = (isOn: boolean): void => session.editing.answer(name, isOn ? 'on' : 'off');
    return html`<div class="switch">${checkbox(title, value === 'on', act)}</div>`;
  }
  const label = (option: string): string => {
    if (name === 'origin') return words.say('card-from', { origin: Number(option) });
    if (!OPEN_ENDED.includes(name)) return /\d/.test(option) ? option : words.say(`card-${option}`);
    const isNamed = option === 'infinite' || constants().pieces.some(([id]) => id === option);
    return isNamed ? words.say(`choice-${option}`) : option;
  };
  const onChange = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    if (box.value.trim()) session.editing.answer(name, box.value);
    box.value = '';
  };
  const other = OPEN_ENDED.includes(name)
    ? html`<input class="other" aria-label=${words.say(`card-other-${name}`)} placeholder=${words.say('card-other')} autocomplete="off" @change=${onChange}>`
    : nothing;
  return html`<span>${title}</span>${choices(view, control, title, label, other)}`;
}

function markedText({ passages, isMap }: Card): Template {
  const marked = passages.map(([text, role]) =>
    role ? html`<mark data-role=${role}>${text}</mark>` : text,
  );
  return html`<p class="text ${isMap ? 'map' : ''}">${marked}</p>`;
}

function form(view: View, card: Card): Template {
  const { words } = view;
  const isAbove = ({ name }: Control): boolean => name === 'question' || name === 'costs';
  const controls = (above: boolean): Template[] =>
    card.controls.filter((one) => isAbove(one) === above).map((one) => control(view, one));
  const hasCosts = card.controls.some(({ name, value }) => name === 'costs' && value === 'on');
  const unlisted = html`<p class="note">${words.say('card-unlisted', { count: card.unlisted })}</p>`;
  const warning = html`<p class="reason">${card.warning && words.say(card.warning, undefined, PERSON)}</p>`;
  return html`<div class="scroll">
    ${markedText(card)}${card.warning ? warning : nothing}
    <div class="form">${controls(true)}${card.marks.map((mark) => roles(view, mark, hasCosts))}${card.unlisted ? unlisted : nothing}<hr>${controls(false)}</div>
  </div>`;
}

/** Taking the focus also puts a phone's keyboard away. It is never taken from a host page. */
function takeFocus(dialog?: Element): void {
  queueMicrotask(() => {
    const root = dialog?.getRootNode() as ShadowRoot | undefined;
    if (root?.activeElement) (dialog as HTMLElement).focus();
  });
}

export function card(view: View, { card, reading, pasted }: Proposal): Template {
  const { session, state, words } = view;
  const confirm = (): void => session.editing.confirm();
  // The Enter that sent the text may still be held down.
  const onKey = ({ key, repeat, target }: KeyboardEvent): void => {
    if (key === 'Enter' && !repeat && !(target as Element).matches('button, .other')) confirm();
    const app = (target as Element).closest('.app');
    if (key === 'Escape') app?.querySelector<HTMLElement>(`textarea[name=${pasted.box}]`)?.focus();
  };
  const outcome = card.fault
    ? html`<p class="reason">${words.say(card.fault, undefined, { ...PERSON, changed: pasted.box })}</p>`
    : html`<p>${reading && words.prose(reading.summary, PERSON)}</p>`;
  return html`<div class="proposal" ${ref(takeFocus)} tabindex="-1" role="dialog" aria-label=${words.say('card-title')} @keydown=${onKey}>
    <div class="heading"><b>${words.say('card-title')}</b>${iconButton('close', words.say('dismiss'), () => session.editing.dismiss())}</div>
    ${form(view, card)}
    <div class="picture" aria-hidden="true">${reading ? preview(view, { ...state.options, ...reading.changes }) : nothing}</div>
    <div class="outcome">
      <div aria-live="polite">${outcome}</div>
      <button class="primary" aria-disabled=${!reading} @click=${confirm}>${words.say('card-use')}</button>
    </div>
  </div>`;
}
