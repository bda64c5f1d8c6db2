// The targets that a solution is judged on, and their true answers.

import type { Square } from '../../base/geometry.ts';
import type { NamedSquare } from '../../base/messages.ts';
import { search } from '../../index.ts';

export const REACH = 6;

const ring = ([x, y]: Square): number => Math.max(Math.abs(x), Math.abs(y));
const walk = ([x, y]: Square): number => Math.abs(x) + Math.abs(y);

export function nearestFirst(a: Square, b: Square): number {
  return ring(a) - ring(b) || walk(a) - walk(b) || b[0] - a[0] || b[1] - a[1];
}

const SIDE = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);

/** The near targets as a board shows them, from the top left. */
export const ROWS: Square[][] = SIDE.toReversed().map((y) => SIDE.map((x): Square => [x, y]));
export const NEAR: Square[] = ROWS.flat().sort(nearestFirst);

/** In every quadrant, and within the usual statement's |x| + |y| ≤ 300. */
export const LADDER: Square[] = [
  [9, 6],
  [-13, 8],
  [20, 20],
  [-17, -40],
  [70, -33],
  [2, 112],
  [150, 150],
  [300, 0],
];

export const isNegative = ([x, y]: Square): boolean => x < 0 || y < 0;
export const isStart = ([x, y]: Square): boolean => x === 0 && y === 0;
export const named = (square: Square): NamedSquare => ({ square, name: `(${square.join(', ')})` });

/** The one of a square's eight mirror images that has x ≥ y ≥ 0. */
export function folded([x, y]: Square): Square {
  return [ring([x, y]), Math.min(Math.abs(x), Math.abs(y))];
}

export interface Truth {
  moves: number;
  path: Square[];
  /** The squares that our BFS takes from its queue. */
  expanded: number;
}

export async function truthOf(to: Square, board: Square | null = null): Promise<Truth> {
  const run = await search({ algorithm: 'bfs', to, board });
  run.free();
  return { moves: run.moves ?? Number.POSITIVE_INFINITY, path: run.path, expanded: run.expanded };
}
