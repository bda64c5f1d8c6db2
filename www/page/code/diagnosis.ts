// Names a cause where the answers or a recorded run show one. The code is never read for hints.

import { type Square, same } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { having, type Judgement, leadOf, type Outcome } from './judge.ts';
import { folded, isNegative, isStart, NEAR, named, REACH, truthOf } from './targets.ts';
import type { Trace } from './trace.ts';

interface Evidence {
  judgement: Judgement;
  lead: Outcome;
  /** Every outcome with the lead's verdict. */
  alike: Outcome[];
}

type Cause = (evidence: Evidence) => Message | false | undefined | Promise<Message | false>;

const answer = (outcome: Outcome | undefined): number =>
  (outcome?.reply.type === 'returned' ? outcome.reply.value : null) ?? Number.NaN;

const at = ({ outcomes }: Judgement, square: Square): Outcome | undefined =>
  outcomes.find(({ target }) => same(target, square));

const keepsState: Cause = ({ judgement, lead }) =>
  judgement.isRightAlone && message('code-cause-state', { target: named(lead.target) });

const onlyTheStart: Cause = ({ judgement: { outcomes } }) =>
  outcomes.length >= NEAR.length &&
  outcomes.every(({ target, verdict }) => isStart(target) !== (verdict === 'right')) &&
  message('code-cause-start');

const onlyNegative: Cause = ({ judgement, lead, alike }) =>
  alike.every(({ target }) => isNegative(target)) &&
  // One far rung is no pattern, and the near targets without a minus must all have passed.
  NEAR.includes(lead.target) &&
  NEAR.every((target) => isNegative(target) || at(judgement, target)?.verdict === 'right') &&
  message('code-cause-negative', { verdict: lead.verdict });

const returnsNothing: Cause = ({ judgement: { outcomes } }) =>
  outcomes.every(({ reply }) => reply.type === 'returned' && reply.isNothing) &&
  message('code-cause-nothing');

const offByConstant: Cause = ({ judgement: { outcomes }, lead }) => {
  const others = outcomes.filter(({ target, verdict }) => !isStart(target) && verdict !== 'slow');
  const [gap = 0, ...more] = new Set(
    others.map((outcome) => answer(outcome) - outcome.truth.moves),
  );
  return (
    lead.verdict === 'wrong' &&
    others.length > 8 &&
    !more.length &&
    Number.isInteger(gap) &&
    gap !== 0 &&
    message(gap > 0 ? 'code-cause-above' : 'code-cause-below', { gap: Math.abs(gap) })
  );
};

const staysInQuadrant: Cause = async ({ lead }) => {
  if (lead.verdict !== 'wrong') return false;
  const [x, y] = folded(lead.target);
  const { moves } = await truthOf([x, y], [x + REACH, x + REACH]);
  return (
    answer(lead) === moves && message('code-cause-quadrant', { target: named(lead.target), moves })
  );
};

/** Her answers obey the usual recurrence everywhere but beside the start, where one is wrong. */
const wrongBaseCase: Cause = ({ judgement, lead, alike }) => {
  const hers = (x: number, y: number): number => answer(at(judgement, [Math.abs(x), Math.abs(y)]));
  const breaks = NEAR.filter((target) => !isNegative(target)).filter(
    ([x, y]) => hers(x, y) !== 1 + Math.min(hers(x - 2, y - 1), hers(x - 1, y - 2)),
  );
  const spreads = alike.some(({ target }) => folded(target)[0] > 2);
  const base = breaks.find((square) => at(judgement, square)?.verdict === 'wrong');
  return (
    lead.verdict === 'wrong' &&
    breaks.every(([x, y]) => x + y <= 2) &&
    base &&
    message('code-cause-base', { square: named(base), reach: spreads ? 'far' : 'near' })
  );
};

const missesAJump: Cause = ({ judgement }) => {
  const [missed, ...more] = having(judgement, 'wrong').filter(({ truth }) => truth.moves === 1);
  return (
    missed &&
    more.length < 4 &&
    answer(missed) > 1 &&
    message('code-cause-jump', { target: named(missed.target) })
  );
};

const givesUp: Cause = ({ alike }) =>
  alike.every((outcome) => [-1, Number.POSITIVE_INFINITY].includes(answer(outcome))) &&
  message('code-cause-gives-up');

const impossible: Cause = ({ lead }) => {
  const [moves, target] = [answer(lead), named(lead.target)];
  if (!Number.isInteger(moves) || moves < 0 || lead.verdict !== 'wrong') return false;
  if ((moves - lead.truth.moves) % 2 === 0) return false;
  return message(lead.truth.moves % 2 ? 'code-cause-odd' : 'code-cause-even', { target });
};

/** The most telling first. */
const CAUSES = [
  keepsState,
  returnsNothing,
  onlyTheStart,
  offByConstant,
  missesAJump,
  onlyNegative,
  staysInQuadrant,
  wrongBaseCase,
  givesUp,
  impossible,
];

export async function diagnose(judgement: Judgement): Promise<Message | null> {
  const lead = leadOf(judgement);
  if (!lead || (lead.verdict === 'slow' && judgement.isOverBudget)) return null;
  for (const cause of CAUSES) {
    const found = await cause({ judgement, lead, alike: having(judgement, lead.verdict) });
    if (found) return found;
  }
  return null;
}

/** A memo is asked for each square about twice. Far more than that is wasted work. */
const WASTEFUL = 4;

/** Why it is slow, if the picture shows that. */
export function waste({ kind, squares, different, hottest }: Trace): Message | null {
  if (squares.length < WASTEFUL * different) return null;
  return message('code-waste', { kind, square: named(hottest.square), count: hottest.count });
}
