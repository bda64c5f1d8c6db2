// The ways in which a function can be given a case.

import type { Square } from '../../base/geometry.ts';
import { type Message, message, type NamedSquare } from '../../base/messages.ts';
import type { Value } from '../sandbox/protocol.ts';
import { type Case, plus } from './cases.ts';

/** `size` is the side of a square board, and `sides` a width and a height. */
type Part = 'from' | 'to' | 'size' | 'sides';

export interface Way {
  order: Part[];
  /** How a square is written: `2, 1` as two arguments, `[2, 1]`, `'c2'` or `10`. */
  form: 'numbers' | 'pair' | 'name' | 'index';
  /** What the first row and column are numbered. */
  origin: 0 | 1;
}

export const CHESS_SIDE = 8;

/** A square in her own numbers. */
export const counted = ({ origin }: Way, square: Square): Square => plus(square, [origin, origin]);

/** The square of the chessboard that has this number. */
export const numbered = (index: number): Square => [
  index % CHESS_SIDE,
  Math.floor(index / CHESS_SIDE),
];

function written(way: Way, square: Square): Value[] {
  const [x, y] = square;
  if (way.form === 'name') return [`${String.fromCharCode(97 + x)}${y + 1}`];
  if (way.form === 'index') return [y * CHESS_SIDE + x];
  return way.form === 'pair' ? [counted(way, square)] : counted(way, square);
}

export function valuesOf(way: Way, asked: Case): Value[] {
  const sides = asked.board ?? [];
  return way.order.flatMap((part): Value[] => {
    if (part === 'from' || part === 'to') return written(way, asked[part]);
    return part === 'size' ? sides.slice(0, 1) : sides;
  });
}

export function canAsk({ order }: Way, { board }: Pick<Case, 'board'>): boolean {
  return !order.includes('size') || board?.[0] === board?.[1];
}

/** For each argument, the part of a case that it comes from. */
export function slotsOf({ order, form }: Way): Part[] {
  const isDouble = (part: Part): boolean =>
    part === 'sides' || (part !== 'size' && form === 'numbers');
  return order.flatMap((part) => (isDouble(part) ? [part, part] : [part]));
}

/** A square as her code writes it. One off the chessboard has no name or number. */
export function named(way: Way, square: Square): NamedSquare {
  const isSingle = way.form === 'name' || way.form === 'index';
  const isOn = square.every((value) => value >= 0 && value < CHESS_SIDE);
  const name = isSingle && isOn ? written(way, square) : `(${counted(way, square).join(', ')})`;
  return { square, name: `${name}` };
}

/** A case as a sentence names it, with no more than this way of calling is given. */
export function caseName(way: Way, { board, from, to }: Case): Message | NamedSquare {
  if (!way.order.includes('from')) return named(way, to);
  const ends = { from: named(way, from), to: named(way, to) };
  const isSized = way.order.length > 2;
  return isSized
    ? message('code-case-sized', { ...ends, size: sizeOf(board) })
    : message('code-case', ends);
}

export const sizeOf = (board: Case['board']): string => board?.join('×') ?? '';
