// Counting the shortest paths. It takes more room than the search did, so it is sized by itself.

import type { Problem, Layer as RustLayer } from '#bindings';
import { begin, drive } from './instance.ts';
import type { Job } from './jobs.ts';
import type { ProblemOptions } from './types.ts';

/** `moves` is the problem's answer, if that is known. The caller frees the layer. */
export function countPaths(
  options: ProblemOptions,
  moves: number | null | undefined,
): Job<[count: bigint, layer: RustLayer]> {
  const areaOf = (problem: Problem): number => {
    if (moves === undefined) return Infinity;
    return moves === null ? 0 : problem.checkPaths(moves);
  };
  return drive(() =>
    begin(options, areaOf, (problem) => problem.paths(moves !== undefined, moves)),
  );
}
