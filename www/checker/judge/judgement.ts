// What is known of a program, whether it ran here or under a driver.

import type { Square } from '../../base/geometry.ts';
import type { Message } from '../../base/messages.ts';
import type { Invocation } from '../call/program.ts';
import type { Case, Convention, Outcome, Results, Task, Verdict } from '../engine.ts';
import type { Failure } from '../sandbox/protocol.ts';

/** Grows while the code is judged. */
export interface Judgement {
  /** There is one once cases are being judged. */
  convention?: Convention;
  /** How the code was called or, if it was not judged, the likeliest way. */
  invocation?: Invocation;
  /** In the task's order, which has the simplest first. */
  outcomes: Outcome[];
  /** Why the code is not judged. */
  unjudged?: Message;
  /** What came of the likeliest call, if the code is not judged. */
  tried?: Outcome;
  /** Why the code could not be loaded. */
  failure?: Failure;
  /** The first case that a driver's output lacks. */
  missing?: Case | null;
  /** The maps together ran out of time, though no one case did. */
  isOverBudget?: boolean;
  /** A case that failed, but came out right when nothing was called before it. */
  rightAlone?: Case | null;
}

/** The detail of `knight-verdict`. */
export interface Summary {
  task: Task | null;
  verdict: Verdict;
  wrong: Square[];
  slow: Square[];
}

export function having({ outcomes }: Judgement, verdict: Verdict): Outcome[] {
  return outcomes.filter((outcome) => outcome.verdict === verdict);
}

/** The first of the outcomes with the worst verdict, unless all are right. */
export function leadOf(judgement: Judgement): Outcome | undefined {
  return (['error', 'wrong', 'slow'] as const).flatMap((verdict) => having(judgement, verdict))[0];
}

export function resultsOf({
  convention,
  outcomes,
  isOverBudget = false,
  rightAlone = null,
}: Judgement): Results | null {
  return convention ? { convention, outcomes, isOverBudget, rightAlone } : null;
}

export function verdictOf(judgement: Judgement): Verdict {
  if (judgement.failure?.type === 'stopped') return 'slow';
  if (judgement.failure || judgement.unjudged) return 'error';
  return leadOf(judgement)?.verdict ?? (judgement.missing ? 'error' : 'right');
}

export function summaryOf(judgement: Judgement, assigned?: Task): Summary {
  const targets = (verdict: Verdict): Square[] => {
    const all = having(judgement, verdict).map(({ asked: { to } }): [string, Square] => [
      `${to}`,
      [...to],
    ]);
    return [...new Map(all).values()];
  };
  const task = judgement.convention?.task ?? assigned ?? null;
  return { task, verdict: verdictOf(judgement), wrong: targets('wrong'), slow: targets('slow') };
}
