// The page.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import type { Square } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { languageSwitch, localLink } from '../language.ts';
import { board, key } from './board.ts';
import type { Check } from './check.ts';
import type { Draft } from './draft.ts';
import { exampleName, MISTAKES, SOLUTIONS, STARTER } from './examples.ts';
import { leadOf, verdictOf } from './judge.ts';
import { OUTPUT_CAP, type Runnable, type Threw } from './protocol.ts';
import { comparison, describe, faultOf, findings, headline } from './report.ts';
import { LADDER, NEAR, named } from './targets.ts';
import { prose, text } from './words.ts';

export interface Page {
  draft: Draft;
  check: Check | null;
  /** The element that plays her search. */
  player: HTMLElement | null;
  onCheck(): void;
  onPick(target: Square): void;
}

/** A browser's translation replaces text nodes, so a changed sentence gets a new element. */
const line = (sentence: Message | string, kind = ''): unknown =>
  keyed(text(sentence), html`<p class=${kind || nothing}>${prose(sentence)}</p>`);

const chosenIn = (event: Event): string | null => (event.target as HTMLSelectElement).value || null;

function toolbar({ draft, check, onCheck }: Page): TemplateResult {
  const option = (value: string, name: Message | string, present: string | null): TemplateResult =>
    html`<option value=${value} .selected=${live(value === (present ?? ''))}>${text(name)}</option>`;
  const example = (id: string): TemplateResult => option(id, exampleName(id), draft.example);
  const language = message(`code-language-${draft.recognised}`);
  const stop = (): void => {
    check?.stop();
    document.getElementById('check')?.focus();
  };
  return html`<div class="toolbar">
    <button id="check" title=${text('code-check-keys')} @click=${onCheck}>${text('code-check')}</button>
    <button ?hidden=${!check?.isBusy} @click=${stop}>${text('code-stop')}</button>
    <span class="menus">
      <select aria-label=${text('code-examples')} @change=${(event: Event) => draft.open(chosenIn(event))}>
        ${draft.own || !draft.example ? option('', 'code-example-own', draft.example) : nothing}
        ${example(STARTER)}
        <optgroup label=${text('code-solutions')}>${SOLUTIONS.map(example)}</optgroup>
        <optgroup label=${text('code-mistakes')}>${MISTAKES.map(example)}</optgroup>
      </select>
      <select aria-label=${text('code-language')}
        @change=${(event: Event) => draft.choose(chosenIn(event) as Runnable | null)}>
        ${option('', message('code-recognised', { language }), draft.chosen)}
        ${['python', 'javascript', 'typescript'].map((id) => option(id, `code-language-${id}`, draft.chosen))}
      </select>
    </span>
  </div>`;
}

function fault(threw: Threw | null, { editor }: Draft): unknown {
  if (!threw?.text) return nothing;
  const { line: number, cause } = threw;
  const link = (at: number): TemplateResult =>
    html`<button class="link" @click=${() => editor.goTo(at)}>${text(message('code-line', { line: `${at}` }))}</button> `;
  if (cause === 'import') {
    const missing = prose(message('code-missing-module', { name: threw.text }));
    return html`<p class="cause">${number ? link(number) : nothing}${missing}</p>`;
  }
  const advice = { recursion: 'code-too-deep', input: 'code-reads-input' };
  return html`<p class="fault" translate="no">${number ? link(number) : nothing}<samp>${threw.text}</samp></p>
    ${cause === 'recursion' || cause === 'input' ? line(advice[cause]) : nothing}`;
}

function verdict({ check, draft }: Page): unknown {
  if (!check) return [line('code-invitation'), line('code-privacy', 'quiet')];
  const { phase, obstacle, download, judgement, cause } = check;
  if (obstacle) return line(obstacle, 'obstacle');
  if (phase === 'stopped') return line('code-stopped');
  const lead = leadOf(judgement);
  if (phase === 'judging') {
    const doing =
      download === null ? 'code-judging' : download < 1 ? 'code-fetching' : 'code-starting';
    const share = download ?? judgement.outcomes.length / (NEAR.length + LADDER.length);
    return html`${line(doing)}
      <progress aria-label=${text(doing)} value=${download === 1 ? nothing : share}></progress>
      ${lead ? line(describe(lead)) : nothing}`;
  }
  const title = text(headline(judgement));
  return html`${keyed(title, html`<h2 class="is-${verdictOf(judgement)}">${title}</h2>`)}
    ${findings(judgement, check.language as Runnable).map((sentence) => line(sentence))}
    ${fault(faultOf(judgement, lead), draft)}
    ${cause ? line(cause, 'cause') : nothing}
    ${check.code === draft.editor.code ? nothing : line('code-outdated', 'quiet')}`;
}

function output(check: Check | null): unknown {
  if (!check?.output) return nothing;
  return html`<details class="output" open>
    <summary>${text('code-output')}</summary>
    <pre tabindex="0" translate="no">${check.output.slice(0, OUTPUT_CAP)}</pre>
    ${check.isOutputCut ? line(message('code-output-cut', { count: OUTPUT_CAP }), 'quiet') : nothing}
  </details>`;
}

function watching({ check, draft, player }: Page): unknown {
  if (!check?.watched) return nothing;
  const { watched, shown, judgement } = check;
  const { trace } = watched;
  const title = text(message('code-watch', { target: named(watched.target) }));
  const isNews = shown && shown !== leadOf(judgement);
  const sentences =
    typeof trace === 'string' ? [message(`code-trace-${trace}`)] : comparison(watched, trace);
  return html`<section id="watch" aria-label=${title}>
    ${keyed(title, html`<h2>${title}</h2>`)}
    <div aria-live="polite">
      ${isNews ? line(describe(shown)) : nothing} ${sentences.map((sentence) => line(sentence))}
      ${isNews ? fault(faultOf(judgement, shown), draft) : nothing}
    </div>
    <div class="player" ?hidden=${trace === 'blank' || trace === 'stopped'} ?inert=${trace === 'tracing'}>
      ${player ?? nothing}
    </div>
  </section>`;
}

export function page(state: Page): TemplateResult {
  const { draft, check, onPick } = state;
  const hasResults = !!check?.judgement.outcomes.length;
  return html`<header>
      <h1>${text('code-heading')}</h1>
      <nav aria-label=${text('code-more')}>
        <a href=${localLink('index.html')}>${text('code-to-searches')}</a>
        <a href=${localLink('lesson.html')}>${text('code-to-lesson')}</a>
        ${languageSwitch()}
      </nav>
      <p>${text('code-task')}</p>
    </header>
    <main>
      <div class="writing">${draft.editor.dom}${toolbar(state)}${output(check)}</div>
      <div class="reading">
        <div class="judged">
          <div id="verdict" role="status">${verdict(state)}</div>
          ${board(check, onPick)}
          <div class="legend" ?hidden=${!hasResults}>
            ${key()}${check?.canWatch ? line('code-pick', 'quiet') : nothing}
          </div>
        </div>
        ${watching(state)}
      </div>
    </main>`;
}
