// What the page says of a check, and of the case that is being watched.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { message } from '../../base/messages.ts';
import type { Check } from '../check.ts';
import type { Desk } from '../desk.ts';
import { fitsOf } from '../judge/fit.ts';
import { leadOf, stagesOf } from '../judge/judge.ts';
import type { Threw } from '../sandbox/protocol.ts';
import { caseName } from '../tasks/ways.ts';
import { callingMenu, line } from './parts.ts';
import { comparison, describe, faultOf, findings, flawIn, formName, headline } from './report.ts';
import { prose, text } from './words.ts';

const link = (label: string, action: () => void): TemplateResult =>
  html`<button class="link" @click=${action}>${label}</button> `;

function fault(threw: Threw | null, { editor }: Desk): unknown {
  if (!threw?.text) return nothing;
  const { line: number, cause } = threw;
  const place = number
    ? link(text(message('code-line', { line: `${number}` })), () => editor.goTo(number))
    : nothing;
  if (cause === 'import') {
    return html`<p class="cause">${place}${prose(message('code-missing-module', { name: threw.text }))}</p>`;
  }
  const advice = { recursion: 'code-too-deep', input: 'code-reads-input' };
  return html`<p class="fault" translate="no">${place}<samp>${threw.text}</samp></p>
    ${cause === 'recursion' || cause === 'input' ? line(advice[cause]) : nothing}`;
}

function progress({ download, judgement }: Check): unknown {
  const { fit, outcomes } = judgement;
  const lead = leadOf(judgement);
  const doing =
    download === null ? 'code-judging' : download < 1 ? 'code-fetching' : 'code-starting';
  const stages = fit && stagesOf(fit);
  const share =
    download ?? (stages ? outcomes.length / (stages.near.length + stages.ladder.length) : 1);
  return html`${line(doing)}
    <progress aria-label=${text(doing)} value=${share < 1 ? share : nothing}></progress>
    ${lead && fit ? line(describe(lead, fit.way)) : nothing}`;
}

/** What her code was taken to be, and how to overrule that. */
function judgedAs(desk: Desk, { judgement: { fit, misfit }, subject }: Check): unknown {
  if (!fit && !misfit) return nothing;
  const fits = subject?.entries.flatMap((entry) => fitsOf(entry, desk.tasks)) ?? [];
  return html`<div class="as quiet">
    ${fit ? line(message('code-judged-as', { form: formName(fit) })) : nothing}
    ${subject ? callingMenu(fits, fit, (chosen) => desk.callAs(chosen)) : link(text('code-driver-again'), () => desk.clear())}
    ${subject?.hasFailingDemos ? line('code-demos-left-out') : nothing}
  </div>`;
}

export function verdict(desk: Desk): unknown {
  const { check, draft } = desk;
  if (!check) return [line('code-invitation'), line('code-privacy', 'quiet')];
  const { phase, obstacle, judgement, cause } = check;
  if (obstacle) return [line(obstacle, 'obstacle'), link(text('code-retry'), () => desk.run())];
  if (phase === 'stopped') return line('code-stopped');
  if (phase === 'judging') return progress(check);
  const { kind, title } = headline(judgement);
  return html`${keyed(text(title), html`<h2 class="is-${kind}">${text(title)}</h2>`)}
    <div class="sentences">${findings(check).map((sentence) => line(sentence))}</div>
    ${fault(faultOf(judgement, leadOf(judgement)), desk)}
    ${cause ? line(cause, 'cause') : nothing}
    ${judgedAs(desk, check)}
    ${check.code === draft.open.code ? nothing : line('code-outdated', 'quiet')}`;
}

export function watching(desk: Desk, player: HTMLElement | null): unknown {
  const { check } = desk;
  if (!check?.watched || !check.form) return nothing;
  const { watched, shown, judgement, cause, subject } = check;
  const [{ trace, breach }, { way }] = [watched, check.form];
  const title = text(
    message('code-watch', {
      target: caseName(way, watched.asked),
      from: way.order.includes('from') ? 'given' : 'origin',
    }),
  );
  const news =
    shown && (shown !== leadOf(judgement) || check.phase === 'stopped') ? shown : undefined;
  const isTold = breach && cause && text(cause) === text(breach.message);
  const sentences = [
    ...(news ? [describe(news, way), flawIn(news, way)] : []),
    ...(breach ? [message('code-breach', { step: breach.step }), !isTold && breach.message] : []),
    ...(typeof trace === 'string'
      ? [message(trace === 'blank' && !subject ? 'code-trace-no-visits' : `code-trace-${trace}`)]
      : []),
    ...(typeof trace === 'object' && !breach ? comparison(watched, trace, way) : []),
  ].filter((sentence) => !!sentence);
  return html`<section id="watch" aria-label=${title}>
    ${keyed(title, html`<h2>${title}</h2>`)}
    <div class="sentences" aria-live="polite">
      ${sentences.map((sentence) => line(sentence))} ${news ? fault(faultOf(judgement, news), desk) : nothing}
    </div>
    <div class="player" ?hidden=${typeof trace === 'string' && trace !== 'tracing'} ?inert=${trace === 'tracing'}>
      ${player ?? nothing}
    </div>
  </section>`;
}
