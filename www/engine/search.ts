// The search API, which needs no DOM.

import type { Run as RustRun } from '#bindings';
import type { FormulaRun, Run, SearchOptions, Snapshot } from '../api.d.ts';
import { type Message, message, say } from '../base/messages.ts';
import { begin, drive } from './instance.ts';
import { finish, pace } from './jobs.ts';
import { read } from './options.ts';
import { countPaths } from './paths.ts';
import { Refusal, refusing } from './refusal.ts';
import { resultOf } from './run.ts';
import type { ProblemOptions } from './types.ts';

export function search(given: SearchOptions & { algorithm: 'formula' }): Promise<FormulaRun>;
export function search(given: SearchOptions): Promise<Run>;
export async function search(given: SearchOptions): Promise<FormulaRun> {
  // Read once, since the caller may change them while the search runs.
  const options = read(given as never) as ProblemOptions;
  const { algorithm } = given;
  const solving = drive<RustRun>(() =>
    begin(
      options,
      (problem) => problem.check(algorithm),
      (problem) => problem.solve(algorithm),
    ),
  );
  return wrap(await pace(solving), options);
}

/** `trace` is the only way to its instance, so once it is freed a large one can be collected. */
function wrap(trace: RustRun | undefined, options: ProblemOptions): FormulaRun {
  let count: string | undefined;
  const live = (): RustRun => {
    if (!trace) throw new Refusal(null, message('error-freed'));
    return trace;
  };
  const run: FormulaRun = {
    ...resultOf(live()),
    get shortestPaths(): string {
      if (count === undefined) {
        const [paths, layer] = finish(countPaths(options, live().moves() ?? null));
        layer.free();
        count = paths.toString();
      }
      return count;
    },
    snapshot(step) {
      const snapshot = refusing(() => live().snapshot(step)) as Snapshot & { narration: Message };
      return { ...snapshot, narration: say(snapshot.narration) };
    },
    free(): void {
      trace?.free();
      trace = undefined;
    },
  };
  // Spreading or printing a run must not set off the count.
  return Object.defineProperty(run, 'shortestPaths', { enumerable: false });
}
