// What the page says of a check, and of the case that is being watched.

import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { message } from '../../base/messages.ts';
import type { Check } from '../check.ts';
import { caseName, casesOf } from '../engine.ts';
import { leadOf } from '../judge/judgement.ts';
import { isRunnable } from '../language.ts';
import type { Threw } from '../sandbox/protocol.ts';
import type { Workbench } from '../workbench.ts';
import { callLine } from './call-line.ts';
import { copyButton, line, link } from './parts.ts';
import { comparison, describe, faultOf, findings, flawIn, headline } from './report.ts';
import { prose, text } from './words.ts';

function fault(threw: Threw | null, { editor }: Workbench): unknown {
  if (!threw?.text) return nothing;
  const { line: number, cause } = threw;
  const place = number
    ? link(message('code-line', { line: `${number}` }), () => editor.goTo(number))
    : nothing;
  if (cause === 'import') {
    return html`<p class="cause">${place}${prose(message('code-missing-module', { name: threw.text }))}</p>`;
  }
  const advice = { recursion: 'code-too-deep', input: 'code-reads-input' };
  return html`<p class="fault" translate="no">${place}<samp>${threw.text}</samp></p>
    ${cause === 'recursion' || cause === 'input' ? line(advice[cause]) : nothing}`;
}

function progress({ download, judgement }: Check): unknown {
  const { convention, outcomes } = judgement;
  const lead = leadOf(judgement);
  const doing =
    download === null ? 'code-judging' : download < 1 ? 'code-fetching' : 'code-starting';
  const stages = convention && casesOf(convention);
  const share =
    download ?? (stages ? outcomes.length / (stages.near.length + stages.ladder.length) : 1);
  return html`${line(doing)}
    <progress aria-label=${text(doing)} value=${share < 1 ? share : nothing}></progress>
    ${lead && convention ? line(describe(lead, convention)) : nothing}`;
}

/** How the code was called, to be corrected. It stands apart from the verdict, which is read aloud. */
export function judgedAs(workbench: Workbench): unknown {
  const { check } = workbench;
  if (check?.phase !== 'judged') return nothing;
  const { invocation, convention = invocation?.convention, unjudged } = check.judgement;
  const isOutput = !check.submission && !isRunnable(workbench.draft.language);
  const isCalled = invocation || (unjudged && unjudged.key !== 'code-namespace');
  return html`<div class="as">
    ${isCalled ? callLine(workbench, invocation?.line, convention) : nothing}
    ${isOutput ? link('code-driver-again', () => workbench.clear()) : nothing}
  </div>`;
}

/** Something to hand in, as an exercise has. It holds no code. */
function result({ judgement: { convention, outcomes, invocation } }: Check): unknown {
  const sentence = text(
    message('code-result', {
      task: message(`code-task-name-${convention?.task}`),
      count: outcomes.length,
    }),
  );
  const whole = [sentence, invocation?.line].join('\n').trim();
  return keyed(
    outcomes,
    html`${copyButton('copy-result', '#result', 'link')}
    <textarea id="result" hidden readonly aria-label=${text('copy-by-hand')} .value=${whole}></textarea>`,
  );
}

export function verdict(workbench: Workbench): unknown {
  const { check, draft } = workbench;
  if (!check) return [line('code-invitation'), line('code-privacy', 'quiet')];
  const { phase, obstacle, judgement, cause } = check;
  if (obstacle) return [line(obstacle, 'obstacle'), link('code-retry', () => workbench.run())];
  if (phase === 'stopped') return line('code-stopped');
  if (phase === 'judging') return progress(check);
  const { kind, title } = headline(judgement);
  return html`${keyed(text(title), html`<h2 class="is-${kind}">${text(title)}</h2>`)}
    <div class="sentences">${findings(check).map((sentence) => line(sentence))}${kind === 'right' ? result(check) : nothing}</div>
    ${fault(faultOf(judgement, leadOf(judgement)), workbench)}
    ${cause ? line(cause, 'cause') : nothing}
    ${check.code === draft.open.code ? nothing : line('code-outdated', 'quiet')}`;
}

export function watching(workbench: Workbench, player: HTMLElement | null): unknown {
  const { check } = workbench;
  if (!check?.watched || !check.convention) return nothing;
  const { watched, shown, judgement, cause, submission, convention } = check;
  const { trace } = watched;
  const violation = typeof trace === 'object' && trace.violation;
  const title = text(
    message('code-watch', {
      target: caseName(convention, watched.asked),
      from: convention.task === 'infinite' ? 'origin' : 'given',
    }),
  );
  const news =
    shown && (shown !== leadOf(judgement) || check.phase === 'stopped') ? shown : undefined;
  const isTold = violation && cause && text(cause) === text(violation.message);
  const sentences = [
    ...(news ? [describe(news, convention), flawIn(news, convention)] : []),
    ...(violation
      ? [message('code-violation', { step: violation.step }), !isTold && violation.message]
      : []),
    ...(typeof trace === 'string'
      ? [message(trace === 'blank' && !submission ? 'code-trace-no-visits' : `code-trace-${trace}`)]
      : []),
    ...(typeof trace === 'object' && !violation ? comparison(watched, trace, convention) : []),
  ].filter((sentence) => !!sentence);
  return html`<section id="watch" aria-label=${title}>
    ${keyed(title, html`<h2>${title}</h2>`)}
    <div class="sentences" aria-live="polite">
      ${sentences.map((sentence) => line(sentence))} ${news ? fault(faultOf(judgement, news), workbench) : nothing}
    </div>
    <div class="player" ?hidden=${typeof trace === 'string' && trace !== 'tracing'} ?inert=${trace === 'tracing'}>
      ${player ?? nothing}
    </div>
  </section>`;
}
