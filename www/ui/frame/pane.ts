// One search: its board, its work, its sentence and whichever details are open.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { type Message, message } from '../../base/messages.ts';
import type { Frame, Lane, Run } from '../../engine/index.ts';
import { openQuestion } from '../../model/exercise.ts';
import { detailsOf, isNarrated, lanesOf, type State } from '../../model/state.ts';
import { atOf } from '../../model/timeline.ts';
import { board } from '../board/board.ts';
import { details } from '../panels/details.ts';
import { inspector } from '../panels/inspector.ts';
import type { Template, View } from '../view.ts';
import { verdictIn } from './brief.ts';
import { routeLine } from './route.ts';

/** What a pane may tell of its run. An open question must not be answered by the pane around it. */
export function frameOf(state: State, { run }: Lane): Frame | undefined {
  const isSilent = state.options.mode === 'solve' || openQuestion(state.exercise);
  return run && !isSilent ? run.frame(atOf(state, run)) : undefined;
}

export function isOver({ state }: View, lane: Lane): boolean {
  return !!frameOf(state, lane)?.finished;
}

export function nameOfPane({ options }: State, lane: Lane): Message {
  return options.mode === 'solve' ? message('your-route') : lane.name;
}

/** The work so far, on a scale that all the searches share. */
export function shareOfWork(state: State, lane: Lane): number {
  const most = Math.max(
    1,
    ...(state.race?.lanes ?? []).map(({ run }) => run?.result.expanded ?? 0),
  );
  return (frameOf(state, lane)?.counts.expanded ?? 0) / most;
}

export function pane(view: View, lane: Lane): Template {
  const { state, words } = view;
  const { hide } = state.options;
  const name = words.say(nameOfPane(state, lane));
  const open = detailsOf(state, lane);

  return html`<div class="pane ${open.length ? 'detailed' : ''} ${open.indexOf('code') > 0 ? 'coded' : ''}" part="pane" role="group" aria-label=${name} data-algorithm=${lane.id}>
    <div class="main">
      ${heading(view, lane, name)}
      ${hide.includes('board') ? nothing : board(view, lane, name)}
      ${hide.includes('counts') || state.exercise || !view.layout.columns ? nothing : counts(view, lane)}
      ${inspector(view, lane) ?? narration(view, lane)}
      ${routeLine(view, lane, isOver(view, lane))}
    </div>
    ${lane.run && open.length ? details(view, lane, lane.run, open) : nothing}
  </div>`;
}

/** Only an answer that is known to be right is green. */
export function answerClass({ reason, isLonger, details }: Run): string {
  if (reason) return 'none';
  if (isLonger) return 'longer';
  return details.length ? '' : 'unchecked';
}

function heading(view: View, lane: Lane, name: string): Template {
  const { session, state, words } = view;
  const { options, exercise } = state;
  const { id, run } = lane;
  if (options.hide.includes('title')) return nothing;
  const isLit = options.spotlight === id;
  const canExplain = options.controls === true && !exercise && (run?.details.length || isLit);
  const explain = html`<button class="link last" data-focus="explain-${id}" aria-label=${isLit ? nothing : words.say('explain-name', { name })}
    @click=${() => (isLit ? session.viewing.closeDetails() : session.viewing.explain(lane))}>${words.say(isLit ? 'close-details' : 'explain')}</button>`;
  const remark =
    run && isOver(view, lane)
      ? html`<b class="answer ${answerClass(run)}" part="answer">${words.say(run.answer)}</b>`
      : html`<span class="idea">${options.mode === 'solve' ? nothing : words.say(lane.idea)}</span>`;
  const link = canExplain ? words.say(isLit ? 'close-details' : 'explain') : '';
  return html`<div class="headings">
    <div class="heading"><p><b class="title" part="title">${name}</b> ${remark}</p>${canExplain ? explain : nothing}</div>
    ${guard([state.race, words, options, !exercise], () => (exercise ? nothing : ghosts(view, link)))}
  </div>`;
}

/**
 * Every heading that any pane will have, unseen and on top of each other. The tallest sets the
 * height, so a heading may wrap, and yet the boards stay in line and still when an answer comes.
 */
function ghosts({ state, words }: View, link: string): Template[] {
  return lanesOf(state).flatMap(({ name, idea, run }) =>
    Object.entries({ idea, answer: run?.answer ?? idea }).map(
      ([kind, remark]) =>
        html`<div class="heading ghost"><p><b data-as="title" data-text=${words.say(name)}></b> <span data-as=${kind} data-text=${words.say(remark)}></span></p><span data-as="link" data-text=${link}></span></div>`,
    ),
  );
}

export function workBar(view: View, lane: Lane): Template {
  const share = shareOfWork(view.state, lane);
  return html`<span class="bar ${isOver(view, lane) ? 'over' : ''}"><i .style=${`--share:${share}`}></i></span>`;
}

function counts(view: View, lane: Lane): Template {
  const { state, words } = view;
  const [{ run }, frame] = [lane, frameOf(state, lane)];
  if (!run || !frame) return html`<p class="counts"></p>`;
  const work = (count: number): string => words.say(`work-${run.unit}`, { count });
  // Every pane leaves room for the longest count, so that the bars are of one length.
  const widest = (state.race?.lanes ?? []).map(({ run }) =>
    run ? words.say(`work-${run.unit}`, { count: run.result.expanded }) : '',
  );
  return html`<p class="counts" part="counts">${workBar(view, lane)}<span data-widest=${widest.join('\n')}>${work(frame.counts.expanded)}</span></p>`;
}

function narration(view: View, lane: Lane): Template {
  const { state, words, layout } = view;
  const [{ run }, frame] = [lane, frameOf(state, lane)];
  // Once a search has found no route, why there is none matters more than its last step.
  const reason = frame?.finished && run?.reason;
  const isTold = isNarrated(state);
  if (state.exercise || !(isTold || run?.reason)) return nothing;
  if (!run || !frame) return html`<p class="narration"></p>`;

  const verdict = layout.columns ? undefined : verdictIn(state);
  const text = reason || verdict || (isTold && frame.narration);
  return html`<p class="narration ${reason ? 'reason' : verdict ? 'verdict' : ''}" part="narration">${text ? words.prose(text) : nothing}</p>`;
}
