// Reads a recorded run against the rules of a search, for the first step that breaks one.
// A rule counts only where breaking it leads to the kind of failure that this run had.

import { contains, type Square, same } from '../../../base/geometry.ts';
import { type Message, message } from '../../../base/messages.ts';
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
  const matters = isTooHigh(run) ? isStack || wentRound : isStack && !run.outcome.answer;
  return (
    matters && {
      step: index + 1,
      marked: older,
      message: run.say(isStack ? 'code-rule-order' : 'code-rule-passes-over', { square, older }),
    }
  );
};

/** A move that begins a shortest route and is left out, if its landing is not reached in time. */
const leftOut: Rule = (run) => {
  const { steps, depths, outcome, asked } = run;
  const fewest = outcome.truth.moves;
  const isOrdered = isInOrder(run);
  const isLate = foundAt(run) > fewest && fewest < Infinity;
  const hasPassed = (steps.at(-1)?.depth ?? 0) > fewest;
  if (!isLate || !(isTooHigh(run) || (!outcome.answer && (hasPassed || !run.waiting))))
    return false;

  const finished = (
    run.waiting || outcome.reply.type === 'stopped' ? steps.slice(0, -1) : steps
  ).slice(0, 1000);
  const moves = finished.flatMap(({ square, depth }, index) =>
    JUMPS.map((jump) => ({
      square,
      jump,
      to: plus(square, jump),
      depth: depth + 1,
      step: index + 1,
    })),
  );
  const left = distancesFrom(
    run.goal,
    asked,
    moves.map(({ to }) => to),
  );
  const missed = moves.filter(
    ({ to, depth }, index) =>
      contains(areaOf(asked), to) &&
      depth + (left[index] ?? 0) === fewest &&
      (depths.get(keyOf(to)) ?? Infinity) > depth,
  );
  const [made, ground] = [jumpsMade(run), groundOf(run)];
  const inside = missed.filter(({ to }) => contains(ground, to));
  // A jump that is never made is blamed only if its lack accounts for how the search went.
  const isToBlame = made.length > 1 && foundAt(run) === bestWithHerJumps(run);
  const never = isToBlame ? inside.find(({ jump }) => !made.includes(jump)) : undefined;
  const first = never ?? (isOrdered ? (inside[0] ?? missed[0]) : undefined);
  if (!first) return false;
  const { square, to, step, jump } = first;
  const key = never ? 'code-rule-jump' : 'code-rule-skip';
  return {
    step,
    marked: to,
    message: run.say(key, { square, to }, { jump: `(${jump.join(', ')})` }),
  };
};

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
  const goesOn = !outcome.answer && isSlow(run) && steps.length > 20 * stepOf(goal);
  const key = givesUp ? 'code-rule-unnoticed' : 'code-rule-no-stop';
  return (
    last > 0 &&
    (givesUp || goesOn) && { step: stepOf(goal), message: run.say(key, { square: goal }) }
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
