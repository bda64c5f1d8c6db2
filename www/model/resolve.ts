// Decides which problem comes on screen: the one that was asked for or, if that is refused, another.

import { pick } from '../base/equal.ts';
import { asRefusal, constants, type Job, PROBLEM, type Race, Refusal } from '../engine/index.ts';
import type { Changes } from './changes.ts';
import type { Fault } from './notice.ts';
import { DEFAULTS, differ, type Options, SOLVED } from './options.ts';
import type { State } from './state.ts';

/** A problem, and the searches that are to race on it. */
export type Lineup = Pick<Options, (typeof SOLVED)[number]>;

export interface Resolution extends Pick<State, 'rejectedOptions' | 'replacedAlgorithms'> {
  lineup: Lineup;
  /** Absent if not even a fallback could be solved. */
  race?: Race;
  /** Why this is not what was asked for. */
  fault?: Fault;
}

/** Gives the race for a lineup, or throws a Refusal. */
type Solver = (lineup: Lineup) => Job<Race>;

function* attempt(solve: Solver, lineup: Lineup): Job<Race | Refusal> {
  try {
    return yield* solve(lineup);
  } catch (error) {
    return asRefusal(error);
  }
}

export function* resolve(state: State, changes: Changes, solve: Solver): Job<Resolution> {
  const { values, changed } = changes;
  const touched = SOLVED.filter((name) => name in values);
  const shown = pick(state.options, SOLVED);
  // Searches that made way for a stand-in come back with the next problem.
  const algorithms = (touched.length && state.replacedAlgorithms) || shown.algorithms;
  const wanted = { ...shown, algorithms, ...pick(values, touched) };
  // An author's values that did not fit before get another chance, until a person changes anything.
  const waiting = SOLVED.filter(
    (name) => !changed && name in state.rejectedOptions && !touched.includes(name),
  );
  const rejectedOptions = pick(state.rejectedOptions, waiting);

  if (waiting.length && (touched.length || state.isBlank)) {
    const lineup = { ...wanted, ...rejectedOptions };
    const race = yield* attempt(solve, lineup);
    if (!(race instanceof Refusal)) return { lineup, race, rejectedOptions: {} };
  }

  const outcome = yield* attempt(solve, wanted);
  if (!(outcome instanceof Refusal)) {
    const replacedAlgorithms = touched.length ? undefined : state.replacedAlgorithms;
    return { lineup: wanted, race: outcome, rejectedOptions, replacedAlgorithms };
  }

  // A notation that does not fit the board gives way to it. That is a fault only if it was just set.
  if (outcome.option === 'notation') {
    const rest = yield* resolve(
      state,
      { ...changes, values: { ...values, notation: 'auto' } },
      solve,
    );
    if (rest.fault || !('notation' in values)) return rest;
    const rejected = { ...rest.rejectedOptions, notation: wanted.notation };
    return {
      ...rest,
      rejectedOptions: changed ? {} : rejected,
      fault: { refusal: outcome, changed },
    };
  }

  const keepsStandIn = state.replacedAlgorithms && !('algorithms' in values);
  if (
    outcome.reason.key === 'error-too-far' &&
    ('to' in values || 'from' in values || keepsStandIn)
  ) {
    const standIn = yield* withoutAreaLimit(solve, wanted, state);
    if (standIn) return { ...standIn, rejectedOptions: {}, replacedAlgorithms: wanted.algorithms };
  }

  return {
    ...(yield* fallBack(solve, wanted, state)),
    rejectedOptions: changed ? {} : { ...rejectedOptions, ...pick(wanted, touched) },
    replacedAlgorithms: state.replacedAlgorithms,
    fault: { refusal: outcome, changed },
  };
}

type Solution = Pick<Resolution, 'lineup' | 'race'>;

/** The same problem by the algorithms that answer at any distance, if they apply to it. */
function* withoutAreaLimit(solve: Solver, wanted: Lineup, state: State): Job<Solution | undefined> {
  const unlimited = constants().algorithms.filter(({ hasAreaLimit }) => !hasAreaLimit);
  const lineup = { ...wanted, algorithms: unlimited.map(({ id }) => id) } as Lineup;
  const race = yield* attempt(solve, lineup);
  if (race instanceof Refusal) return undefined;
  if (race.lanes.some(({ run }) => run)) return { lineup, race };
  if (race !== state.race) race.free();
  return undefined;
}

/** What was on screen stays. With nothing there yet, a usable problem takes its place. */
function* fallBack(solve: Solver, refused: Lineup, { options, isBlank }: State): Job<Solution> {
  const shown = pick(options, SOLVED);
  const fallbacks = isBlank
    ? [{ to: DEFAULTS.to }, pick(DEFAULTS, [...PROBLEM, 'notation'])]
    : [pick(shown, [...PROBLEM, 'notation']), shown];
  for (const lineup of fallbacks.map((fallback) => ({ ...refused, ...fallback }))) {
    if (!differ(lineup, refused, SOLVED)) continue;
    const race = yield* attempt(solve, lineup);
    if (!(race instanceof Refusal)) return { lineup, race };
  }
  return { lineup: shown };
}
