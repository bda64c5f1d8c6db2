// The search API, which needs no DOM.

import type { Run as RustRun } from '#bindings';
import type { FormulaResult, FormulaRun, Run, SearchOptions, Snapshot } from '../api.d.ts';
import { type Message, message, say } from '../base/messages.ts';
import { begin, drive } from './instance.ts';
import { finish, type Job, pace } from './jobs.ts';
import { read } from './options.ts';
import { countPaths } from './paths.ts';
import { Refusal, refusing } from './refusal.ts';
import { published, resultOf } from './result.ts';
import type { ProblemOptions } from './types.ts';

export function search(given: SearchOptions & { algorithm: 'formula' }): Promise<FormulaRun>;
export function search(given: SearchOptions): Promise<Run>;
export async function search(given: SearchOptions): Promise<FormulaRun> {
  // Read once, since the caller may change them while the search runs.
  const options = read(given as never) as ProblemOptions;
  return pace(solve(options, given.algorithm));
}

function* solve(options: ProblemOptions, algorithm: unknown): Job<FormulaRun> {
  const trace = yield* drive<RustRun>(() =>
    begin(
      options,
      (problem) => problem.check(algorithm),
      (problem) => problem.solve(algorithm),
    ),
  );
  return wrap(trace, published(yield* resultOf(trace, 1)), options);
}

/** `trace` is the only way to its instance, so once it is freed a large one can be collected. */
function wrap(
  trace: RustRun | undefined,
  result: FormulaResult,
  options: ProblemOptions,
): FormulaRun {
  let count: string | undefined;
  const live = (): RustRun => {
    if (!trace) throw new Refusal(null, message('error-freed'));
    return trace;
  };
  const run = Object.assign(result, {
    snapshot(step: number): Snapshot {
      const snapshot = refusing(() => live().snapshot(step)) as Snapshot & { narration: Message };
      return { ...snapshot, narration: say(snapshot.narration) };
    },
    free(): void {
      trace?.free();
      trace = undefined;
    },
  });
  // It is not enumerable, since spreading or printing a run must not set off the count.
  return Object.defineProperty(run as FormulaRun, 'shortestPaths', {
    configurable: true,
    get(): string {
      if (count === undefined) {
        const [paths, layer] = finish(countPaths(options, live().moves() ?? null));
        layer.free();
        count = paths.toString();
      }
      return count;
    },
  });
}
