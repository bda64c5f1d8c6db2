// Games that differ a little from the real one. Her code may be a right solution to one of them.

import { type Area, contains, type Square, same } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { distancesUnder, type Rules } from '../../engine/index.ts';
import { joinsEnds } from '../tasks/answer.ts';
import { areaOf, type Case, folded, isJump, JUMPS, minus, plus } from '../tasks/cases.ts';
import type { Outcome } from '../tasks/outcome.ts';

interface Game {
  jumps: Square[];
  /** The squares that may be landed on, in place of these. */
  ground(real: Area): Area;
  /** The target that is solved in place of this one. */
  aim(to: Square): Square;
}

interface Variant extends Game {
  cause: Message;
}

const REAL: Game = { jumps: JUMPS, ground: (real) => real, aim: (to) => to };
const withoutSigns = ([x, y]: Square): Square => [Math.abs(x), Math.abs(y)];
const from =
  (low: number) =>
  ({ max }: Area): Area => ({ min: [low, low], max });
const written = (jump: Square): string => `(${jump.join(', ')})`;

/** The right count is not enough: a route that is faulty must be a proper one under these rules. */
function allowsRoute({ area, jumps }: Rules, { asked, answer, flaw }: Outcome): boolean {
  if (!flaw || !answer?.route) return true;
  const { route } = answer;
  const isMove = (to: Square, index: number): boolean =>
    contains(area, to) && jumps.some((jump) => same(plus(route[index] as Square, jump), to));
  return joinsEnds(route, asked) && route.slice(1).every(isMove);
}

/** Whether a variant gives these very answers. */
function predicts({ jumps, ground, aim }: Game, outcomes: Outcome[]): boolean {
  const groups = new Map<string, Outcome[]>();
  for (const outcome of outcomes) {
    const id = `${outcome.asked.board} ${outcome.asked.from}`;
    if (!groups.get(id)?.push(outcome)) groups.set(id, [outcome]);
  }
  return [...groups.values()].every((group) => {
    const cases = group.map(({ asked }) => asked);
    const widest = cases.reduce((a: Case, b) => (folded(b.to)[0] > folded(a.to)[0] ? b : a));
    const rules = { area: ground(areaOf(widest)), jumps };
    const moves = distancesUnder(
      rules,
      widest.from,
      cases.map(({ to }) => aim(to)),
    );
    return group.every(
      (outcome, index) => outcome.answer?.moves === moves[index] && allowsRoute(rules, outcome),
    );
  });
}

/** The variants that give every answer that her code gave, right or wrong. */
function matching<Kind extends Game>(variants: Kind[], outcomes: Outcome[]): Kind[] {
  const answered = outcomes.filter(({ answer }) => answer);
  const wrong = answered.filter(({ verdict }) => verdict === 'wrong');
  // A count that differs from her own route's is no other game's.
  if (wrong.some(({ answer }) => answer?.route && answer.route.length !== answer.moves + 1))
    return [];
  // Most are ruled out by one case, and nearly all the rest by the near ones.
  const sieves = [wrong.slice(0, 1), answered.slice(0, 100), answered];
  return sieves.reduce(
    (left, sieve) => left.filter((variant) => predicts(variant, sieve)),
    variants,
  );
}

/** Of both axes, or of one alone, as when a rank is counted from 1 and a file from 0. */
const SHIFTS = [1, -1].flatMap((by): Square[] => [
  [by, by],
  [by, 0],
  [0, by],
]);

function boards(): Variant[] {
  const moved = (low: Square, high: Square, key: string): Variant => ({
    ...REAL,
    ground: ({ min, max }) => ({ min: minus(min, low), max: plus(max, high) }),
    cause: message(key),
  });
  // Any of the four edges may be the one that is out, and by so many rows.
  const edges = (rows: number, key: string): Variant[] =>
    Array.from({ length: 15 }, (_, index) => {
      const [a = 0, b = 0, c = 0, d = 0] = [1, 2, 4, 8].map((bit) =>
        (index + 1) & bit ? rows : 0,
      );
      return moved([a, b], [c, d], key);
    });
  const swapped = ({ min, max }: Area): Area => ({ min, max: [max[1], max[0]] });
  const chessboard = (): Area => ({ min: [0, 0], max: [7, 7] });
  return [
    ...edges(1, 'code-cause-off'),
    ...edges(4, 'code-cause-off'),
    ...edges(-1, 'code-cause-edge'),
    ...SHIFTS.map((shift) => moved(minus([0, 0], shift), shift, 'code-cause-origin')),
    { ...REAL, ground: swapped, cause: message('code-cause-swapped') },
    { ...REAL, ground: chessboard, cause: message('code-cause-fixed-size') },
  ];
}

/** A board that is not quite the one that was asked about. */
export function wrongBoard(outcomes: Outcome[]): Message | undefined {
  // An edge that is moved in can leave no board at all.
  const variants = boards().map((variant): Variant => {
    const ground = (real: Area): Area => {
      const { min, max } = variant.ground(real);
      return max[0] < min[0] || max[1] < min[1] ? { min: [-9, -9], max: [-9, -9] } : { min, max };
    };
    return { ...variant, ground };
  });
  return matching(variants, outcomes)[0]?.cause;
}

export function staysInQuadrant(outcomes: Outcome[]): boolean {
  return matching([{ ...REAL, ground: from(0), aim: withoutSigns }], outcomes).length > 0;
}

/** One or two jumps missing from her table, or one mistyped. It is named only if no other would do. */
export function wrongJumps(outcomes: Outcome[]): Message | undefined {
  const without = (...gone: Square[]): Square[] => JUMPS.filter((jump) => !gone.includes(jump));
  const steps = [-2, -1, 0, 1, 2];
  const typos = steps
    .flatMap((x) => steps.map((y): Square => [x, y]))
    .filter((to) => !isJump([0, 0], to) && !same(to, [0, 0]));
  const lacking = (jump: Square, jumps: Square[]) => ({
    jumps,
    cause: message('code-cause-jump', { jump: written(jump) }),
  });
  const families = [
    JUMPS.map((jump) => lacking(jump, without(jump))),
    JUMPS.flatMap((jump, index) =>
      JUMPS.slice(index + 1).map((other) => ({
        jumps: without(jump, other),
        cause: message('code-cause-two-jumps', { jump: written(jump), other: written(other) }),
      })),
    ),
    JUMPS.flatMap((jump) =>
      typos.map((typo) => ({
        jumps: [...without(jump), typo],
        cause: message('code-cause-typo', { jump: written(typo) }),
      })),
    ),
  ];
  // On the infinite board most code drops the signs, and keeps near one quadrant.
  const settings = outcomes[0]?.asked.board
    ? [{}]
    : [
        {},
        ...[withoutSigns, folded].flatMap((aim) => [
          { aim },
          { aim, ground: from(-2) },
          { aim, ground: from(-1) },
        ]),
      ];
  for (const family of families) {
    const variants = family.flatMap((table) =>
      settings.map((setting) => ({ ...REAL, ...setting, ...table })),
    );
    const [first, ...rest] = matching(variants, outcomes).map(({ cause }) => cause);
    if (!first) continue;
    const isOnly = rest.every(({ args }) => JSON.stringify(args) === JSON.stringify(first.args));
    return isOnly ? first : message('code-cause-some-jump');
  }
  return undefined;
}
