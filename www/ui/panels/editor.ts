// Editing the problem: start, board, piece, obstacles, mud and which searches race.

import { html, nothing } from 'lit-html';
import type { Cost } from '../../api.d.ts';
import type { Square } from '../../base/geometry.ts';
import { algorithmIds, type Box, constants, type Race } from '../../engine/index.ts';
import { type Options, write } from '../../model/options.ts';
import { PRESETS, presetOf } from '../../model/presets.ts';
import type { Tool } from '../../model/state.ts';
import { field, typed } from '../field.ts';
import { button, checkbox, iconButton, select } from '../parts.ts';
import type { Template, View } from '../view.ts';

const BOARDS = { infinite: 'infinite', '8x8': 'chess' };
const ESTIMATES: Options['estimate'][] = ['bound', 'manhattan', 'zero'];
const TOOLS: Tool[] = ['target', 'start', 'block', 'mud'];

/** A box cannot show more squares than this, and so leaves them all out. */
const MOST_LISTED = 10_000;

/** Thousands of names are too many to write out again for every frame of play. */
const listTexts = { blocked: new WeakMap<Race, string>(), costs: new WeakMap<Race, string>() };

function listText(race: Race, options: Options, list: 'blocked' | 'costs'): string {
  if (options[list].length > MOST_LISTED) return '';
  const written = ([x, y, cost]: Square | Cost): string =>
    race.board.name([x, y]).name.replace(/[() ]/g, '') + (cost === undefined ? '' : `=${cost}`);
  const text = listTexts[list].get(race) ?? options[list].map(written).join(' ');
  listTexts[list].set(race, text);
  return text;
}

export function editor(view: View): Template {
  const { session, state, words } = view;
  const { options, race } = state;
  const { editing, viewing } = session;
  if (options.locked || !race) return nothing;

  const box = (name: Box, text: string, placeholder?: string): Template =>
    html`<label class="box-${name}">${words.say(`box-${name}`)}${field(view, name, text, placeholder)}</label>`;
  const menu = (name: 'board' | 'leaper', known: Record<string, string>): Template => {
    const value = write(options, name);
    const isOther = !known[value] || (name === 'leaper' && state.drafts.leaper !== undefined);
    const choices = Object.entries({
      ...known,
      ...((isOther || name === 'leaper') && { other: 'other' }),
    });
    const labelled = choices.map(([key, id]): [string, string] => [key, words.say(`choice-${id}`)]);
    const choose = (text: string): void =>
      text === 'other' ? editing.draft(name, value) : editing.submit(name, text);
    const hasBox = isOther || name === 'board';
    return html`<span class="row">${select(words.say(`select-${name}`), isOther ? 'other' : value, labelled, choose)}${hasBox ? box(name, value) : nothing}</span>`;
  };
  const pieces = Object.fromEntries(constants().pieces.map(([id, legs]) => [legs, id]));
  const loaded = presetOf(options) ?? 'own';
  const presets = ['own', ...PRESETS.keys()].map((id): [string, string] => [
    id,
    words.say(`preset-${id}`),
  ]);
  const tools = TOOLS.map(
    (tool) =>
      html`<button aria-pressed=${state.tool === tool} @click=${() => viewing.useTool(tool)}>${words.say(`tool-${tool}`)}</button>`,
  );
  // One box lists what the chosen tool paints.
  const list = state.tool === 'mud' ? 'costs' : 'blocked';
  const count = options[list].length;
  const many = count ? words.say('many-blocked', { count }) : undefined;
  const undo = html`<button aria-disabled=${!editing.canUndo} @click=${() => editing.undo()}>${words.say('undo')}</button>`;
  const close = iconButton('close', words.say('close-editor'), () => viewing.togglePanel('editor'));

  return html`<div class="panel drawer editor" part="editor" data-focus="editor">
    <div class="row">
      ${select(words.say('preset'), loaded, presets, (id) => editing.edit({ ...PRESETS.get(id) }))}
      ${box('from', typed(view, options.from))}${menu('leaper', pieces)}${menu('board', BOARDS)}${notations(view, race)}
    </div>
    <div class="row">
      <span class="segments" role="group" aria-label=${words.say('tools')}>${tools}</span>${mudCost(view)}
      <span class="row wide">${box(list, listText(race, options, list), many)}${button(words.say('clear'), () => editing.edit({ blocked: [], costs: [] }))}${undo}</span>
      <span class="row">${searches(view)}${estimates(view, race)}</span>
    </div>
    ${options.controls === true ? close : nothing}
  </div>`;
}

/** It is offered only while mud is being painted. */
function mudCost({ session, state, words }: View): Template {
  if (state.tool !== 'mud') return nothing;
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    session.editing.chooseMudCost(input.value);
    input.value = String(session.state.mudCost);
  };
  return html`<label>${words.say('mud-cost')}<input class="number" type="number" min="0" max=${constants().maxCost} .value=${String(state.mudCost)} @change=${onChange}></label>`;
}

/** One menu for `notation` and `origin`, of the ways in which this board can be written. */
function notations({ session, state, words }: View, { board }: Race): Template {
  const { isLettered, isByRow } = board.notation;
  const choices = board.styles.flatMap((style) =>
    ({ auto: [], chess: [0], xy: [0, 1], rowcol: [0, 1] })[style].map(
      (origin): [string, string] => [
        `${style} ${origin}`,
        words.say(`notation-${style}`, { origin }),
      ],
    ),
  );
  const shown = isLettered ? 'chess 0' : `${isByRow ? 'rowcol' : 'xy'} ${state.options.origin}`;
  return select(words.say('select-notation'), shown, choices, (choice) => {
    const [notation, origin] = choice.split(' ');
    // The first choice is what `auto` gives, which needs no place in a link.
    session.editing.edit({ notation: choice === choices[0]?.[0] ? 'auto' : notation, origin });
  });
}

/** It is offered only while a search that uses it is racing. */
function estimates({ session, state, words }: View, { lanes }: Race): Template {
  if (!lanes.some(({ switches }) => switches.includes('estimate'))) return nothing;
  const choices = ESTIMATES.map((id): [string, string] => [id, words.say(`estimate-${id}`)]);
  const chosen = state.options.estimate;
  const menu = select(words.say('select-estimate'), chosen, choices, (estimate) =>
    session.editing.edit({ estimate }),
  );
  return html`${menu}<span class="note">${words.say(`estimate-${chosen}-is`)}</span>`;
}

function searches({ session, state, words, layout }: View): Template[] {
  const racing: string[] = state.options.algorithms;
  const ids = algorithmIds();
  return ids.map((id) =>
    checkbox(
      layout.width !== 'wide'
        ? words.say(`algorithm-${id}-short`)
        : words.say(`algorithm-${id}`, { memo: state.options.memo ? 'on' : 'off' }),
      racing.includes(id),
      (isOn) => {
        const algorithms = ids.filter((other) => (other === id ? isOn : racing.includes(other)));
        session.editing.edit({ algorithms });
      },
    ),
  );
}
