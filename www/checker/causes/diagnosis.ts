// Names a cause only if it explains every failing answer, or a recorded run shows it.
// The code is never read for hints.

import { type Square, same } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { type Judgement, leadOf, stagesOf } from '../judge/judge.ts';
import { folded, isNegative, isStart, minus } from '../tasks/cases.ts';
import type { Outcome } from '../tasks/outcome.ts';
import type { Form } from '../tasks/tasks.ts';
import { caseName, named } from '../tasks/ways.ts';
import type { Trace } from '../trace/trace.ts';
import type { Breach } from './replay.ts';
import { staysInQuadrant, wrongBoard, wrongJumps } from './variants.ts';

interface Evidence extends Judgement {
  fit: Form;
  lead: Outcome;
  failing: Outcome[];
  /** A run of a failing case, and the rule that it breaks. */
  trace: Trace | null;
  breach: Breach | null;
}

type Cause = (evidence: Evidence) => Message | false | null | undefined;

const allWrong = ({ failing }: Evidence): boolean =>
  failing.every(({ verdict }) => verdict === 'wrong');

/** Whether every failure is of one kind of case, and the map's other cases were all tried. */
function failsOnly(evidence: Evidence, isOfKind: (outcome: Outcome) => boolean): boolean {
  const { failing, outcomes, isOverBudget } = evidence;
  const others = outcomes.filter((outcome) => !isOfKind(outcome));
  return !isOverBudget && others.length > 40 && failing.every(isOfKind);
}

const keepsState: Cause = ({ rightAlone, fit }) =>
  rightAlone && message('code-cause-state', { target: caseName(fit.way, rightAlone) });

/** A run can show why, which says more. */
const saysNothing: Cause = ({ outcomes }) =>
  outcomes.every(
    ({ reply, answer }) =>
      reply.type === 'returned' && reply.isNothing && answer?.moves === Infinity,
  ) && message('code-cause-nothing');

const onlyTheStart: Cause = (evidence) =>
  failsOnly(evidence, ({ asked }) => isStart(asked)) && message('code-cause-start');

/** A wrong count there may come from stepping off the board, so this comes after that. */
const onlyWithoutRoute: Cause = (evidence) =>
  failsOnly(evidence, ({ truth }) => truth.moves === Infinity) && message('code-cause-no-route');

const onlyNegative: Cause = (evidence) =>
  failsOnly(evidence, ({ asked }) => isNegative(asked)) &&
  // One far rung is no pattern.
  stagesOf(evidence.fit).near.some(({ to }) => same(to, evidence.lead.asked.to)) &&
  message('code-cause-negative', { verdict: evidence.lead.verdict });

const offByConstant: Cause = (evidence) => {
  const counted = evidence.outcomes.filter(
    ({ asked, truth, answer }) => answer && !isStart(asked) && truth.moves < Infinity,
  );
  const [gap = 0, ...more] = new Set(
    counted.map(({ answer, truth }) => Number(answer?.moves) - truth.moves),
  );
  return (
    allWrong(evidence) &&
    counted.length > 8 &&
    counted.every(({ flaw }) => !flaw) &&
    !more.length &&
    Number.isInteger(gap) &&
    gap !== 0 &&
    message(gap > 0 ? 'code-cause-above' : 'code-cause-below', { gap: Math.abs(gap) })
  );
};

const backwards: Cause = ({ failing }) =>
  failing.every(
    ({ flaw, answer, truth }) => flaw?.kind === 'backwards' && answer?.moves === truth.moves,
  ) && message('code-cause-backwards');

const stopsShort: Cause = ({ failing }) =>
  failing.every(
    ({ asked, flaw, answer, truth }) =>
      isStart(asked) || (flaw?.kind === 'end' && answer?.route?.length === truth.moves),
  ) && message('code-cause-short');

const otherBoard: Cause = (evidence) =>
  !!evidence.lead.asked.board && allWrong(evidence) && wrongBoard(evidence.outcomes);

/** A recursion that lacks a base case gives the same answers, so only a run can tell which it is. */
const quadrant: Cause = (evidence) => {
  const { lead, trace, outcomes, fit } = evidence;
  const isSeen = trace?.kind !== 'called' && trace?.squares.every(([x, y]) => x >= 0 && y >= 0);
  if (lead.asked.board || !allWrong(evidence) || (trace && !isSeen) || !staysInQuadrant(outcomes))
    return false;
  const target = named(fit.way, lead.asked.to);
  return isSeen
    ? message('code-cause-quadrant', { target, moves: lead.answer?.moves ?? 0 })
    : message('code-cause-quadrant-or-base', { target });
};

/** Fewer different failures than this fit some table of jumps by chance. */
const TELLING = 4;

/** Where her queue could be played back, its jumps were seen and the rules have spoken. */
const otherJumps: Cause = (evidence) => {
  const { trace, failing, outcomes } = evidence;
  const shapes = new Set(failing.map(({ asked }) => `${folded(minus(asked.to, asked.from))}`));
  const isUnseen = trace?.kind !== 'called' && !trace?.expansions.length;
  return allWrong(evidence) && isUnseen && shapes.size >= TELLING && wrongJumps(outcomes);
};

/** Her answers obey the usual recurrence everywhere but beside the start, where one is wrong. */
const wrongBaseCase: Cause = (evidence) => {
  const { outcomes, lead, trace, failing, fit } = evidence;
  if (lead.asked.board || !allWrong(evidence)) return false;
  const answers = new Map(outcomes.map(({ asked, answer }) => [`${asked.to}`, answer?.moves]));
  const hers = (x: number, y: number): number =>
    answers.get(`${[Math.abs(x), Math.abs(y)]}`) ?? Number.NaN;
  const near = stagesOf(fit).near.map(({ to }) => to);
  const breaks = near.filter(
    ([x, y]) =>
      answers.get(`${[x, y]}`) !==
      1 + Math.min(hers(Math.abs(x) - 2, Math.abs(y) - 1), hers(Math.abs(x) - 1, Math.abs(y) - 2)),
  );
  const spreads = failing.some(({ asked }) => folded(asked.to)[0] > 2);
  const base =
    breaks.find((square) => failing.some(({ asked }) => same(asked.to, square))) ?? lead.asked.to;
  const isBeside = ([x, y]: Square): boolean => Math.abs(x) + Math.abs(y) <= 2;
  return (
    (trace ? trace.kind === 'called' : spreads) &&
    near.every(([x, y]) => Number.isFinite(hers(x, y))) &&
    [...breaks, lead.asked.to].every(isBeside) &&
    message('code-cause-base', {
      square: named(fit.way, base),
      reach: spreads ? 'far' : 'near',
    })
  );
};

/** These three take two moves more than their distance suggests, or must leave the quadrant. */
const EXCEPTIONS: Square[] = [
  [1, 0],
  [1, 1],
  [2, 2],
];

const onlyExceptions: Cause = (evidence) =>
  allWrong(evidence) &&
  failsOnly(
    evidence,
    ({ asked }) => !asked.board && EXCEPTIONS.some((square) => same(square, folded(asked.to))),
  ) &&
  message('code-cause-exception', { target: named(evidence.fit.way, evidence.lead.asked.to) });

/** A memo is asked for each square about twice. Far more than that is wasted work. */
const WASTEFUL = 4;

const repeatsWork: Cause = ({ lead, trace, fit }) =>
  lead.verdict === 'slow' &&
  trace &&
  trace.squares.length >= 1000 &&
  trace.squares.length >= WASTEFUL * trace.different &&
  message('code-waste', {
    kind: trace.kind,
    square: named(fit.way, trace.hottest.square),
    count: trace.hottest.count,
  });

/** A base case's value, which is all that comes back from a recursion that adds nothing. */
const SMALL = 3;

const neverGrows: Cause = ({ outcomes }) => {
  const most = Math.max(...outcomes.map(({ answer }) => answer?.moves ?? Infinity));
  const isFar = ({ truth }: Outcome): boolean => truth.moves > 3 * SMALL && truth.moves < Infinity;
  return most >= 0 && most <= SMALL && outcomes.some(isFar) && message('code-cause-flat', { most });
};

const givesUp: Cause = ({ failing }) =>
  failing.every(({ answer }) => answer?.moves === Infinity) && message('code-cause-gives-up');

const brokenRule: Cause = ({ breach }) => breach?.message;
/** A square that is skipped says less than a pattern that shows why. */
const brokenRuleButSkip: Cause = ({ breach }) =>
  breach?.message.key !== 'code-rule-skip' && breach?.message;

/** The most telling first. */
const CAUSES = [
  keepsState,
  onlyTheStart,
  offByConstant,
  backwards,
  stopsShort,
  otherBoard,
  onlyWithoutRoute,
  quadrant,
  brokenRuleButSkip,
  saysNothing,
  otherJumps,
  onlyNegative,
  brokenRule,
  neverGrows,
  wrongBaseCase,
  onlyExceptions,
  repeatsWork,
  givesUp,
];

export function diagnose(
  judgement: Judgement,
  trace: Trace | null = null,
  breach: Breach | null = null,
): Message | null {
  const [lead, { fit }] = [leadOf(judgement), judgement];
  if (!lead || !fit) return null;
  // A far case that is too slow has no answer to explain.
  const failing = judgement.outcomes.filter(
    ({ verdict }) => verdict !== 'right' && (verdict !== 'slow' || lead.verdict === 'slow'),
  );
  for (const cause of CAUSES) {
    const found = cause({ ...judgement, fit, lead, failing, trace, breach });
    if (found) return found;
  }
  return null;
}
