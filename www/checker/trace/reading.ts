// Finds the squares of a search among the values that were recorded from it.

import { type Square, same } from '../../base/geometry.ts';
import type { Recorded } from '../judge/subject.ts';
import { type Stream, type StreamKind, type Touch, WIDTH } from '../sandbox/protocol.ts';
import { type Case, folded, isJump, JUMPS, minus, plus } from '../tasks/cases.ts';
import type { Way } from '../tasks/ways.ts';

/**
 * What her code adds to every square, as it must to index an array: a number, or whatever puts
 * the first square on the start, or the first eight around it.
 */
type Offset = number | 'first' | 'ring';

/** Where the squares are. */
export interface Reading {
  kind: StreamKind;
  /** For each stream, the columns of x and y. */
  columns: Map<Stream, Square>;
  offset: Offset;
  /** The stream that fills the queue which the squares are taken from. It has the same columns. */
  filling?: Stream;
}

/** A square that was taken from the queue, and those that were queued before the next one was. */
export interface Expansion {
  square: Square;
  children: Square[];
}

/** The closest to "the square being worked on" first. */
const KINDS: StreamKind[] = ['visited', 'taken', 'called', 'queued', 'stored'];
const COLUMNS = Array.from({ length: WIDTH }, (_, x) =>
  Array.from({ length: WIDTH - x - 1 }, (_, gap): Square => [x, x + gap + 1]),
).flat();

/** No search gets this far within a recording. */
const FARTHEST = 1_000_000;
/** Fewer different squares than this could pass for a search by chance. */
const TELLING = 5;
const FAITHFUL = 0.95;

export const keyOf = ([x, y]: Square): number => x * 4 * FARTHEST + y;

/** Gives null for a value with no square, such as a marker between levels. */
function squareIn(touch: Touch, [x, y]: Square): Square | null {
  const square = [touch[x + 1], touch[y + 1]] as Square;
  return square.every((value) => Number.isInteger(value) && Math.abs(value) <= FARTHEST)
    ? square
    : null;
}

function pairs(touches: Touch[], columns: Reading['columns']): Square[] {
  const squares: Square[] = [];
  for (const touch of touches) {
    const found = columns.get(touch[0]);
    const square = found && squareIn(touch, found);
    if (square) squares.push(square);
  }
  return squares;
}

function shiftOf(offset: Offset, squares: Square[], { from }: Case): Square {
  if (typeof offset === 'number') return [offset, offset];
  const first = squares.slice(0, offset === 'ring' ? JUMPS.length : 1);
  const [x, y] = first.reduce(plus, [0, 0]);
  return minus([Math.round(x / first.length), Math.round(y / first.length)], from);
}

/** On the infinite board mirror images count as one square, since code may fold at any step. */
const identityIn =
  ({ board }: Case) =>
  (square: Square): number =>
    keyOf(board ? square : folded(square));

/** The share of the different squares that are an end, or a jump from an earlier one that was. */
function connectedShare(squares: Square[], asked: Case): number {
  const identity = identityIn(asked);
  const known = new Set([asked.from, asked.to].map(identity));
  const strays = new Set<number>();
  for (const square of squares) {
    if (known.has(identity(square))) continue;
    const follows = JUMPS.some((jump) => known.has(identity(plus(square, jump))));
    (follows ? known : strays).add(identity(square));
  }
  return known.size / (known.size + strays.size);
}

/** Empty unless her code has one queue, and both its ends were recorded. */
export function expansionsOf(touches: Touch[], reading: Reading, asked: Case): Expansion[] {
  const [[taking, columns] = [], other] = reading.columns;
  if (!reading.filling || !columns || other) return [];
  const shift = shiftOf(reading.offset, pairs(touches, reading.columns), asked);
  const expansions: Expansion[] = [];
  for (const touch of touches) {
    const square = squareIn(touch, columns);
    if (!square) continue;
    if (touch[0] === taking) expansions.push({ square: minus(square, shift), children: [] });
    if (touch[0] === reading.filling) expansions.at(-1)?.children.push(minus(square, shift));
  }
  return expansions;
}

/** The share of the moves that are a knight's, or null if too few were seen. */
function jumpShare(expansions: Expansion[]): number | null {
  const moves = expansions.flatMap(({ square, children }) =>
    children.map((child) => isJump(square, child)),
  );
  return moves.length < TELLING ? null : moves.filter(Boolean).length / moves.length;
}

function shifted(touches: Touch[], reading: Reading, asked: Case): Square[] {
  const squares = pairs(touches, reading.columns);
  const shift = shiftOf(reading.offset, squares, asked);
  return squares.map((square) => minus(square, shift));
}

/** The squares in order, or null if they would not be a faithful picture of a search. */
export function squaresOf(touches: Touch[], reading: Reading, asked: Case): Square[] | null {
  const squares = shifted(touches, reading, asked);
  const expansions = expansionsOf(touches, reading, asked);
  const isFaithful =
    reading.kind === 'visited' ||
    connectedShare(squares, asked) >= FAITHFUL ||
    // A search with a mistake in its table of jumps strays far, but most of its moves are a knight's.
    (jumpShare(expansions) ?? 0) >= 0.5 ||
    // On a finite board, no other pair of numbers begins at the specimen's start.
    (!!asked.board && same(expansions[0]?.square, asked.from));
  return isFaithful ? squares : null;
}

/** The end that a search begins at. What is queued or stored may begin one jump on. */
function endOf(first: Square, kind: StreamKind, asked: Case): Square | undefined {
  const identity = identityIn(asked);
  const isEarly = kind === 'queued' || kind === 'stored';
  const starts = [first, ...(isEarly ? JUMPS.map((jump) => plus(first, jump)) : [])].map(identity);
  return [asked.from, asked.to].find((end) => starts.includes(identity(end)));
}

function offsetsFor(first: Square, { board, to }: Case, { origin }: Way): Offset[] {
  if (board) return [origin, 0, 1, 2];
  const [x, y] = minus(first, to);
  return x === y ? [0, x] : [0, 'first', 'ring'];
}

/** The queue's own name or, where levels take turns in two lists, the list that has its squares. */
function fillingOf(
  taking: Stream,
  columns: Square,
  byStream: Map<Stream, Touch[]>,
): Stream | undefined {
  const own = taking.replace(/^taken/, 'queued') as Stream;
  const keysIn = (stream: Stream): number[] =>
    pairs(byStream.get(stream) ?? [], new Map([[stream, columns]])).map(keyOf);
  const taken = keysIn(taking).slice(1);
  const others = [...byStream.keys()].filter((stream) => stream.startsWith('queued:'));
  const holding = [own, ...others.sort((a, b) => keysIn(a).length - keysIn(b).length)];
  return holding.find((stream) => {
    const queued = new Set(keysIn(stream));
    return queued.size > 1 && taken.every((key) => queued.has(key));
  });
}

interface Candidate {
  reading: Reading;
  end: Square;
  /** The widest search by knight's moves wins, and of its shifted copies the one with the fewest strays. */
  merit: number;
}

function candidatesIn(
  stream: Stream,
  byStream: Map<Stream, Touch[]>,
  recorded: Recorded,
  asked: Case,
  way: Way,
): Candidate[] {
  const kind = stream.split(':')[0] as StreamKind;
  const own = byStream.get(stream) ?? [];
  // Code for a finite board may keep the row first.
  const orders = asked.board ? [...COLUMNS, ...COLUMNS.map(([x, y]): Square => [y, x])] : COLUMNS;
  return orders.flatMap((pair) => {
    const columns = new Map([[stream, pair]]);
    const raw = pairs(own, columns);
    if (!raw[0] || raw.length <= own.length / 2) return [];
    const filling = kind === 'taken' ? fillingOf(stream, pair, byStream) : undefined;
    const queued = filling ? pairs(byStream.get(filling) ?? [], new Map([[filling, pair]])) : [];
    const different = new Set(raw.map(keyOf)).size;
    if (new Set([...raw, ...queued].map(keyOf)).size < TELLING) return [];
    // A list of jumps is no search, unless the code then hung on it.
    const isJumps = kind !== 'taken' && raw.every((square) => folded(square)[0] <= 2);
    if (isJumps && recorded.ending.type !== 'stopped') return [];
    return offsetsFor(raw[0], asked, way).flatMap((offset) => {
      const reading = { kind, columns, offset, filling };
      const end = endOf(minus(raw[0] as Square, shiftOf(offset, raw, asked)), kind, asked);
      const squares = end && squaresOf(recorded.touches, reading, asked);
      if (!squares) return [];
      const jumps = jumpShare(expansionsOf(recorded.touches, reading, asked)) ?? 1;
      return [{ reading, end, merit: different * jumps + connectedShare(squares, asked) }];
    });
  });
}

/** `visit()` needs no guessing: she has said herself which squares she means. */
export function readingOfVisits(offset: number): Reading {
  return { kind: 'visited', columns: new Map([['visited:', [0, 1]]]), offset };
}

/** The run should be a task's specimen, since a short one can be read in several ways. */
export function findReading(recorded: Recorded, asked: Case, way: Way): Reading | null {
  const byStream = new Map<Stream, Touch[]>();
  for (const touch of recorded.touches) {
    if (!byStream.get(touch[0])?.push(touch)) byStream.set(touch[0], [touch]);
  }
  const [visit] = byStream.get('visited:') ?? [];
  if (visit) return readingOfVisits(same(squareIn(visit, [0, 1]), asked.from) ? 0 : way.origin);

  for (const kind of KINDS) {
    const [best, ...rest] = [...byStream.keys()]
      .filter((stream) => stream.startsWith(`${kind}:`))
      .flatMap((stream) => candidatesIn(stream, byStream, recorded, asked, way))
      .sort((a, b) => b.merit - a.merit);
    if (!best) continue;
    // One stream for each end. A second would be another list of the same squares.
    const { columns, offset } = best.reading;
    const opposite = rest.find(({ end, reading }) => end !== best.end && reading.offset === offset);
    const isNew = ([stream]: [Stream, Square]): boolean => !columns.has(stream);
    const more = [...(opposite?.reading.columns ?? [])].filter(isNew);
    return { ...best.reading, columns: new Map([...columns, ...more]) };
  }
  return null;
}
