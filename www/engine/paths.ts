// Counting the shortest paths. It takes more room than the search did, so it is sized by itself.

import type { Layer as RustLayer } from '#bindings';
import { ask, drive, instance, using } from './instance.ts';
import type { Job } from './jobs.ts';
import type { ProblemOptions } from './types.ts';

/** `moves` is the problem's answer, if that is known. The caller frees the layer. */
export function* countPaths(
  options: ProblemOptions,
  moves: number | null | undefined,
): Job<[count: bigint, layer: RustLayer]> {
  const area = ask((wasm) =>
    using(new wasm.Problem(options), (problem) => {
      if (moves === undefined) return Infinity;
      return moves === null ? 0 : problem.checkPaths(moves);
    }),
  );
  const { Problem } = instance(area);
  return yield* drive(() =>
    using(new Problem(options), (problem) => problem.paths(moves !== undefined, moves)),
  );
}
