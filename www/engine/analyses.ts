// Searches beside the race. Each can need more room than the race did, so each is sized by itself.

import type { Problem, Layer as RustLayer } from '#bindings';
import type { Area } from '../base/geometry.ts';
import type { Job } from './jobs.ts';
import type { ProblemOptions } from './types.ts';
import { runAlone, type Workspace } from './workspace.ts';

/** The caller frees the workspace, which holds the layer. */
interface Analysis {
  layer: RustLayer;
  workspace: Workspace;
}

/** `moves` is the problem's answer, if that is known. */
export function* countPaths(
  options: ProblemOptions,
  moves: number | null | undefined,
): Job<Analysis & { count: bigint }> {
  const areaOf = (problem: Problem): number => {
    if (moves === undefined) return Infinity;
    return moves === null ? 0 : problem.checkPaths(moves);
  };
  const [[digits, layer], workspace] = yield* runAlone<[Uint32Array, RustLayer]>(
    options,
    areaOf,
    (problem) => problem.paths(moves !== undefined, moves),
  );
  const count = digits.reduceRight((high, digit) => (high << 32n) + BigInt(digit), 0n);
  return { count, layer: workspace.own(layer), workspace };
}

export function* mapDistances(options: ProblemOptions, view: Area): Job<Analysis> {
  const [layer, workspace] = yield* runAlone<RustLayer>(
    options,
    (problem) => problem.checkDistances(view),
    (problem) => problem.distances(view),
  );
  return { layer: workspace.own(layer), workspace };
}
