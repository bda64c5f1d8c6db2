// One question that a solution is asked, and its true answer.

import { type Area, boardArea, type Square, same } from '../../base/geometry.ts';
import { distancesUnder, search } from '../../engine/index.ts';

/** Squares count from 0, whatever her code counts from. The infinite board is null. */
export interface Case {
  board: Square | null;
  from: Square;
  to: Square;
}

export const JUMPS = [2, 1, -1, -2].flatMap((x) => [2 / x, -2 / x].map((y): Square => [x, y]));

export const plus = (a: Square, b: Square): Square => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Square, b: Square): Square => [a[0] - b[0], a[1] - b[1]];
export const isJump = (a: Square, b: Square): boolean =>
  Math.abs(a[0] - b[0]) * Math.abs(a[1] - b[1]) === 2;

export const idOf = ({ board, from, to }: Case): string => `${board} ${from} ${to}`;
export const isNegative = ({ to }: Case): boolean => to[0] < 0 || to[1] < 0;
export const isStart = ({ from, to }: Case): boolean => same(from, to);

/** The one of a square's eight mirror images that has x ≥ y ≥ 0. */
export function folded(square: Square): Square {
  const [x, y] = square.map(Math.abs) as Square;
  return x < y ? [y, x] : [x, y];
}

export function nearestFirst(a: Case, b: Case): number {
  const [[ringA, restA], [ringB, restB]] = [
    folded(minus(a.to, a.from)),
    folded(minus(b.to, b.from)),
  ];
  return ringA - ringB || restA - restB || b.to[0] - a.to[0] || b.to[1] - a.to[1];
}

/** The board or, of the infinite one, a part that holds every shortest route. */
export function areaOf({ board, to }: Case): Area {
  if (board) return boardArea(board);
  const reach = folded(to)[0] + 6;
  return { min: [-reach, -reach], max: [reach, reach] };
}

/** The fewest moves between one of a case's ends and each of these squares. */
export function distancesFrom(end: Square, asked: Case, squares: Square[]): number[] {
  return distancesUnder({ area: areaOf(asked), jumps: JUMPS }, end, squares);
}

export interface Truth {
  /** Infinity where there is no route. */
  moves: number;
  path: Square[];
  /** The squares that our BFS takes from its queue. */
  expanded: number;
}

/** Every check asks the same few thousand cases. */
const truths = new Map<string, Truth>();

export async function truthOf(asked: Case): Promise<Truth> {
  const known = truths.get(idOf(asked));
  if (known) return known;
  const run = await search({ algorithm: 'bfs', ...asked });
  run.free();
  const truth = { moves: run.moves ?? Infinity, path: run.path, expanded: run.expanded };
  truths.set(idOf(asked), truth);
  return truth;
}
