// The call line: an expression in the learner's language, in which placeholders stand for a case.

import type { Square } from '../../base/geometry.ts';
import { type Case, type Convention, plainly, squareName } from '../engine.ts';
import { PLACEHOLDERS } from '../sandbox/protocol.ts';
import { withoutStrings } from './source.ts';

export type Placeholder = (typeof PLACEHOLDERS)[number];

/** A member, a key or a keyword argument of the same name is no placeholder. */
export const PLACEHOLDER = new RegExp(
  `(?<![\\w.$@])(${PLACEHOLDERS.join('|')})\\b(?! *[:=(])`,
  'g',
);

/** Which task a line asks for, by the names in it. There is none if it lacks the target. */
export function conventionOf(line: string): Convention | null {
  const isInterpolated = line.includes('{sx}');
  const used = new Set((isInterpolated ? line : withoutStrings(line)).match(PLACEHOLDER));
  const has = (...names: Placeholder[]): boolean => names.every((name) => used.has(name));
  const plain = plainly('chessboard');
  if (has('startName', 'targetName')) return { ...plain, notation: 'name' };
  if (has('startIndex', 'targetIndex')) return { ...plain, notation: 'index' };
  if (!has('x', 'y')) return null;
  if (!has('sx', 'sy')) return { ...plain, task: 'infinite' };
  return has('n') || has('width', 'height')
    ? { ...plain, task: 'board', isSquare: has('n') }
    : plain;
}

/** Whether its squares could count from 0 or from 1. */
export const hasOrigin = ({ task, notation }: Convention): boolean =>
  task !== 'infinite' && notation === 'coordinates';

export const shifted = ({ origin }: Convention, [x, y]: Square): Square => [x + origin, y + origin];

export function valuesOf(
  convention: Convention,
  { board, from, to }: Case,
): Partial<Record<Placeholder, number | string>> {
  if (convention.notation !== 'coordinates') {
    const [start = '', target = ''] = [from, to].map((end) => squareName(convention, end).name);
    return convention.notation === 'name'
      ? { startName: start, targetName: target }
      : { startIndex: Number(start), targetIndex: Number(target) };
  }
  const [[sx, sy], [x, y]] = [shifted(convention, from), shifted(convention, to)];
  const [width, height] = board ?? [0, 0];
  return { sx, sy, x, y, n: width, width, height };
}
