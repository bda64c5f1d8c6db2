// Reads a recorded run against the rules of a search, for the first step that breaks one.
// A rule counts only where breaking it leads to the kind of failure that this run had.

import { type Area, contains, type Square, same } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { distancesUnder } from '../../engine/index.ts';
import { areaOf, type Case, distancesFrom, folded, isJump, JUMPS, minus, plus } from './cases.ts';
import type { Outcome } from './outcome.ts';
import { type Expansion, keyOf } from './picture.ts';
import type { Trace } from './trace.ts';
import { named, type Way } from './ways.ts';

export interface Breach {
  /** How many squares had been taken by then. */
  step: number;
  message: Message;
  /** The move that was made wrongly, or should have been made. */
  move?: [from: Square, to: Square];
}

/** An expansion, with what the queue's history says about it. */
interface Step extends Expansion {
  /** Moves from the first square, along the squares that queued each other. */
  depth: number;
  /** A square of lesser depth that was waiting when this one was taken. */
  passedOver?: Square;
}

interface Run {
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

type Rule = (run: Run) => Breach | false | undefined;

/** Plays the queue back. Gives null if a square is taken that was never seen to join it. */
function replay(expansions: Expansion[]): Pick<Run, 'steps' | 'depths' | 'waiting'> | null {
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
const usualMoves = ({ steps, habits }: Run): [Square, Square][] =>
  movesIn([...steps.slice(0, 1000), ...habits]);

function jumpsMade(run: Run): Square[] {
  const made = new Set(usualMoves(run).map(([from, to]) => keyOf(minus(to, from))));
  return JUMPS.filter((jump) => made.has(keyOf(jump)));
}

/** The board or, of the infinite one, the rectangle that her search is seen to use. */
function groundOf(run: Run): Area {
  const area = areaOf(run.asked);
  if (run.asked.board) return area;
  const squares = usualMoves(run)
    .flat()
    .filter((square) => contains(area, square));
  const corner = (pick: (a: number, b: number) => number): Square =>
    squares.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])], run.asked.from);
  return { min: corner(Math.min), max: corner(Math.max) };
}

const isSlow = ({ outcome }: Run): boolean => outcome.verdict === 'slow';
const isTooHigh = ({ outcome: { answer, truth } }: Run): boolean =>
  (answer?.moves ?? 0) > truth.moves;
const foundAt = ({ depths, goal }: Run): number => depths.get(keyOf(goal)) ?? Infinity;
const isInOrder = ({ steps }: Run): boolean => steps.every(({ passedOver }) => !passedOver);
const rootOf = ({ steps }: Run): Square => steps[0]?.square ?? [0, 0];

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
        move: [square, to],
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
  const [best = 0] = distancesUnder({ area: groundOf(run), jumps: jumpsMade(run) }, rootOf(run), [
    run.goal,
  ]);
  const wentRound = foundAt(run) > best && foundAt(run) < Infinity;
  const matters = isTooHigh(run) ? isStack || wentRound : isStack && !run.outcome.answer;
  return matters && { step: index + 1, message: run.say('code-rule-order', { square, older }) };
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
  // Where every square gets in, a jump that is never made is missing from her table.
  const hadItsChance = (jump: Square): boolean => {
    const queued = new Set(movesIn(run.habits).flat().map(keyOf));
    const landing = plus(run.habits[0]?.square ?? [0, 0], jump);
    return (
      made.length > 1 &&
      !made.includes(jump) &&
      (queued.has(keyOf(landing)) || !!asked.board || made.length > 3)
    );
  };
  const never = inside.find(({ jump }) => hadItsChance(jump));
  const first = never ?? (isOrdered ? (inside[0] ?? missed[0]) : undefined);
  if (!first) return false;
  const { square, to, step, jump } = first;
  const key = never ? 'code-rule-jump' : 'code-rule-skip';
  return {
    step,
    move: [square, to],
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

/** Nothing is seen to leave the queue, and nothing joins it but the first square's neighbours. */
function neverShrinks(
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

/** `outcome` is that of the recorded run itself. */
export function breachIn(trace: Trace, outcome: Outcome, way: Way): Breach | null {
  if (outcome.verdict === 'right') return null;
  const stuck = neverShrinks(trace, outcome);
  const played = replay(trace.expansions);
  const root = trace.expansions[0]?.square;
  if (stuck || !played || !root) return stuck || null;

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
    illegalJump,
    offTheBoard,
    ...(isLiteral ? [newestFirst, leftOut, takenTwice, missesTheTarget] : []),
  ];
  const [first] = rules.flatMap((rule) => rule(run) || []).sort((a, b) => a.step - b.step);
  return first ?? ((isLiteral && badEnding(run)) || null);
}
