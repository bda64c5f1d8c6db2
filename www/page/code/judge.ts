// Calls a learner's untouched code on every target, and compares with the engine.

import type { Square } from '../../base/geometry.ts';
import {
  type Program,
  type Reply,
  type Returned,
  type Runner,
  type Stopped,
  type Threw,
  TIME_LIMIT,
} from './protocol.ts';
import { isNegative, isStart, LADDER, NEAR, nearestFirst, type Truth, truthOf } from './targets.ts';

export type Verdict = 'error' | 'wrong' | 'slow' | 'right';

export interface Outcome {
  target: Square;
  truth: Truth;
  verdict: Verdict;
  reply: Returned | Threw | Stopped;
  seconds: number;
}

/** Grows while the code is judged. */
export interface Judgement {
  /** The function that was found. */
  name?: string;
  /** Why the code could not be loaded. */
  failure?: Threw | Stopped;
  outcomes: Outcome[];
  /** The near targets together ran out of time, though no one of them did. */
  isOverBudget?: boolean;
  /** The smallest counterexample came out right when nothing was called before it. */
  isRightAlone?: boolean;
}

/** Seconds for all the near targets together. */
export const BUDGET = 6;
/** Code outside the function may run several tests of its own. */
export const LOADING = 1.5;
/** More seconds for the top two rungs. Hopeless code never gets there; a slow phone does. */
const GRACE = 2;
/** Once one target has hung, the rest get this share of the limit. */
const IMPATIENCE = 0.25;

function verdictOn(reply: Reply, truth: Truth): Verdict {
  if (reply.type === 'returned') return reply.value === truth.moves ? 'right' : 'wrong';
  return reply.type === 'stopped' ? 'slow' : 'error';
}

/** Code often hangs on one of these kinds of target alone. */
const kindOf = (target: Square): string =>
  isStart(target) ? 'start' : isNegative(target) ? 'negative' : 'plain';

export async function judge(
  runner: Runner,
  program: Program,
  onProgress: (judgement: Judgement) => void = () => {},
): Promise<Judgement> {
  const judgement: Judgement = { outcomes: [] };
  const limit = TIME_LIMIT[program.language];

  async function load(): Promise<boolean> {
    const reply = await runner.ask({ type: 'load', program, recording: null }, limit * LOADING);
    if (reply.type === 'loaded') judgement.name = reply.name;
    else if (!judgement.name && reply.type !== 'returned') judgement.failure = reply;
    return reply.type === 'loaded';
  }

  async function attempt(target: Square, allowed: number): Promise<Outcome> {
    const truth = await truthOf(target);
    const { seconds, ...rest } = await runner.ask({ type: 'call', target }, allowed);
    const reply = rest as Outcome['reply'];
    return { target, truth, verdict: verdictOn(reply, truth), reply, seconds };
  }

  if (!(await load())) return judgement;
  const lost = new Set<string>();
  let spent = 0;
  for (const target of [...NEAR, ...LADDER]) {
    const isRung = LADDER.includes(target);
    if (lost.has('plain') || (isRung && lost.size) || judgement.isOverBudget) break;
    if (lost.has(kindOf(target))) continue;
    if (!runner.isAlive && !(await load())) break;
    const grace = LADDER.slice(-2).includes(target) ? GRACE : 0;
    const outcome = await attempt(target, lost.size ? limit * IMPATIENCE : limit + grace);
    judgement.outcomes.push(outcome);
    if (!runner.isAlive) lost.add(kindOf(target));
    else if (!isRung) spent += outcome.seconds;
    if (spent > BUDGET) {
      judgement.isOverBudget = true;
      if (outcome.verdict === 'right') outcome.verdict = 'slow';
    }
    onProgress(judgement);
  }

  const lead = leadOf(judgement);
  if (lead && lead.verdict !== 'slow' && (await load())) {
    judgement.isRightAlone = (await attempt(lead.target, limit * IMPATIENCE)).verdict === 'right';
  }
  return judgement;
}

export function having({ outcomes }: Judgement, verdict: Verdict): Outcome[] {
  return outcomes
    .filter((outcome) => outcome.verdict === verdict)
    .sort((a, b) => nearestFirst(a.target, b.target));
}

/** The nearest target with the worst result. There is none if all are right. */
export function leadOf(judgement: Judgement): Outcome | undefined {
  return (['error', 'wrong', 'slow'] as const).flatMap((kind) => having(judgement, kind))[0];
}

export function verdictOf(judgement: Judgement): Verdict {
  if (judgement.failure) return judgement.failure.type === 'stopped' ? 'slow' : 'error';
  return leadOf(judgement)?.verdict ?? 'right';
}

/** The detail of `knight-verdict`. */
export interface Summary {
  verdict: Verdict;
  wrong: Square[];
  slow: Square[];
}

export function summaryOf(judgement: Judgement): Summary {
  const targets = (verdict: Verdict): Square[] =>
    having(judgement, verdict).map(({ target }) => [...target]);
  return { verdict: verdictOf(judgement), wrong: targets('wrong'), slow: targets('slow') };
}
