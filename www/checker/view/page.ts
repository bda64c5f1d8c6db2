// The page.

import { html, nothing, type TemplateResult } from 'lit-html';
import { message } from '../../base/messages.ts';
import { languageSwitch, localLink } from '../../page/language.ts';
import type { Check } from '../check.ts';
import type { Desk } from '../desk.ts';
import { OUTPUT_CAP } from '../sandbox/protocol.ts';
import type { Case } from '../tasks/cases.ts';
import { FIRST_TASK } from '../tasks/tasks.ts';
import type { Way } from '../tasks/ways.ts';
import { handout } from './handout.ts';
import { board, key } from './map.ts';
import { line } from './parts.ts';
import { routes } from './routes.ts';
import { toolbar } from './toolbar.ts';
import { verdict, watching } from './verdict.ts';
import { text } from './words.ts';

export interface Page {
  desk: Desk;
  /** The element that plays her search. */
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

function results({ desk, player, onPick }: Page): TemplateResult {
  const { check, draft } = desk;
  const task = draft.task ?? FIRST_TASK;
  const form = check?.form ?? { task, way: task.ways[0] as Way };
  const outcomes = check?.judgement.outcomes ?? [];
  const shown = check?.phase === 'judging' ? undefined : check?.shown;
  return html`<div class="report">
    <div id="verdict" role="status" tabindex=${check ? 0 : nothing}>${verdict(desk)}</div>
    ${watching(desk, player)} ${shown ? routes(shown) : nothing}
    <div class="map" ?hidden=${check?.phase === 'judged' && !check.form}>
      ${board(form, check, onPick)}
      <div class="legend" ?hidden=${!outcomes.length}>
        ${key(outcomes)}${check?.canWatch ? line('code-pick', 'quiet') : nothing}
      </div>
    </div>
  </div>`;
}

function masthead(): TemplateResult {
  const speak = (tag: string): void => {
    const parameters = new URLSearchParams(location.search);
    parameters.set('lang', tag);
    location.search = `${parameters}`;
  };
  return html`<h1>${text('code-heading')}</h1>
    <nav aria-label=${text('code-more')}>
      <a href=${localLink('index.html')}>${text('code-to-searches')}</a>
      <a href=${localLink('lesson.html')}>${text('code-to-lesson')}</a>
      ${languageSwitch(speak)}
    </nav>`;
}

export function page(state: Page): TemplateResult {
  const { desk } = state;
  const { draft, editor, check, notices, settings, needsDriver } = desk;
  return html`<header>
      ${settings.embed ? html`<h1 class="unseen">${text('code-heading')}</h1>` : masthead()}
      ${line(`code-task-${draft.task?.id ?? 'auto'}`, settings.embed ? 'unseen' : '')}
    </header>
    <main>
      <div class="writing">
        <div class="editor">${editor.dom}${line('code-indent', 'hint')}</div>
        ${toolbar(desk)}${output(check, !settings.embed)}
      </div>
      <div id="reading" class=${check || needsDriver ? 'is-full' : nothing}>
        <div role="alert">${notices.map((notice) => line(notice, 'obstacle'))}</div>
        ${needsDriver ? handout(desk) : results(state)}
      </div>
    </main>`;
}
