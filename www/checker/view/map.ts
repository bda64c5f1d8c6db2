// The results: a button for each target of one start, with a true shortest route drawn over them.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { styleMap } from 'lit-html/directives/style-map.js';
import { contains, type Square, same } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { shifted } from '../call/line.ts';
import type { Check } from '../check.ts';
import {
  type Case,
  type CaseMap,
  type Convention,
  caseName,
  casesOf,
  idOf,
  type Outcome,
  squareName,
} from '../engine.ts';
import { leadOf } from '../judge/judgement.ts';
import { describe } from './report.ts';
import { line, sidesOf, stop, viewBoxOf } from './routes.ts';
import { text } from './words.ts';

const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** Results differ in more than colour. */
const SIGNS = { right: '✓', wrong: '✗', slow: '…', error: '!' };
/** So many failures that are on no map get a button beside the ladder's. */
const STRAYS = 4;

function moveFocus(event: KeyboardEvent, [x, y]: Square): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  document
    .querySelector<HTMLElement>(`.board [data-target="${[x + step[0], y + step[1]]}"]`)
    ?.focus();
}

const figure = (moves: number): string =>
  moves === Infinity ? '–' : `${moves}`.length <= 2 ? `${moves}` : '?';

function mark({ verdict, answer, reference }: Outcome): unknown {
  if (verdict === 'right') return figure(reference.moves);
  // A route can be wrong and yet have the right length.
  if (!answer || verdict !== 'wrong' || answer.moves === reference.moves) return SIGNS[verdict];
  return html`<b>${figure(answer.moves)}</b><small>${figure(reference.moves)}</small>`;
}

const sizeOf = (board: Case['board']): string => board?.join('×') ?? '';

/** The targets as a board shows them, from the top left. */
function rowsOf({ board, from, min, max }: CaseMap): Case[] {
  const cases: Case[] = [];
  for (let y = max[1]; y >= min[1]; y--) {
    for (let x = min[0]; x <= max[0]; x++) cases.push({ board, from, to: [x, y] });
  }
  return cases;
}

const holds = ({ board, from, ...targets }: CaseMap, asked: Case): boolean =>
  idOf({ board, from, to: asked.to }) === idOf(asked) && contains(targets, asked.to);

/** Every row or column of a small map is labelled, and every third of a large one. */
function ticks(convention: Convention, { min, max }: CaseMap, axis: 0 | 1): TemplateResult[] {
  const count = max[axis] - min[axis] + 1;
  return Array.from({ length: count }, (_, index) => {
    const at = min[axis] + index;
    const label =
      convention.notation === 'name'
        ? squareName(convention, [at, at]).name[axis]
        : shifted(convention, [at, at])[axis];
    return html`<span>${count <= 8 || index % 3 === 0 ? label : nothing}</span>`;
  });
}

function rungName(convention: Convention, asked: Case, isLadder: boolean): Message | string {
  if (convention.task === 'infinite') return squareName(convention, asked.to).name;
  return isLadder
    ? sizeOf(asked.board)
    : `${squareName(convention, asked.from).name}→${squareName(convention, asked.to).name}`;
}

export function board(
  convention: Convention,
  check: Check | null,
  onPick: (asked: Case) => void,
): unknown {
  const all = check?.judgement.outcomes ?? [];
  const outcomes = new Map(all.map((outcome) => [idOf(outcome.asked), outcome]));
  const picked = check?.watched ?? check?.shown;
  const { maps, ladder, near: mapped } = casesOf(convention);
  const map = maps.find((one) => picked && holds(one, picked.asked)) ?? maps[0];
  if (!map) return nothing;
  const near = picked && holds(map, picked.asked) ? picked : undefined;
  const isStray = ({ asked, verdict }: Outcome): boolean =>
    verdict !== 'right' &&
    !ladder.some((rung) => idOf(rung) === idOf(asked)) &&
    !maps.some((one) => holds(one, asked));
  const strays = all
    .filter(isStray)
    .slice(0, STRAYS)
    .map(({ asked }) => asked);

  function button(asked: Case, rung?: string): TemplateResult {
    const outcome = outcomes.get(idOf(asked));
    const label = text(
      outcome
        ? describe(outcome, convention)
        : message('code-untried', { target: caseName(convention, asked) }),
    );
    const isTabStop = rung || same(asked.to, near?.asked.to ?? asked.from);
    const face = rung
      ? `${rung} ${outcome ? SIGNS[outcome.verdict] : ''}`
      : outcome
        ? mark(outcome)
        : same(asked.from, asked.to)
          ? '♞'
          : nothing;
    const shade = (asked.to[0] + asked.to[1]) % 2 ? 'light' : 'dark';
    return html`<button
      class=${outcome?.verdict ?? (rung ? nothing : shade)} data-target=${`${asked.to}`} title=${label}
      aria-pressed=${!!picked && idOf(asked) === idOf(picked.asked)} aria-disabled=${!check?.canWatch}
      tabindex=${isTabStop && check ? 0 : -1}
      @click=${() => onPick(asked)} @keydown=${(event: KeyboardEvent) => rung || moveFocus(event, asked.to)}
    ><span aria-hidden="true">${face}</span><span class="unseen">${label}</span></button>`;
  }

  const worstOn = (one: CaseMap): Outcome | undefined =>
    leadOf({ outcomes: all.filter(({ asked }) => holds(one, asked)) });
  const option = (one: CaseMap): TemplateResult => {
    const isTried = all.some(({ asked }) => holds(one, asked));
    const name = text(
      message('code-map-from', { size: sizeOf(one.board), from: squareName(convention, one.from) }),
    );
    return html`<option .selected=${live(one === map)}>${name} ${isTried ? SIGNS[worstOn(one)?.verdict ?? 'right'] : ''}</option>`;
  };
  const choose = ({ target }: Event): void => {
    const chosen = maps[(target as HTMLSelectElement).selectedIndex] ?? map;
    onPick(worstOn(chosen)?.asked ?? (mapped.findLast((asked) => holds(chosen, asked)) as Case));
  };
  const [columns, rows] = sidesOf(map);
  const path = near?.reference.path ?? [];
  const rungs = [...ladder, ...strays].map((asked) =>
    button(asked, `${rungName(convention, asked, ladder.includes(asked))}`),
  );
  return html`<div class="results" translate="no" style=${styleMap({ '--columns': columns, '--rows': rows })}>
    <select aria-label=${text('code-maps')} ?hidden=${maps.length < 2 || !check?.canWatch} @change=${choose}>${maps.map(option)}</select>
    <div class="axis y" aria-hidden="true">${ticks(convention, map, 1)}</div>
    <div class="board" role="group" aria-label=${text('code-near')}>
      ${rowsOf(map).map((asked) => button(asked))}
      <svg class="route" viewBox=${viewBoxOf(map)} aria-hidden="true">
        ${line(path)}${path.slice(0, -1).map((square, move) => stop(square, move))}
      </svg>
    </div>
    <div class="axis x" aria-hidden="true">${ticks(convention, map, 0)}</div>
    <div class="ladder" role="group" aria-label=${text('code-far')} ?hidden=${!rungs.length}>${rungs}</div>
  </div>`;
}

/** Explains only the marks that these results have. */
export function key(outcomes: Outcome[]): TemplateResult {
  const samples = {
    right: 2,
    wrong: html`<b>4</b><small>2</small>`,
    slow: SIGNS.slow,
    error: SIGNS.error,
  };
  const found = Object.entries(samples).filter(([kind]) =>
    outcomes.some(({ verdict }) => verdict === kind),
  );
  return html`<ul class="key">
    ${found.map(
      ([verdict, sample]) =>
        html`<li><span class=${verdict} aria-hidden="true">${sample}</span>${text(`code-key-${verdict}`)}</li>`,
    )}
    <li><span class="path"></span>${text('code-key-route')}</li>
  </ul>`;
}
