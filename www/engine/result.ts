// What a search found. Its path can have millions of squares, so it is kept as plain numbers.

import type { Route, Run as RustRun } from '#bindings';
import type { FormulaResult } from '../api.d.ts';
import type { Square, Walk } from '../base/geometry.ts';
import type { Job } from './jobs.ts';
import type { Result } from './types.ts';

/** A longer path is made into squares only if a program reads it. */
const LONG_PATH = 10_000;

/** Squares cross from Rust in bulk as x, y, x, y, … */
function toSquares(numbers: Int32Array): Square[] {
  const squares: Square[] = [];
  for (let i = 0; i < numbers.length; i += 2) squares.push([numbers[i], numbers[i + 1]] as Square);
  return squares;
}

export function* resultOf(run: RustRun, progress: number): Job<Result> {
  const path = new Int32Array(2 * run.pathLength());
  for (let filled = 0; filled < path.length; ) {
    const stretch = run.path(filled / 2);
    path.set(stretch, filled);
    filled += stretch.length;
    yield progress;
  }
  const [moves, fewest] = [run.moves() ?? null, run.fewest() ?? null];
  const [cost, cheapest] = [run.cost() ?? null, run.cheapest() ?? null];
  const counts = { steps: run.steps(), expanded: run.expanded(), stored: run.stored() };
  return { moves, fewest, cost, cheapest, path, ...counts };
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

/** The route to draw: the search's own or, failing that, its path. `leg` is the piece's longer one. */
export function walkOf(route: Route | null, { path, moves }: Result, leg: number): Walk {
  if (!route) {
    const at = (move: number): Square => [path[2 * move], path[2 * move + 1]] as Square;
    return { length: path.length / 2, at };
  }
  if (route.kind !== 'corners') return route.squares;
  const at = (move: number, corner = 0): Square => {
    const [x, y] = route.squares[corner] as Square;
    const next = route.squares[corner + 1];
    if (!next) return [x, y];
    const [dx, dy] = [next[0] - x, next[1] - y];
    const jumps = Math.max(Math.abs(dx), Math.abs(dy)) / leg;
    if (move > jumps) return at(move - jumps, corner + 1);
    return [x + (dx / jumps) * move, y + (dy / jumps) * move];
  };
  return { length: (moves ?? 0) + 1, at };
}
