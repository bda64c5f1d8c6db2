// Broken rules that show in the squares alone, where no queue can be played back.

import { contains, type Square, same } from '../../base/geometry.ts';
import { message } from '../../base/messages.ts';
import { areaOf, folded, isJump, JUMPS, plus } from '../tasks/cases.ts';
import type { Outcome } from '../tasks/outcome.ts';
import { named, type Way } from '../tasks/ways.ts';
import { keyOf } from '../trace/reading.ts';
import type { Trace } from '../trace/trace.ts';
import type { Breach } from './replay.ts';

/** Nothing is seen to leave the queue, and nothing joins it but the first square's neighbours. */
export function neverShrinks(
  { kind, squares, expansions }: Trace,
  { asked, verdict }: Outcome,
): Breach | false {
  const queued =
    kind === 'queued' ? squares : expansions.length === 1 ? (expansions[0]?.children ?? []) : [];
  const isBeside = (square: Square): boolean =>
    same(square, asked.from) || isJump(square, asked.from);
  const step = kind === 'queued' ? Math.min(new Set(squares.map(keyOf)).size, squares.length) : 1;
  const isStuck = verdict === 'slow' && queued.length > 1 && queued.every(isBeside);
  return isStuck && { step, message: message('code-rule-stuck') };
}

/** Each of the first new squares is a jump on from the last, where BFS has them side by side. */
export function dives(
  { kind, squares }: Trace,
  { asked, answer, truth }: Outcome,
  way: Way,
): Breach | false {
  if ((kind !== 'called' && kind !== 'visited') || (answer?.moves ?? 0) <= truth.moves)
    return false;
  const isOn = (square: Square): boolean => contains(areaOf(asked), square);
  const early = squares.slice(0, 100).filter(isOn);
  const chain = [...new Map(early.map((square) => [keyOf(square), square])).values()].slice(0, 4);
  const [start, first, square] = chain;
  if (!start || !square || chain.length < 4 || !same(start, asked.from)) return false;
  const isChain = chain.every((next, index) => !index || isJump(chain[index - 1] as Square, next));
  const marked = JUMPS.map((jump) => plus(start, jump)).find(
    (next) => isOn(next) && !same(next, first),
  );
  const step = squares.findIndex((one) => same(one, square)) + 1;
  return (
    isChain &&
    !!marked && { step, marked, message: message('code-rule-dive', { square: named(way, square) }) }
  );
}

/** A recursion answers a new square at once, after it has worked out another with the same digits. */
export function confusesKeys(
  { kind, squares }: Trace,
  { asked, verdict }: Outcome,
  way: Way,
): Breach | false {
  if (kind !== 'called' || verdict !== 'wrong' || asked.board) return false;
  const workedOut = new Map<string, Square>();
  for (const [index, square] of squares.entries()) {
    const [x, y] = square.map(Math.abs);
    const next = squares[index + 1] ?? square;
    const callsOn = JUMPS.some((jump) => same(folded(plus(square, jump)), folded(next)));
    const other = workedOut.get(`${x}${y}`);
    if (callsOn) workedOut.set(`${x}${y}`, square);
    else if (other && !same(folded(other), folded(square))) {
      const names = { square: named(way, square), other: named(way, other) };
      return {
        step: index + 1,
        marked: other,
        message: message('code-rule-keys', { ...names, key: `${x}${y}` }),
      };
    }
  }
  return false;
}
