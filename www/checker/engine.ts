// The crate in checker/, which has the cases, the reference answers and the causes.

import gzipped from 'inline:checker';
import { gunzipSync } from 'fflate';
import { type Case, type Cases, type Convention, cases, initSync, type Task } from '#checker';

initSync({ module: gunzipSync(gzipped) });

export type * from '#checker';
export {
  caseName,
  diagnose,
  isOutput,
  otherSuspects,
  outcome,
  plan,
  readOutput,
  reference,
  replay,
  squareName,
  survey,
  trial,
} from '#checker';

export const TASKS: Task[] = ['infinite', 'chessboard', 'board'];

export const idOf = ({ board, from, to }: Case): string => `${board} ${from} ${to}`;

/** A task with its squares as pairs of numbers from 0. */
export function plainly(task: Task): Convention {
  return { task, notation: 'coordinates', origin: 0, isSquare: false };
}

/** Every frame of the page asks for these. */
const known = new Map<string, Cases>();

export function casesOf(convention: Convention): Cases {
  const id = `${convention.task} ${convention.isSquare}`;
  const found = known.get(id) ?? cases(convention);
  known.set(id, found);
  return found;
}
