// The results: a button for each target, with a true shortest route drawn over them.

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { clamp, type Square, same } from '../../base/geometry.ts';
import { message } from '../../base/messages.ts';
import type { Check } from './check.ts';
import type { Outcome } from './judge.ts';
import { describe } from './report.ts';
import { isStart, LADDER, NEAR, named, REACH, ROWS } from './targets.ts';
import { text } from './words.ts';

const SIDE = 2 * REACH + 1;
const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** Results differ in more than colour. */
const SIGNS = { right: '✓', wrong: '✗', slow: '…', error: '!' };

function moveFocus(event: KeyboardEvent, [x, y]: Square): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const next = [x + step[0], y + step[1]].map((value) => clamp(value, -REACH, REACH));
  document.querySelector<HTMLElement>(`[data-target="${next}"]`)?.focus();
}

function mark(outcome: Outcome | undefined): unknown {
  if (!outcome) return nothing;
  const { verdict, reply, truth } = outcome;
  if (verdict === 'right') return truth.moves;
  if (verdict !== 'wrong' || reply.type !== 'returned') return SIGNS[verdict];
  return html`<b>${reply.text.length <= 2 ? reply.text : '?'}</b><small>${truth.moves}</small>`;
}

function route(path: Square[]): TemplateResult {
  const points = path.map(([x, y]) => [x, -y]);
  return html`<svg viewBox="${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}" aria-hidden="true">
    <polyline points=${points.join(' ')} />
    ${points
      .slice(0, -1)
      .map(
        ([x, y], index) =>
          svg`<circle cx=${x} cy=${y} r="0.36" /><text x=${x} y=${y}>${index}</text>`,
      )}
  </svg>`;
}

export function board(check: Check | null, onPick: (target: Square) => void): TemplateResult {
  const outcomes = new Map(check?.judgement.outcomes.map((one) => [`${one.target}`, one]));
  const picked = check?.watched ?? check?.shown;
  const near = NEAR.find((target) => same(target, picked?.target));

  function button(target: Square): TemplateResult {
    const outcome = outcomes.get(`${target}`);
    const isRung = LADDER.includes(target);
    const label = text(
      outcome ? describe(outcome) : message('code-untried', { target: named(target) }),
    );
    const rung = html`${named(target).name} ${outcome ? SIGNS[outcome.verdict] : nothing}`;
    const isTabStop = isRung || same(target, near ?? [0, 0]);
    return html`<button
      class=${outcome?.verdict ?? nothing} data-target=${`${target}`} title=${label}
      aria-pressed=${same(target, picked?.target)} aria-disabled=${!check?.canWatch}
      tabindex=${isTabStop && check ? 0 : -1}
      @click=${() => onPick(target)} @keydown=${(event: KeyboardEvent) => isRung || moveFocus(event, target)}
    ><span aria-hidden="true">${isRung ? rung : !outcome && isStart(target) ? '♞' : mark(outcome)}</span
    ><span class="unseen">${label}</span></button>`;
  }

  const ticks = (sign: number): TemplateResult[] =>
    [-REACH, -REACH / 2, 0, REACH / 2, REACH].map((tick) => html`<span>${sign * tick + 0}</span>`);
  return html`<div class="results" translate="no">
    <div class="axis y" aria-hidden="true">${ticks(-1)}</div>
    <div class="board" role="group" aria-label=${text('code-near')}>
      ${ROWS.flat().map(button)}${route((near && picked?.truth.path) || [])}
    </div>
    <div class="axis x" aria-hidden="true">${ticks(1)}</div>
    <div class="ladder" role="group" aria-label=${text('code-far')}>${LADDER.map(button)}</div>
  </div>`;
}

export function key(): TemplateResult {
  const samples = {
    right: 2,
    wrong: html`<b>4</b><small>2</small>`,
    slow: SIGNS.slow,
    error: SIGNS.error,
  };
  return html`<ul class="key">
    ${Object.entries(samples).map(
      ([verdict, sample]) =>
        html`<li><span class=${verdict} aria-hidden="true">${sample}</span>${text(`code-key-${verdict}`)}</li>`,
    )}
    <li><span class="route"></span>${text('code-key-route')}</li>
  </ul>`;
}
