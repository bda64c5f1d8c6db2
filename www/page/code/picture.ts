// Finds the squares of a search among the values that were recorded from it.

import type { Square } from '../../base/geometry.ts';
import { type Stream, type StreamKind, type Touch, WIDTH } from './protocol.ts';
import { folded } from './targets.ts';

/** Where the squares are: for each stream, the columns of x and y. */
export interface SquareColumns {
  kind: StreamKind;
  columns: Map<Stream, Square>;
}

/** The closest to "the square being worked on" first. */
const KINDS: StreamKind[] = ['visited', 'taken', 'called', 'queued', 'stored'];
const JUMPS = [-2, -1, 1, 2].flatMap((x) => [2 / x, -2 / x].map((y): Square => [x, y]));
const COLUMNS = Array.from({ length: WIDTH }, (_, x) =>
  Array.from({ length: WIDTH - x - 1 }, (_, gap): Square => [x, x + gap + 1]),
).flat();

/** No search gets this far in the time that it has. */
const FARTHEST = 100_000;
/** Fewer different squares than this could pass for a search by chance. */
const TELLING = 5;
const FAITHFUL = 0.95;

export const keyOf = ([x, y]: Square): number => x * 4 * FARTHEST + y;
const isSquare = (square: Square): boolean =>
  square.every((value) => Number.isInteger(value) && Math.abs(value) <= FARTHEST);

function pairs(touches: Touch[], columns: SquareColumns['columns']): Square[] {
  return touches.flatMap((touch) => {
    const found = columns.get(touch[0]);
    return found ? [[Number(touch[found[0] + 1]), Number(touch[found[1] + 1])] as Square] : [];
  });
}

/**
 * Whether nearly every square is an end, or a jump from an end or from an earlier one that was.
 * Mirror images count as one square, since code may fold at any step.
 */
function isSearch(squares: Square[], target: Square): boolean {
  const known = new Set([0, keyOf(folded(target))]);
  const isKnown = (square: Square): boolean => known.has(keyOf(folded(square)));
  const strays = new Set<number>();
  for (const square of squares) {
    if (!isSquare(square)) return false;
    if (isKnown(square)) continue;
    const follows = JUMPS.some(([x, y]) => isKnown([square[0] + x, square[1] + y]));
    (follows ? known : strays).add(keyOf(folded(square)));
  }
  return known.size >= FAITHFUL * (known.size + strays.size);
}

interface Candidate {
  stream: Stream;
  columns: Square;
  different: number;
  isFromTarget: boolean;
}

/** The pair of a stream's columns that reads as the widest search, if any reads as one. */
function bestReading(stream: Stream, touches: Touch[], target: Square): Candidate[] {
  const readings = COLUMNS.flatMap((columns) => {
    const squares = pairs(touches, new Map([[stream, columns]]));
    const different = new Set(squares.map(keyOf)).size;
    if (!squares[0] || different < TELLING || !isSearch(squares, target)) return [];
    // A list of jumps is no search.
    if (squares.every((square) => folded(square)[0] <= 2)) return [];
    return [{ stream, columns, different, isFromTarget: folded(squares[0])[0] > 2 }];
  });
  return readings.sort((a, b) => b.different - a.different).slice(0, 1);
}

/** The target should be far enough for a run to be telling, and for its ends to be told apart. */
export function findSquareColumns(touches: Touch[], target: Square): SquareColumns | null {
  const streams = [...new Set(touches.map(([stream]) => stream))];
  // She has said herself which squares she means.
  if (streams.includes('visited:')) {
    return { kind: 'visited', columns: new Map([['visited:', [0, 1]]]) };
  }
  for (const kind of KINDS) {
    const found = streams
      .filter((stream) => stream.startsWith(`${kind}:`))
      .flatMap((stream) => bestReading(stream, touches, target))
      .sort((a, b) => b.different - a.different);
    // One stream for each end. A second would be another list of the same squares.
    const chosen = [false, true].flatMap(
      (end) => found.find(({ isFromTarget }) => isFromTarget === end) ?? [],
    );
    if (chosen.length) {
      return { kind, columns: new Map(chosen.map(({ stream, columns }) => [stream, columns])) };
    }
  }
  return null;
}

/** The squares in order, or null if they would not be a faithful picture of a search. */
export function squaresOf(
  touches: Touch[],
  source: SquareColumns,
  target: Square,
): Square[] | null {
  const squares = pairs(touches, source.columns);
  if (source.kind === 'visited') return squares.filter(isSquare);
  return isSearch(squares, target) ? squares : null;
}
