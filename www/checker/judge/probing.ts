// Finds which of the ways to call a program works, by trying each on a few known cases.

import type { Invocation } from '../call/program.ts';
import { casesOf, type Outcome, trial } from '../engine.ts';
import type { Failure } from '../sandbox/protocol.ts';
import type { Submission } from './submission.ts';
import { Tracer } from './tracer.ts';

/** A probe gets this share of the time limit, since code that is called wrongly often hangs. */
export const IMPATIENCE = 0.25;
const MOST_FUNCTIONS = 6;

export interface Probe {
  invocation: Invocation;
  /** Why the program did not get to the call. */
  failure: Failure | null;
  outcomes: Outcome[];
  /** The share of the cases that were answered as a solution, right or wrong, would answer. */
  score: number;
}

export const tracerOf = (submission: Submission, invocation: Invocation): Tracer =>
  new Tracer(invocation.convention, (...request) => submission.record(invocation, ...request));

async function probe(submission: Submission, invocation: Invocation): Promise<Probe> {
  const { probes } = casesOf(invocation.convention);
  const failure = await submission.load(invocation);
  const calls: Outcome[] = [];
  for (const asked of failure ? [] : probes) {
    if (submission.runner.isAlive)
      calls.push(await submission.attempt(invocation, asked, IMPATIENCE));
  }
  const { convention, outcomes, plausible } = trial(invocation.convention, calls);
  return {
    invocation: { ...invocation, convention },
    failure,
    outcomes,
    score: plausible / probes.length,
  };
}

const isUnderstood = ({ score }: Probe): boolean => score > 0.5;

/** Of one function's probes, the one whose answers, or else whose recorded search, make most sense. */
async function bestOf(submission: Submission, probes: Probe[]): Promise<Probe | undefined> {
  const top = Math.max(...probes.map(({ score }) => score));
  const rivals = probes.filter(({ score, failure }) => !failure && (top <= 0.5 || score === top));
  let [best, merit] = [rivals.find(isUnderstood), -1];
  for (const rival of best && rivals.length === 1 ? [] : rivals) {
    const survey = await tracerOf(submission, rival.invocation).survey();
    const sum = typeof survey === 'string' ? -1 : rival.score + Number(survey.staysOnBoard);
    if (sum > merit) [best, merit] = [rival, sum];
  }
  return best ?? rivals.find(({ invocation }) => invocation.isCertain);
}

/** Gives the way that works, if one does, and all that were tried. */
export async function findInvocation(
  submission: Submission,
  all: Invocation[],
): Promise<{ found?: Invocation; tried: Probe[] }> {
  const tried: Probe[] = [];
  for (const callee of [...new Set(all.map((one) => one.callee))].slice(0, MOST_FUNCTIONS)) {
    const probes: Probe[] = [];
    for (const one of all.filter((one) => one.callee === callee)) {
      // Once a line has been understood, only its origin is in doubt.
      if (probes.some(isUnderstood)) break;
      const isRepeat = ({ invocation: { line, site }, failure }: Probe): boolean =>
        failure ? site === one.site && failure.type !== 'threw' : line === one.line;
      if (probes.some(isRepeat)) continue;
      // With one way to give a target, there is nothing to find out.
      const isSettled = one.isCertain && one.convention.task === 'infinite';
      const failure = isSettled ? await submission.load(one) : null;
      if (isSettled && !failure) return { found: one, tried };
      if (failure) probes.push({ invocation: one, failure, outcomes: [], score: 0 });
      for (const origin of failure ? [] : one.origins) {
        const last = await probe(submission, { ...one, convention: { ...one.convention, origin } });
        const isRight =
          last.score === 1 && last.outcomes.every(({ verdict }) => verdict === 'right');
        if (isRight) return { found: last.invocation, tried };
        probes.push(last);
        if (last.failure) break;
      }
    }
    tried.push(...probes);
    const best = await bestOf(submission, probes);
    if (best) return { found: best.invocation, tried };
  }
  // Code that hangs before it makes a jump shows nothing else, however it is called.
  const hung = tried.find(({ outcomes }) => outcomes[0]?.verdict === 'slow');
  return {
    found: hung?.invocation.callee === all[0]?.callee ? hung?.invocation : undefined,
    tried,
  };
}
