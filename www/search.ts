// The search API, which needs no DOM.

import type { Run as Trace } from '#bindings';
import type { Result, Run, SearchOptions } from './api.d.ts';
import { engine, toSquares } from './engine.ts';

export function resultOf(trace: Trace): Result {
  const { moves = null, steps, expanded, stored } = trace;
  return { moves, path: toSquares(trace.path()), steps, expanded, stored };
}

export async function search(options: SearchOptions): Promise<Run> {
  const problem = new (engine().Problem)(options);
  try {
    return wrap(problem.solve(options.algorithm));
  } finally {
    problem.free();
  }
}

function wrap(solved: Trace): Run {
  let trace: Trace | undefined = solved;
  let count: string | undefined;
  const live = (): Trace => {
    if (!trace) throw new Error('This run has been freed. Call search() again for a new one.');
    return trace;
  };
  const run: Run = {
    ...resultOf(solved),
    get shortestPaths(): string {
      count ??= live().shortestPaths().toString();
      return count;
    },
    snapshot: (step) => live().snapshot(step),
    free(): void {
      trace?.free();
      trace = undefined;
    },
  };
  // Spreading or printing a run must not set off the count.
  return Object.defineProperty(run, 'shortestPaths', { enumerable: false });
}
