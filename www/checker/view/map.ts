// The results: a button for each target of one start, with a true shortest route drawn over them.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { styleMap } from 'lit-html/directives/style-map.js';
import { contains, type Square, same } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import type { Check } from '../check.ts';
import { type Case, idOf, isStart, minus, plus } from '../tasks/cases.ts';
import { type Outcome, worstOf } from '../tasks/outcome.ts';
import { type CaseMap, casesOf, type Form, rowsOf } from '../tasks/tasks.ts';
import { canAsk, caseName, counted, named, sizeOf, type Way } from '../tasks/ways.ts';
import { describe } from './report.ts';
import { line, stop, viewBoxOf } from './routes.ts';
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

function moveFocus(event: KeyboardEvent, target: Square): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  document.querySelector<HTMLElement>(`.board [data-target="${plus(target, step)}"]`)?.focus();
}

const figure = (moves: number): string =>
  moves === Infinity ? '–' : `${moves}`.length <= 2 ? `${moves}` : '?';

function mark({ verdict, answer, truth }: Outcome): unknown {
  if (verdict === 'right') return figure(truth.moves);
  // A route can be wrong and yet have the right length.
  if (!answer || verdict !== 'wrong' || answer.moves === truth.moves) return SIGNS[verdict];
  return html`<b>${figure(answer.moves)}</b><small>${figure(truth.moves)}</small>`;
}

const holds = ({ board, from, targets }: CaseMap, asked: Case): boolean =>
  idOf({ board, from, to: asked.to }) === idOf(asked) && contains(targets, asked.to);

/** Every row or column of a small map is labelled, and every third of a large one. */
function ticks(way: Way, { targets: { min, max } }: CaseMap, axis: 0 | 1): TemplateResult[] {
  const count = max[axis] - min[axis] + 1;
  return Array.from({ length: count }, (_, index) => {
    const at = min[axis] + index;
    const label =
      way.form === 'name' ? named(way, [at, at]).name[axis] : counted(way, [at, at])[axis];
    return html`<span>${count <= 8 || index % 3 === 0 ? label : nothing}</span>`;
  });
}

function rungName(way: Way, asked: Case, isLadder: boolean): Message | string {
  if (!way.order.includes('from')) return named(way, asked.to).name;
  return isLadder
    ? sizeOf(asked.board)
    : `${named(way, asked.from).name}→${named(way, asked.to).name}`;
}

export function board(
  { task, way }: Form,
  check: Check | null,
  onPick: (asked: Case) => void,
): unknown {
  const all = check?.judgement.outcomes ?? [];
  const outcomes = new Map(all.map((outcome) => [idOf(outcome.asked), outcome]));
  const picked = check?.watched ?? check?.shown;
  const maps = task.maps.filter((map) => canAsk(way, map));
  const map = maps.find((one) => picked && holds(one, picked.asked)) ?? maps[0];
  if (!map) return nothing;
  const near = picked && holds(map, picked.asked) ? picked : undefined;
  const ladder = task.ladder.filter((asked) => canAsk(way, asked));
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
      outcome ? describe(outcome, way) : message('code-untried', { target: caseName(way, asked) }),
    );
    const isTabStop = rung || same(asked.to, near?.asked.to ?? asked.from);
    const face = rung
      ? `${rung} ${outcome ? SIGNS[outcome.verdict] : ''}`
      : outcome
        ? mark(outcome)
        : isStart(asked)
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
    worstOf(all.filter(({ asked }) => holds(one, asked)));
  const option = (one: CaseMap): TemplateResult => {
    const isTried = all.some(({ asked }) => holds(one, asked));
    const name = text(
      message('code-map-from', { size: sizeOf(one.board), from: named(way, one.from) }),
    );
    return html`<option .selected=${live(one === map)}>${name} ${isTried ? SIGNS[worstOn(one)?.verdict ?? 'right'] : ''}</option>`;
  };
  const choose = ({ target }: Event): void => {
    const chosen = maps[(target as HTMLSelectElement).selectedIndex] ?? map;
    onPick(worstOn(chosen)?.asked ?? (casesOf(chosen).at(-1) as Case));
  };
  const [columns, rows] = plus(minus(map.targets.max, map.targets.min), [1, 1]);
  const path = near?.truth.path ?? [];
  const rungs = [...ladder, ...strays].map((asked) =>
    button(asked, `${rungName(way, asked, ladder.includes(asked))}`),
  );
  return html`<div class="results" translate="no" style=${styleMap({ '--columns': columns, '--rows': rows })}>
    <select aria-label=${text('code-maps')} ?hidden=${maps.length < 2 || !check?.canWatch} @change=${choose}>${maps.map(option)}</select>
    <div class="axis y" aria-hidden="true">${ticks(way, map, 1)}</div>
    <div class="board" role="group" aria-label=${text('code-near')}>
      ${rowsOf(map).map((asked) => button(asked))}
      <svg class="route" viewBox=${viewBoxOf(map.targets)} aria-hidden="true">
        ${line(path)}${path.slice(0, -1).map((square, move) => stop(square, move))}
      </svg>
    </div>
    <div class="axis x" aria-hidden="true">${ticks(way, map, 0)}</div>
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
