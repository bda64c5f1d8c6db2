// Plays a recorded queue back, to learn how deep each square was and what waited meanwhile.

import { type Area, boundsOf, contains, type Square } from '../../base/geometry.ts';
import type { Message } from '../../base/messages.ts';
import { distancesUnder } from '../../engine/index.ts';
import { areaOf, type Case, JUMPS, minus } from '../tasks/cases.ts';
import type { Outcome } from '../tasks/outcome.ts';
import { type Expansion, keyOf } from '../trace/reading.ts';

export interface Breach {
  /** How many squares had been taken by then. */
  step: number;
  message: Message;
  /** A square that the message names, other than the one being taken. */
  marked?: Square;
}

/** An expansion, with what the queue's history says about it. */
export interface Step extends Expansion {
  /** Moves from the first square, along the squares that queued each other. */
  depth: number;
  /** A square of lesser depth that was waiting when this one was taken. */
  passedOver?: Square;
}

export interface Run {
  asked: Case;
  outcome: Outcome;
  steps: Step[];
  habits: Expansion[];
  /** The end that the search did not begin at. */
  goal: Square;
  /** The least depth at which each square was queued. */
  depths: Map<number, number>;
  /** How many squares were still in the queue at the end. */
  waiting: number;
  say(key: string, squares: Record<string, Square>, more?: Message['args']): Message;
}

/** Plays the queue back. Gives null if a square is taken that was never seen to join it. */
export function replay(expansions: Expansion[]): Pick<Run, 'steps' | 'depths' | 'waiting'> | null {
  const entries = expansions
    .slice(0, 1)
    .map(({ square }) => ({ square, depth: 0, isTaken: false }));
  const bySquare = new Map(
    entries.map((entry) => [keyOf(entry.square), { all: [entry], taken: 0 }]),
  );
  const depths = new Map(entries.map(({ square }) => [keyOf(square), 0]));
  const steps: Step[] = [];
  let oldest = 0;
  for (const { square, children } of expansions) {
    const copies = bySquare.get(keyOf(square));
    const entry = copies?.all[copies.taken++];
    if (!entry) return null;
    entry.isTaken = true;
    while (entries[oldest]?.isTaken) oldest++;
    const older = entries[oldest];
    const { depth } = entry;
    steps.push({
      square,
      children,
      depth,
      passedOver: older && older.depth < depth ? older.square : undefined,
    });
    for (const child of children) {
      const [key, added] = [keyOf(child), { square: child, depth: depth + 1, isTaken: false }];
      entries.push(added);
      if (!bySquare.get(key)?.all.push(added)) bySquare.set(key, { all: [added], taken: 0 });
      depths.set(key, Math.min(depth + 1, depths.get(key) ?? Infinity));
    }
  }
  return { steps, depths, waiting: entries.length - steps.length };
}

const movesIn = (expansions: Expansion[]): [Square, Square][] =>
  expansions.flatMap(({ square, children }) =>
    children.map((child): [Square, Square] => [square, child]),
  );

/** The moves of the run's beginning and of the specimen's, which are enough to show a habit. */
export const usualMoves = ({ steps, habits }: Run): [Square, Square][] =>
  movesIn([...steps.slice(0, 1000), ...habits]);

export function jumpsMade(run: Run): Square[] {
  const made = new Set(usualMoves(run).map(([from, to]) => keyOf(minus(to, from))));
  return JUMPS.filter((jump) => made.has(keyOf(jump)));
}

/** The board or, of the infinite one, the rectangle that her search is seen to use. */
export function groundOf(run: Run): Area {
  const area = areaOf(run.asked);
  if (run.asked.board) return area;
  const squares = usualMoves(run)
    .flat()
    .filter((square) => contains(area, square));
  return boundsOf([run.asked.from, ...squares]);
}

export const isSlow = ({ outcome }: Run): boolean => outcome.verdict === 'slow';
export const isTooHigh = ({ outcome: { answer, truth } }: Run): boolean =>
  (answer?.moves ?? 0) > truth.moves;
export const foundAt = ({ depths, goal }: Run): number => depths.get(keyOf(goal)) ?? Infinity;
export const isInOrder = ({ steps }: Run): boolean => steps.every(({ passedOver }) => !passedOver);

/** Whether a square is expanded again when a shorter route to it turns up, which makes any order right. */
export function improves({ steps }: Run): boolean {
  const expandedAt = new Map<number, number>();
  for (const { square, depth, children } of steps) {
    if (!children.length) continue;
    if (depth < (expandedAt.get(keyOf(square)) ?? 0)) return true;
    expandedAt.set(keyOf(square), depth);
  }
  return false;
}

export function bestWithHerJumps(run: Run): number {
  const rules = { area: groundOf(run), jumps: jumpsMade(run) };
  return distancesUnder(rules, run.steps[0]?.square ?? [0, 0], [run.goal])[0] ?? Infinity;
}
