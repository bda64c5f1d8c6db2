// What a search found. Its path can have millions of squares, so it is kept as plain numbers.

import type { Run as RustRun } from '#bindings';
import type { FormulaResult } from '../api.d.ts';
import type { Route, Square } from '../base/geometry.ts';
import { toSquares } from './instance.ts';
import type { Job } from './jobs.ts';
import type { Result } from './types.ts';

/** A longer path is made into squares only if a program reads it. */
const LONG_PATH = 10_000;

export function* resultOf(run: RustRun, progress: number): Job<Result> {
  const path = new Int32Array(2 * run.pathLength());
  for (let filled = 0; filled < path.length; ) {
    const stretch = run.path(filled / 2);
    path.set(stretch, filled);
    filled += stretch.length;
    yield progress;
  }
  const moves = run.moves() ?? null;
  return { moves, path, steps: run.steps(), expanded: run.expanded(), stored: run.stored() };
}

/** A copy for a program to keep. */
export function published(result: Result): FormulaResult {
  const { moves, path } = result;
  if (path.length <= 2 * LONG_PATH) {
    return { ...result, path: moves !== null && !path.length ? null : toSquares(path) };
  }
  let squares: Square[] | null | undefined;
  return {
    ...result,
    get path() {
      if (squares === undefined) squares = toSquares(path);
      return squares;
    },
    set path(value) {
      squares = value;
    },
  };
}

/** A route from x, y, x, y, …, in which a straight run of one jump may be given by its ends alone. */
export function routeOf(numbers: Int32Array, moves: number | null, leg: number): Route {
  const length = moves === null || !numbers.length ? 0 : moves + 1;
  const corner = (index: number): Square => [numbers[2 * index], numbers[2 * index + 1]] as Square;
  if (numbers.length === 2 * length) return { length, at: corner };
  const at = (move: number, index = 0): Square => {
    const [[x, y], [nextX, nextY]] = [corner(index), corner(index + 1)];
    const jumps = Math.max(Math.abs(nextX - x), Math.abs(nextY - y)) / leg;
    if (move > jumps) return at(move - jumps, index + 1);
    return [x + ((nextX - x) / jumps) * move, y + ((nextY - y) / jumps) * move];
  };
  return { length, at };
}
