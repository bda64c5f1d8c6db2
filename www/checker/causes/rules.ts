// Reads a recorded run against the rules of a search, for the first step that breaks one.
// A rule counts only where breaking it leads to the kind of failure that this run had.

import { contains, type Square, same } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { areaOf, distancesFrom, folded, isJump, JUMPS, minus, plus } from '../tasks/cases.ts';
import type { Outcome } from '../tasks/outcome.ts';
import { named, type Way } from '../tasks/ways.ts';
import { keyOf } from '../trace/reading.ts';
import type { Trace } from '../trace/trace.ts';
import {
  type Breach,
  bestWithHerJumps,
  foundAt,
  groundOf,
  improves,
  isInOrder,
  isSlow,
  isTooHigh,
  jumpsMade,
  type Run,
  replay,
  type Step,
  usualMoves,
} from './replay.ts';
import { confusesKeys, dives, neverShrinks } from './symptoms.ts';

type Rule = (run: Run) => Breach | false | undefined;

const illegalJump: Rule = (run) => {
  const mirrors = (from: Square, to: Square): boolean =>
    !run.asked.board && JUMPS.some((jump) => same(folded(plus(from, jump)), folded(to)));
  const strays = usualMoves(run).filter(
    ([from, to]) => !isJump(from, to) && !same(from, to) && !mirrors(from, to),
  );
  // One from her table of jumps is made again elsewhere. A marker in the queue is not.
  const isHabit = (from: Square, to: Square): boolean =>
    strays.some(([a, b]) => !same(a, from) && !same(b, to) && same(minus(b, a), minus(to, from)));
  for (const [index, { square, children }] of run.steps.slice(0, 1000).entries()) {
    const to = children.find((child) => !isJump(square, child) && isHabit(square, child));
    if (to)
      return {
        step: index + 1,
        marked: to,
        message: run.say('code-rule-illegal', { square, to }),
      };
  }
  return false;
};

/** Some code queues every jump and checks the edge later, so a square counts once it is expanded. */
const offTheBoard: Rule = (run) => {
  const isOff = ({ square, children }: Step): boolean =>
    children.length > 0 && !contains(areaOf(run.asked), square);
  const index = run.asked.board ? run.steps.findIndex(isOff) : -1;
  const square = run.steps[index]?.square;
  return square && { step: index + 1, message: run.say('code-rule-off', { square }) };
};

const newestFirst: Rule = (run) => {
  const index = run.steps.findIndex(({ passedOver }) => passedOver);
  const { square, passedOver: older } = run.steps[index] ?? {};
  if (!square || !older) return false;
  // A best-first search also passes over older squares, and rightly so if it finds a shortest route.
  const takesLast = run.habits.flatMap(({ children }, at) => {
    const next = run.habits[at + 1];
    return next && children.length > 1
      ? [same(next.square, children.at(-1)) || same(next.square, children[0])]
      : [];
  });
  const isStack = takesLast.length > 2 && takesLast.every(Boolean);
  const wentRound = foundAt(run) > bestWithHerJumps(run) && foundAt(run) < Infinity;
  const matters = isStack ? !run.outcome.answer || !improves(run) : isTooHigh(run) && wentRound;
  return (
    matters && {
      step: index + 1,
      marked: older,
      message: run.say(isStack ? 'code-rule-order' : 'code-rule-passes-over', { square, older }),
    }
  );
};

/** A move along a shortest route, whose landing her search did not reach in time. */
interface Miss {
  step: number;
  square: Square;
  jump: Square;
  to: Square;
  depth: number;
}

function missesIn({ steps, depths, outcome, asked, goal }: Run): Miss[] {
  const onShortest = <Place extends { to: Square; depth: number }>(places: Place[]): Place[] => {
    const left = distancesFrom(
      goal,
      asked,
      places.map(({ to }) => to),
    );
    return places.filter(({ depth }, index) => depth + (left[index] ?? 0) === outcome.truth.moves);
  };
  const taken = onShortest(
    steps.map(({ square, depth }, index) => ({ to: square, depth, step: index + 1 })),
  );
  const moves = taken.flatMap(({ to: square, depth, step }) =>
    JUMPS.map((jump) => ({ step, square, jump, to: plus(square, jump), depth: depth + 1 })),
  );
  return onShortest(moves).filter(({ to, depth }) => (depths.get(keyOf(to)) ?? Infinity) > depth);
}

/** Pruning may cut many shortest routes and do no harm, so a skip is blamed only if it cuts the last. */
const leftOut: Rule = (run) => {
  const { steps, outcome, waiting } = run;
  const fewest = outcome.truth.moves;
  const hasPassed = (steps.at(-1)?.depth ?? 0) > fewest;
  const isOver = isTooHigh(run) || hasPassed || !waiting;
  if (foundAt(run) <= fewest || !isOver) return false;

  // The last step may have been cut short, by her own test for the target or by the recording.
  const isWhole = !waiting && outcome.answer?.moves === Infinity;
  const misses = missesIn(run);
  const finished = misses.filter(({ step }) => isWhole || step < steps.length);
  const [made, ground] = [jumpsMade(run), groundOf(run)];
  // A jump that is never made is blamed only if its lack accounts for how the search went.
  const skipsOthers = finished.some(({ jump, to }) => made.includes(jump) && contains(ground, to));
  const isToBlame = made.length > 1 && !skipsOthers && foundAt(run) === bestWithHerJumps(run);
  const never = finished.find(
    ({ jump, to }) => isToBlame && !made.includes(jump) && contains(ground, to),
  );
  const deepest = misses.filter(({ depth }) => depth === misses.at(-1)?.depth);
  const isCut =
    isInOrder(run) && deepest.every((miss) => finished.includes(miss)) && !goesOn(run, deepest);
  const miss = never ?? (isCut ? deepest[0] : undefined);
  if (!miss) return false;
  const { square, to, step, jump } = miss;
  const key = never ? 'code-rule-jump' : 'code-rule-skip';
  return {
    step,
    marked: to,
    message: run.say(key, { square, to }, { jump: `(${jump.join(', ')})` }),
  };
};

/** Whether a square at the depth of these misses, on a shortest route, was queued all the same. */
function goesOn({ steps, goal, asked, outcome }: Run, [miss]: Miss[]): boolean {
  const depth = miss?.depth ?? 0;
  const queued = steps.flatMap((step) => (step.depth + 1 === depth ? step.children : []));
  return distancesFrom(goal, asked, queued).includes(outcome.truth.moves - depth);
}

/** Some code tests for a repeat when it takes a square, so one counts only if it is expanded again. */
const takenTwice: Rule = (run) => {
  const expanded = new Set<number>();
  const repeats = run.steps.flatMap(({ square, children }, index) =>
    children.length && expanded.size === expanded.add(keyOf(square)).size
      ? [{ square, step: index + 1 }]
      : [],
  );
  const [first] = repeats;
  if (!first || !isSlow(run) || repeats.length < expanded.size) return false;
  return { step: first.step, message: run.say('code-rule-twice', { square: first.square }) };
};

const missesTheTarget: Rule = (run) => {
  const { steps, goal, outcome, asked } = run;
  const stepOf = (square: Square): number =>
    steps.findIndex((step) => same(step.square, square)) + 1;
  // Code that folds may be looking for the target with x and y swapped, or without its signs.
  const [x, y] = folded(goal);
  const last = Math.min(
    ...(asked.board ? [goal] : ([goal, [x, y], [y, x]] as Square[])).map(stepOf),
  );
  const givesUp = outcome.answer?.moves === Infinity;
  const runsOn = !outcome.answer && isSlow(run) && steps.length > 20 * stepOf(goal);
  const key = givesUp ? 'code-rule-unnoticed' : 'code-rule-no-stop';
  return (
    last > 0 &&
    (givesUp || runsOn) && { step: stepOf(goal), message: run.say(key, { square: goal }) }
  );
};

/** What a search that kept every rule did at its last step. */
const badEnding: Rule = (run) => {
  const { steps, goal, outcome, waiting, asked } = run;
  const { answer, truth } = outcome;
  const last = steps.at(-1);
  if (!last || !answer || !isInOrder(run)) return false;
  const at = (message: Message): Breach => ({ step: steps.length, message });
  const isGoal = (square: Square): boolean =>
    same(square, goal) || (!asked.board && same(folded(square), folded(goal)));
  const isThere = isGoal(last.square);
  const isBeside = JUMPS.some((jump) => isGoal(plus(last.square, jump)));
  if (answer.moves === Infinity) {
    const isEarly =
      waiting > 0 && !steps.some(({ square }) => isGoal(square)) && last.depth < truth.moves;
    return isEarly && at(run.say('code-rule-early', { square: last.square }, { count: waiting }));
  }
  if (!isThere && !isBeside) {
    const isAnswer = answer.moves === last.depth && answer.moves < truth.moves;
    return waiting > 0 && isAnswer && at(run.say('code-rule-elsewhere', { square: last.square }));
  }
  if (last.depth + Number(!isThere) !== truth.moves) return false;
  const moves = truth.moves;
  if (outcome.flaw) return at(message('code-rule-route', { moves }));
  return at(message('code-rule-count', { moves }));
};

/** `outcome` is that of the recorded run itself. */
export function breachIn(trace: Trace, outcome: Outcome, way: Way): Breach | null {
  if (outcome.verdict === 'right') return null;
  const plain =
    neverShrinks(trace, outcome) || dives(trace, outcome, way) || confusesKeys(trace, outcome, way);
  const played = replay(trace.expansions);
  const root = trace.expansions[0]?.square;
  if (plain || !played || !root) return plain || null;

  const { asked } = outcome;
  const goal = same(root, asked.from) ? asked.to : asked.from;
  const say: Run['say'] = (key, squares, more) => {
    const names = Object.entries(squares).map(([name, square]) => [name, named(way, square)]);
    return message(key, { ...Object.fromEntries(names), ...more });
  };
  const run: Run = { ...played, asked, outcome, habits: trace.habits, goal, say };
  // The other rules take each move at face value, which code that mirrors as it goes does not allow.
  const isLiteral = usualMoves(run).every(([from, to]) => isJump(from, to) || same(from, to));
  const rules = [
    // A picture that is turned shows other jumps than those in her table.
    ...(trace.image ? [] : [illegalJump, offTheBoard]),
    ...(isLiteral ? [newestFirst, takenTwice, missesTheTarget] : []),
    ...(isLiteral && !trace.image ? [leftOut] : []),
  ];
  const [first] = rules.flatMap((rule) => rule(run) || []).sort((a, b) => a.step - b.step);
  return first ?? ((isLiteral && badEnding(run)) || null);
}
