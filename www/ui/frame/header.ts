// The question, with the target typed into it, and the buttons that open everything else.

import { html, nothing } from 'lit-html';
import { same } from '../../base/geometry.ts';
import { type Message, message, type NamedSquare } from '../../base/messages.ts';
import type { Race } from '../../engine/index.ts';
import { DEFAULTS, type Options } from '../../model/options.ts';
import type { State } from '../../model/state.ts';
import { field, typed } from '../field.ts';
import { button, slot } from '../parts.ts';
import type { Template, View } from '../view.ts';
import { menu } from './menu.ts';
import { more } from './more.ts';

/** Stands in the question where the text box goes. */
const GAP = { square: DEFAULTS.to, name: '\ufffc' };

export function header(view: View): Template {
  const { state, children, layout } = view;
  const { race, options, exercise } = state;
  const site = children.site.length ? slot(children.site) : nothing;
  if (race && view.paper?.hasQuestion) {
    const asked = questionIn(state, race, 'question', race.board.name(options.to));
    return html`<div class="question">${view.words.say(asked)}</div>`;
  }
  if (!race || options.controls !== true) {
    return site === nothing
      ? nothing
      : html`<div class="toolbar"><div class="ways">${site}</div></div>`;
  }
  const isFolded = layout.width === 'narrow' || (layout.width === 'medium' && site !== nothing);
  const all = (): unknown =>
    html`${problemButton(view)}${options.locked ? nothing : modes(view)}${site}`;
  const ways = isFolded
    ? menu(view, 'all', all, 'lines')
    : html`${problemButton(view)}${options.locked ? nothing : menu(view, 'practise', () => modes(view))}${site}`;

  return html`<div class="toolbar" part="toolbar">${question(view, race)}
    <div class="ways">${options.locked && site === nothing ? nothing : ways}${exercise ? more(view) : nothing}</div>
  </div>`;
}

const BY_COST = { question: 'question-cost', 'question-short': 'question-short-cost' };

export function questionIn(
  { options }: State,
  { board }: Race,
  key: keyof typeof BY_COST,
  target: NamedSquare,
): Message {
  return message(board.hasCosts ? BY_COST[key] : key, {
    piece: board.piece,
    pieceId: board.pieceId,
    origin: same(options.from, DEFAULTS.from) && !options.board ? 'unsaid' : 'said',
    start: board.name(options.from).name,
    target,
  });
}

function question(view: View, race: Race): Template {
  const { options } = view.state;
  const asked = questionIn(
    view.state,
    race,
    view.layout.width === 'narrow' ? 'question-short' : 'question',
    GAP,
  );
  const [before, after] = view.words.say(asked).split(GAP.name);
  return html`<div class="question"><span>${before}</span>${field(view, 'to', typed(view, options.to))}<span>${after}</span></div>`;
}

function problemButton({ session, state, words }: View): Template {
  if (state.options.locked || state.exercise) return nothing;
  return html`<button class="plain" data-focus="editor" aria-expanded=${state.options.panels.includes('editor')}
    @click=${() => session.viewing.togglePanel('editor')}>${words.say('change-problem')}</button>`;
}

function modes({ session, state, words }: View): Template[] {
  const all: Options['mode'][] = ['predict', 'solve', 'watch'];
  const enter = (mode: Options['mode']) => (): void => {
    session.viewing.openMenu();
    session.requests.change({ mode });
  };
  return all
    .filter((mode) => mode !== state.options.mode)
    .map((mode) => button(words.say(`mode-${mode}`), enter(mode), 'plain'));
}
