// The page.

import { html, nothing, type TemplateResult } from 'lit-html';
import { message } from '../../base/messages.ts';
import type { Check } from '../check.ts';
import { type Case, plainly } from '../engine.ts';
import { OUTPUT_CAP } from '../sandbox/protocol.ts';
import type { Workbench } from '../workbench.ts';
import { driver } from './driver.ts';
import { board, key } from './map.ts';
import { line } from './parts.ts';
import { routes } from './routes.ts';
import { toolbar, unsaved } from './toolbar.ts';
import { judgedAs, verdict, watching } from './verdict.ts';
import { text } from './words.ts';

export interface Page {
  workbench: Workbench;
  /** The element that plays the learner's search. */
  player: HTMLElement | null;
  onPick(asked: Case): void;
}

/** An article has no room for it to stand open. */
function output(check: Check | null, isOpen: boolean): unknown {
  if (!check?.output) return nothing;
  return html`<details class="output" ?open=${isOpen}>
    <summary>${text('code-output')}</summary>
    <pre tabindex="0" translate="no">${check.output.slice(0, OUTPUT_CAP)}</pre>
    ${check.output.length > OUTPUT_CAP ? line(message('code-output-cut', { count: OUTPUT_CAP }), 'quiet') : nothing}
  </details>`;
}

function results({ workbench, player, onPick }: Page): TemplateResult {
  const { check, draft } = workbench;
  const convention = check?.convention ?? plainly(draft.task ?? 'infinite');
  const outcomes = check?.judgement.outcomes ?? [];
  const shown = check?.phase === 'judging' ? undefined : check?.shown;
  return html`<div class="report">
    <div id="verdict" role="status" tabindex=${check ? 0 : nothing}>${verdict(workbench)}</div>
    ${judgedAs(workbench)} ${watching(workbench, player)} ${shown ? routes(shown) : nothing}
    <div class="map" ?hidden=${check?.phase === 'judged' && !check.convention}>
      ${board(convention, check, onPick)}
    </div>
    <div class="legend" ?hidden=${!outcomes.length}>
      ${key(outcomes)}${check?.canWatch ? line('code-pick', 'quiet') : nothing}
    </div>
  </div>`;
}

export function page(state: Page): TemplateResult {
  const { workbench } = state;
  const { draft, editor, check, notices, settings, needsDriver } = workbench;
  return html`<main>
    <hgroup class=${settings.embed ? 'unseen' : nothing}>
      <h1>${text('code-heading')}</h1>
      ${line(`code-task-${draft.task ?? 'auto'}`)}
    </hgroup>
    <div class="panes">
      <div class="writing">
        <div class="editor">${editor.dom}${line('code-indent', 'hint')}</div>
        ${toolbar(workbench)}${unsaved(workbench)}${output(check, !settings.embed)}
      </div>
      <div id="reading" class=${check || needsDriver ? 'is-full' : nothing}>
        <div role="alert">${notices.map((notice) => line(notice, 'obstacle'))}</div>
        ${needsDriver ? driver(workbench) : results(state)}
      </div>
    </div>
  </main>`;
}
