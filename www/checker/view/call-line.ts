// The line that calls the learner's code, which the learner can edit.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { message } from '../../base/messages.ts';
import { hasOrigin } from '../call/line.ts';
import type { Convention } from '../engine.ts';
import type { Workbench } from '../workbench.ts';
import { chosenIn, line, option } from './parts.ts';
import { text } from './words.ts';

/** `origins` has both numbers where a driver is going to try both. */
export function callLine(
  workbench: Workbench,
  call = '',
  convention?: Convention,
  origins = [convention?.origin],
): TemplateResult {
  const written = workbench.draft.choice.line ?? call;
  // An empty line leaves the call to be found again.
  const edit = (event: Event): void =>
    workbench.callAs({ line: chosenIn(event).trim() || undefined });
  const count = (event: Event): void => workbench.callAs({ origin: Number(chosenIn(event)) });
  const origin = html`<select aria-label=${text('code-origin')} @change=${count}>
    ${origins.length > 1 ? option('', 'code-origin-either', true) : nothing}
    ${[0, 1].map((origin) => option(`${origin}`, message('code-origin-from', { origin }), `${origins}` === `${origin}`))}
  </select>`;
  return html`<div class="call">
    <label><span>${text('code-call')}</span>${keyed(
      written,
      html`<input .value=${written} aria-describedby="call-help" placeholder="knightMoves([sx, sy], [x, y])"
        translate="no" spellcheck="false" autocapitalize="off" autocomplete="off" @change=${edit}>`,
    )}</label>
    ${convention && hasOrigin(convention) ? origin : nothing}
    <div id="call-help">${line('code-call-help', 'quiet')}</div>
  </div>`;
}
