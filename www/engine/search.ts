// The search API, which needs no DOM.

import type { Run as RustRun } from '#bindings';
import type { FormulaResult, FormulaRun, Run, SearchOptions, Snapshot } from '../api.d.ts';
import { type Message, message, say } from '../base/messages.ts';
import { countPaths } from './analyses.ts';
import { finish, type Job, runInSlices } from './jobs.ts';
import { readPacked } from './options.ts';
import { Refusal } from './refusal.ts';
import { published, resultOf } from './result.ts';
import type { ProblemOptions } from './types.ts';
import { runAlone, type Workspace } from './workspace.ts';

export function search(
  given: SearchOptions & { algorithm: 'formula' | 'stack' },
): Promise<FormulaRun>;
export function search(given: SearchOptions): Promise<Run>;
export async function search(given: SearchOptions): Promise<FormulaRun> {
  // Read once, since the caller may change them while the search runs.
  const options = readPacked(given as never) as ProblemOptions;
  return runInSlices(solve(options, given.algorithm));
}

function* solve(options: ProblemOptions, algorithm: unknown): Job<FormulaRun> {
  const [run, workspace] = yield* runAlone<RustRun>(
    options,
    (problem) => problem.check(algorithm),
    (problem) => problem.solve(algorithm),
  );
  const trace = workspace.own(run);
  return wrap({ trace, workspace }, published(yield* resultOf(trace, 1)), options);
}

/** `held` is the only way to the instance, so once it is dropped a large one can be collected. */
function wrap(
  held: { trace: RustRun; workspace: Workspace } | undefined,
  result: FormulaResult,
  options: ProblemOptions,
): FormulaRun {
  let count: string | undefined;
  const live = (): RustRun => {
    if (!held) throw new Refusal(null, message('error-freed'));
    return held.trace;
  };
  const run = Object.assign(result, {
    snapshot(step: number): Snapshot {
      const snapshot = live().snapshot(step) as Snapshot & { narration: Message };
      return { ...snapshot, narration: say(snapshot.narration) };
    },
    free(): void {
      held?.workspace.free();
      held = undefined;
    },
  });
  // It is not enumerable, since spreading or printing a run must not set off the count.
  return Object.defineProperty(run as FormulaRun, 'shortestPaths', {
    configurable: true,
    get(): string {
      if (count === undefined) {
        const paths = finish(countPaths(options, live().fewest() ?? null));
        paths.workspace.free();
        count = paths.count.toString();
      }
      return count;
    },
  });
}
