// Editing the problem: start, board, piece, obstacles and which searches race.

import { html, nothing } from 'lit-html';
import { engine } from '../engine.ts';
import { DEFAULTS, differ, type Name, type Options, PROBLEM, pick, write } from '../options.ts';
import type { Session } from '../session.ts';
import { checkbox, field, select, type View } from './parts.ts';
import { typed } from './toolbar.ts';

const PIECES: [string, string][] = [
  ['1,2', 'Knight'],
  ['1,3', 'Camel'],
  ['2,3', 'Zebra'],
  ['1,4', 'Giraffe'],
];
const BOARDS: [string, string][] = [
  ['infinite', 'Infinite'],
  ['8x8', '8×8'],
];
const PRESETS: Record<string, Partial<Options>> = {
  'The classic': {},
  'So near, so far: a1 to b2': { board: [8, 8], to: [1, 1] },
  'One blocked square breaks the mirror': { to: [-4, 2], blocked: [[-2, 1]] },
  'A camel keeps its colour': { leaper: [1, 3], to: [1, 0] },
  'The centre of 3×3': { board: [3, 3], to: [1, 1] },
  'The long way next door: (3, 4)': { leaper: [3, 4], to: [1, 0] },
  'Around a wall': {
    to: [7, 0],
    blocked: [3, 4].flatMap((x) =>
      [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((y): [number, number] => [x, y]),
    ),
  },
};

export function editor(session: Session): View {
  const { store } = session;
  const { options } = store;
  if (options.locked) return nothing;
  const edit = (name: Name) => (value: string) => session.edit({ [name]: value });
  const menu = (label: string, name: Name, choices: [string, string][]): View => {
    const value = write(options, name);
    const isListed = choices.some(([key]) => key === value);
    return select(label, value, isListed ? choices : [...choices, [value, 'Other']], edit(name));
  };
  const presets = Object.keys(PRESETS).map((name): [string, string] => [name, name]);
  const preset = (name: string): Options => ({ ...DEFAULTS, ...PRESETS[name] });
  const loaded = Object.keys(PRESETS).find((name) => !differ(preset(name), options, PROBLEM)) ?? '';
  const load = (name: string): void => session.edit(pick(preset(name), PROBLEM));

  const walls = options.blocked.map((square) => typed(store, square).replace(' ', '')).join(' ');

  const registry = engine().algorithms();
  const racing: string[] = options.algorithms;
  const switches = registry.map(({ id, name }) =>
    checkbox(name, racing.includes(id), (isOn) => {
      const ids = registry.map((other) => other.id);
      session.change({
        algorithms: ids.filter((other) => (other === id ? isOn : racing.includes(other))),
      });
    }),
  );

  return html`<div class="panel editor" part="editor">
    <div class="row">
      ${field(store, 'Start', typed(store, options.from), edit('from'))}
      <span class="row">${menu('Board', 'board', BOARDS)}${field(store, 'Size', write(options, 'board'), edit('board'))}</span>
      <span class="row">${menu('Piece', 'leaper', PIECES)}${field(store, 'Legs', write(options, 'leaper'), edit('leaper'))}</span>
      <span class="row wide">${field(store, 'Blocked', walls, edit('blocked'))}<button @click=${() => edit('blocked')('')}>Clear</button></span>
    </div>
    <div class="row">${select('Preset', loaded, [['', 'Your own'], ...presets], (name) => name && load(name))}${switches}</div>
  </div>`;
}
