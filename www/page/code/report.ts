// Puts results into words.

import { type Message, message } from '../../base/messages.ts';
import type { Watched } from './check.ts';
import {
  BUDGET,
  having,
  type Judgement,
  LOADING,
  leadOf,
  type Outcome,
  verdictOf,
} from './judge.ts';
import { type Runnable, type Threw, TIME_LIMIT } from './protocol.ts';
import { named } from './targets.ts';
import type { Trace } from './trace.ts';

/** What was thrown, if that is the news. */
export function faultOf(judgement: Judgement, outcome?: Outcome): Threw | null {
  const reply = judgement.failure ?? outcome?.reply;
  return reply?.type === 'threw' ? reply : null;
}

export function describe({ target, truth, verdict, reply, seconds }: Outcome): Message {
  const args = {
    target: named(target),
    moves: truth.moves,
    seconds: Math.round(seconds * 10) / 10,
  };
  if (reply.type === 'threw') return message('code-at-error', args);
  if (reply.type === 'stopped') {
    return message(reply.limit === 'memory' ? 'code-at-memory' : 'code-at-slow', args);
  }
  return verdict === 'wrong'
    ? message('code-at-wrong', { ...args, answer: reply.text })
    : message('code-at-right', args);
}

/** The sentences under the verdict, the smallest counterexample first. */
export function findings(judgement: Judgement, language: Runnable): Message[] {
  const { failure, outcomes, name = '', isOverBudget } = judgement;
  const limit = TIME_LIMIT[language];
  if (failure?.type === 'stopped') {
    return [message('code-load-slow', { limit: failure.limit, seconds: limit * LOADING })];
  }
  if (failure?.cause === 'no-function') return [message('code-no-function', { language })];
  if (failure) return [message(failure.cause === 'syntax' ? 'code-syntax' : 'code-load-error')];

  const lead = leadOf(judgement);
  const found: Message[] = [];
  if (!lead) {
    const slowest = outcomes.reduce((a, b) => (b.seconds > a.seconds ? b : a));
    const milliseconds = Math.ceil(slowest.seconds * 1000);
    found.push(
      message('code-all-right', {
        count: outcomes.length,
        target: named(slowest.target),
        milliseconds,
      }),
    );
  } else if (lead.verdict !== 'slow' || lead.reply.type === 'stopped') found.push(describe(lead));
  if (isOverBudget) {
    found.push(message('code-over-budget', { count: outcomes.length, seconds: BUDGET }));
  }
  if (name !== 'minKnightMoves') found.push(message('code-called', { name }));
  return found;
}

export function headline(judgement: Judgement): Message {
  const verdict = verdictOf(judgement);
  return message(`code-verdict-${verdict}`, { count: having(judgement, verdict).length });
}

export function comparison({ target, truth }: Watched, trace: Trace): Message[] {
  const { kind, squares, different, reply, image } = trace;
  const [count, ours] = [squares.length, truth.expanded];
  return [
    message(`code-compare-${kind}`, {
      count,
      ours,
      work: message('work-squares', { count: ours }),
    }),
    different < count && message('code-repeats', { different }),
    reply.type === 'stopped' && message('code-cut-short'),
    image && message('code-turned', { target: named(target), image: named(image) }),
  ].filter((sentence) => !!sentence);
}
