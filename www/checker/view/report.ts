// Puts results into words.

import { type Message, message } from '../../base/messages.ts';
import type { Check, Watched } from '../check.ts';
import { type Convention, caseName, type Outcome, type Replay, squareName } from '../engine.ts';
import { BUDGET } from '../judge/judge.ts';
import { having, type Judgement, leadOf, verdictOf } from '../judge/judgement.ts';
import { LOADING } from '../judge/submission.ts';
import type { Threw } from '../sandbox/protocol.ts';

/** So many characters of an answer are quoted. */
const QUOTED = 40;

/** What was thrown, if that is the news. */
export function faultOf(judgement: Judgement, outcome?: Outcome): Threw | null {
  const ending = judgement.failure ?? (judgement.tried ?? outcome)?.ending;
  return ending?.type === 'threw' ? ending : null;
}

/** What the code gave, to end a sentence. */
export function answerIn({ ending, answer }: Pick<Outcome, 'ending' | 'answer'>): Message {
  if (ending.type !== 'returned' || !answer) return message('code-gave-nothing');
  const { moves, route, isPrinted } = answer;
  if (route?.length === moves + 1) return message('code-gave-route', { moves });
  if (route || isPrinted)
    return message('code-gave-count', { moves: moves === Infinity ? -1 : moves });
  if (!ending.text) return message('code-gave-nothing');
  const { text } = ending;
  return message('code-gave-value', {
    answer: text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text,
  });
}

export function describe(outcome: Outcome, convention: Convention): Message {
  const { asked, reference, verdict, ending, seconds } = outcome;
  const target = caseName(convention, asked);
  if (ending.type === 'threw') return message('code-at-error', { target });
  if (ending.type === 'stopped') {
    const args = { target, seconds: Math.round(seconds * 10) / 10 };
    return message(ending.limit === 'memory' ? 'code-at-memory' : 'code-at-slow', args);
  }
  const fact =
    reference.moves === Infinity
      ? message('code-has-no-route', { target })
      : message('code-takes', { target, moves: reference.moves });
  if (verdict !== 'wrong') return message('code-at-right', { fact });
  if (outcome.answer?.moves === reference.moves) return message('code-at-bad-route', { fact });
  return message('code-at-wrong', { fact, gave: answerIn(outcome) });
}

/** The first thing that is wrong with the learner's route. */
export function flawIn({ answer, flaw }: Outcome, convention: Convention): Message | null {
  const square = flaw && answer?.route?.[flaw.at];
  if (!square) return null;
  const before = squareName(convention, answer.route?.[flaw.at - 1] ?? square);
  return message(`code-flaw-${flaw.kind}`, {
    move: flaw.at,
    square: squareName(convention, square),
    before,
  });
}

function notLoaded({ judgement: { failure }, submission }: Check): Message {
  if (failure?.type !== 'stopped') {
    return message(
      failure?.type === 'threw' && failure.cause === 'syntax' ? 'code-syntax' : 'code-load-error',
    );
  }
  const seconds = Math.round((submission?.limit ?? 0) * LOADING);
  return message('code-load-slow', { limit: failure.limit, seconds });
}

function allRight(outcomes: Outcome[], convention: Convention): Message[] {
  const slowest = outcomes.reduce((a, b) => (b.seconds > a.seconds ? b : a));
  const milliseconds = Math.ceil(slowest.seconds * 1000);
  const time = message('code-slowest', {
    target: caseName(convention, slowest.asked),
    milliseconds,
  });
  return [message('code-all-right', { count: outcomes.length }), ...(milliseconds ? [time] : [])];
}

/** The sentences under the verdict, the smallest counterexample first. */
export function findings(check: Check): Message[] {
  const { convention, invocation, outcomes, isOverBudget, missing, unjudged, tried } =
    check.judgement;
  if (unjudged)
    return tried && invocation
      ? [unjudged, message('code-tried'), describe(tried, invocation.convention)]
      : [unjudged];
  if (!convention) return [notLoaded(check)];
  const lead = leadOf(check.judgement);
  const isTold = lead && (lead.verdict !== 'slow' || lead.ending.type === 'stopped');
  // A driver stops by itself after a case that hangs or crashes.
  const isCut = missing && outcomes.every(({ answer }) => answer);
  return [
    ...(lead || missing || !outcomes.length ? [] : allRight(outcomes, convention)),
    isTold && describe(lead, convention),
    isTold && flawIn(lead, convention),
    isTold &&
      lead.answer?.isPrinted &&
      (convention.printing?.hasCount || convention.printing?.hasRoute) &&
      lead.ending.type === 'returned' &&
      !lead.ending.isNothing &&
      message('code-printed'),
    isOverBudget && message('code-over-budget', { count: outcomes.length, seconds: BUDGET }),
    isCut && message('code-output-ends', { target: caseName(convention, missing) }),
  ].filter((sentence) => !!sentence);
}

/** `kind` is the verdict, or `none` where the code is not at fault. */
export function headline(judgement: Judgement): { kind: string; title: Message } {
  const cause = faultOf(judgement, leadOf(judgement))?.cause;
  // What is missing here may well be there on the learner's own machine.
  if (judgement.unjudged || cause === 'import' || cause === 'input')
    return { kind: 'none', title: message('code-verdict-unjudged') };
  if (judgement.missing && !leadOf(judgement))
    return { kind: 'none', title: message('code-verdict-unfinished') };
  const verdict = verdictOf(judgement);
  const count = having(judgement, verdict).length;
  const unit = judgement.convention?.task === 'infinite' ? 'targets' : 'cases';
  return {
    kind: verdict,
    title: message(`code-verdict-${verdict}`, {
      count,
      failures: message(`code-count-${unit}`, { count }),
    }),
  };
}

export function comparison(
  { asked, reference }: Watched,
  trace: Replay,
  convention: Convention,
): Message[] {
  const {
    kind,
    squares,
    different,
    outcome: { ending },
    image,
  } = trace;
  const [count, ours] = [squares.length, reference.expanded];
  return [
    message(`code-compare-${kind}`, {
      count,
      ours,
      work: message('work-squares', { count: ours }),
    }),
    different < count && message('code-repeats', { different }),
    ending.type === 'stopped' && message('code-cut-short'),
    image &&
      message('code-turned', {
        target: squareName(convention, asked.to),
        image: squareName(convention, image),
      }),
  ].filter((sentence) => !!sentence);
}
