// Routes as lines over a board, and the figure that sets the learner's beside a shortest one.

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { type Area, boardArea, boundsOf, type Square } from '../../base/geometry.ts';
import { message } from '../../base/messages.ts';
import type { Flaw, Outcome } from '../engine.ts';
import { text } from './words.ts';

/** Larger boards are cropped to the routes. */
const WHOLE = 12;

export const sidesOf = ({ min, max }: Area): Square => [max[0] - min[0] + 1, max[1] - min[1] + 1];

/** One unit to a square, with y upward. */
export function viewBoxOf({ min, max }: Area): string {
  return `${min[0] - 0.5} ${-max[1] - 0.5} ${max[0] - min[0] + 1} ${max[1] - min[1] + 1}`;
}

export const line = (route: Square[], kind = ''): TemplateResult =>
  svg`<polyline class=${kind || nothing} points=${route.map(([x, y]) => `${x},${-y}`).join(' ')} />`;

export const stop = ([x, y]: Square, label: number | string, kind = ''): TemplateResult =>
  svg`<g class=${kind || nothing}><circle cx=${x} cy=${-y} r="0.42" /><text x=${x} y=${-y}>${label}</text></g>`;

/** What comes after a flaw is only traced. */
function drawn(route: Square[], flaw: Flaw | null): unknown {
  const sound = route.slice(0, flaw?.at);
  const bad = flaw && route[flaw.at];
  const marked = bad && [
    line(route.slice(flaw.at), 'rest'),
    line([...sound.slice(-1), bad], 'flaw'),
  ];
  return [
    marked,
    line(sound),
    sound.map((square, move) => stop(square, move)),
    bad && stop(bad, '✗', 'flaw'),
  ];
}

export function routes({ asked, reference, answer, flaw }: Outcome): unknown {
  if (!answer?.route) return nothing;
  const isWhole = !!asked.board && Math.max(...asked.board) <= WHOLE;
  const around = ([x, y]: Square): Square[] => [
    [x - 1, y - 1],
    [x + 1, y + 1],
  ];
  const ends =
    asked.board && isWhole
      ? Object.values(boardArea(asked.board))
      : [asked.from, asked.to].flatMap(around);
  const view = boundsOf([
    ...ends,
    ...reference.path,
    ...answer.route.slice(0, flaw ? flaw.at + 1 : undefined),
  ]);
  const board = asked.board ? boardArea(asked.board) : view;
  const [width, height] = sidesOf(board);
  const figure = (key: string, route: Square[], mark: Flaw | null): TemplateResult => html`<figure>
    <svg class="route" viewBox=${viewBoxOf(view)} aria-hidden="true">
      <pattern id=${key} x="-0.5" y="-0.5" width="2" height="2" patternUnits="userSpaceOnUse">
        <rect width="2" height="2" /><path d="M0 0h1v2h1V1H0z" />
      </pattern>
      <rect x=${board.min[0] - 0.5} y=${-board.max[1] - 0.5} width=${width} height=${height} fill="url(#${key})" />
      ${drawn(route, mark)}
    </svg>
    <figcaption>${text(message(key, { moves: route.length - 1 }))}</figcaption>
  </figure>`;
  return html`<div class="routes" translate="no">
    ${figure('code-route-yours', answer.route, flaw)}
    ${reference.path.length ? figure('code-route-shortest', reference.path, null) : nothing}
  </div>`;
}
