// Puts results into words.

import { type Message, message } from '../../base/messages.ts';
import type { Check, Watched } from '../check.ts';
import { headOf } from '../judge/fit.ts';
import { BUDGET, having, type Judgement, leadOf, verdictOf } from '../judge/judge.ts';
import { type Fit, LOADING } from '../judge/subject.ts';
import type { Threw } from '../sandbox/protocol.ts';
import type { Outcome } from '../tasks/outcome.ts';
import type { Form } from '../tasks/tasks.ts';
import { caseName, named, type Way } from '../tasks/ways.ts';
import type { Trace } from '../trace/trace.ts';

/** So many characters of an answer are quoted. */
const QUOTED = 40;

/** What was thrown, if that is the news. */
export function faultOf(judgement: Judgement, outcome?: Outcome): Threw | null {
  const reply = judgement.failure ?? (judgement.misfit?.guess?.outcome ?? outcome)?.reply;
  return reply?.type === 'threw' ? reply : null;
}

/** Such as "knightMoves(start, end) on 8×8, counting from 0". */
export function formName({ task, way, entry }: Form & Partial<Fit>): Message {
  const isSquare = way.order.includes('size');
  const size = way.order[0] === 'from' ? 'last' : 'first';
  return message('code-form', {
    head: entry ? headOf(entry) : message('code-form-output'),
    board: message(`code-on-${task.id}`, { size: isSquare ? size : 'sides' }),
    form: way.order.includes('from') ? way.form : 'none',
    origin: way.origin,
  });
}

/** What her code gave, to end a sentence. */
export function answerIn({ reply, answer }: Pick<Outcome, 'reply' | 'answer'>): Message {
  if (reply.type !== 'returned' || !answer) return message('code-gave-nothing');
  const { moves, route, isPrinted } = answer;
  if (route?.length === moves + 1) return message('code-gave-route', { moves });
  if (route || isPrinted)
    return message('code-gave-count', { moves: moves === Infinity ? -1 : moves });
  if (!reply.text) return message('code-gave-nothing');
  const { text } = reply;
  return message('code-gave-value', {
    answer: text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text,
  });
}

export function describe(outcome: Outcome, way: Way): Message {
  const { asked, truth, verdict, reply, seconds } = outcome;
  const target = caseName(way, asked);
  if (reply.type === 'threw') return message('code-at-error', { target });
  if (reply.type === 'stopped') {
    const args = { target, seconds: Math.round(seconds * 10) / 10 };
    return message(reply.limit === 'memory' ? 'code-at-memory' : 'code-at-slow', args);
  }
  const fact =
    truth.moves === Infinity
      ? message('code-has-no-route', { target })
      : message('code-takes', { target, moves: truth.moves });
  if (verdict !== 'wrong') return message('code-at-right', { fact });
  if (outcome.answer?.moves === truth.moves) return message('code-at-bad-route', { fact });
  return message('code-at-wrong', { fact, gave: answerIn(outcome) });
}

/** The first thing that is wrong with her route. */
export function flawIn({ answer, flaw }: Outcome, way: Way): Message | null {
  const square = flaw && answer?.route?.[flaw.move];
  if (!square) return null;
  const before = named(way, answer.route?.[flaw.move - 1] ?? square);
  return message(`code-flaw-${flaw.kind}`, { move: flaw.move, square: named(way, square), before });
}

function unjudged({ judgement: { failure, misfit }, subject }: Check): Message {
  const language = subject?.program.language ?? '';
  if (misfit?.other) return message('code-other-task', { form: formName(misfit.other) });
  if (!failure) return message('code-no-task');
  if (failure.type === 'stopped') {
    const seconds = Math.round((subject?.limit ?? 0) * LOADING);
    return message('code-load-slow', { limit: failure.limit, seconds });
  }
  if (failure.cause === 'no-function') return message('code-no-function', { language });
  return message(failure.cause === 'syntax' ? 'code-syntax' : 'code-load-error');
}

function allRight(outcomes: Outcome[], way: Way): Message[] {
  const slowest = outcomes.reduce((a, b) => (b.seconds > a.seconds ? b : a));
  const milliseconds = Math.ceil(slowest.seconds * 1000);
  const time = message('code-slowest', { target: caseName(way, slowest.asked), milliseconds });
  return [message('code-all-right', { count: outcomes.length }), ...(milliseconds ? [time] : [])];
}

/** The sentences under the verdict, the smallest counterexample first. */
export function findings(check: Check): Message[] {
  const { fit, outcomes, isOverBudget, missing, misfit } = check.judgement;
  const guess = misfit?.guess;
  if (guess) {
    const tried = message('code-tried-as', { form: formName(guess.fit) });
    return [unjudged(check), tried, describe(guess.outcome, guess.fit.way)];
  }
  if (!fit) return [unjudged(check)];
  const lead = leadOf(check.judgement);
  const isTold = lead && (lead.verdict !== 'slow' || lead.reply.type === 'stopped');
  // A driver stops by itself after a case that hangs or crashes.
  const isCut = missing && outcomes.every(({ answer }) => answer);
  return [
    ...(lead || missing || !outcomes.length ? [] : allRight(outcomes, fit.way)),
    isTold && describe(lead, fit.way),
    isTold && flawIn(lead, fit.way),
    isOverBudget && message('code-over-budget', { count: outcomes.length, seconds: BUDGET }),
    isCut && message('code-output-ends', { target: caseName(fit.way, missing) }),
  ].filter((sentence) => !!sentence);
}

/** `kind` is the verdict, or `none` where her code is not at fault. */
export function headline(judgement: Judgement): { kind: string; title: Message } {
  if (judgement.misfit) return { kind: 'none', title: message('code-verdict-misfit') };
  if (judgement.missing && !leadOf(judgement))
    return { kind: 'none', title: message('code-verdict-unfinished') };
  const verdict = verdictOf(judgement);
  const count = having(judgement, verdict).length;
  const unit = judgement.fit?.way.order.includes('from') ? 'cases' : 'targets';
  return {
    kind: verdict,
    title: message(`code-verdict-${verdict}`, {
      count,
      failures: message(`code-count-${unit}`, { count }),
    }),
  };
}

export function comparison({ asked, truth }: Watched, trace: Trace, way: Way): Message[] {
  const { kind, squares, different, ending, image } = trace;
  const [count, ours] = [squares.length, truth.expanded];
  return [
    message(`code-compare-${kind}`, {
      count,
      ours,
      work: message('work-squares', { count: ours }),
    }),
    different < count && message('code-repeats', { different }),
    ending.type === 'stopped' && message('code-cut-short'),
    image && message('code-turned', { target: named(way, asked.to), image: named(way, image) }),
  ].filter((sentence) => !!sentence);
}
