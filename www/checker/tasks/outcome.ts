// Compares one reply with the truth.

import type { Ending } from '../sandbox/protocol.ts';
import { type Answer, answerOf, type Flaw, flawOf } from './answer.ts';
import { type Case, type Truth, truthOf } from './cases.ts';
import type { Way } from './ways.ts';

export type Verdict = 'error' | 'wrong' | 'slow' | 'right';

export interface Outcome {
  asked: Case;
  truth: Truth;
  verdict: Verdict;
  reply: Ending;
  /** There is one if the function returned. */
  answer: Answer | null;
  flaw: Flaw | null;
  seconds: number;
}

export async function outcomeOf(
  asked: Case,
  way: Way,
  reply: Ending,
  seconds = 0,
): Promise<Outcome> {
  const truth = await truthOf(asked);
  const known = { asked, truth, reply, seconds };
  if (reply.type !== 'returned') {
    return {
      ...known,
      verdict: reply.type === 'stopped' ? 'slow' : 'error',
      answer: null,
      flaw: null,
    };
  }
  const answer = answerOf(reply, way, asked);
  const flaw = answer.route && flawOf(answer.route, asked, truth.moves);
  const verdict = !flaw && answer.moves === truth.moves ? 'right' : 'wrong';
  return { ...known, verdict, answer, flaw };
}

/** The first of those with the worst verdict, unless all are right. */
export function worstOf(outcomes: Outcome[]): Outcome | undefined {
  return ['error', 'wrong', 'slow'].flatMap(
    (kind) => outcomes.find(({ verdict }) => verdict === kind) ?? [],
  )[0];
}
