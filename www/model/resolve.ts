// Accepts or refuses changes of options, and says what to show either way.

import { pick } from '../base/equal.ts';
import { message } from '../base/messages.ts';
import { applies, check, type Race, Refusal } from '../engine/index.ts';
import {
  DEFAULTS,
  differ,
  type Name,
  type Options,
  PROBLEM,
  parse,
  SOLVED,
  type Values,
} from './options.ts';
import type { Notice } from './state.ts';

export interface Fault {
  refusal: Refusal;
  /** The option that a person was changing. Absent for a program's or an author's value. */
  changed?: Name;
}

/** Options that were set together, and are not on screen yet. */
export interface Changes {
  values: Partial<Values>;
  /** Values that could not be read. */
  faults: Fault[];
  /** What only a search could tell: these options were tried, and refused. */
  tried: { options: Options; refusal: Refusal }[];
  /** As in `Fault`, for the latest of the values. */
  changed?: Name;
}

export interface Shown {
  options: Options;
  /**
   * An author's values that did not fit the rest, such as a board too small for the target. The
   * attributes still say them, so they are tried again with the next change of the problem.
   */
  setAside: Partial<Options>;
  /** The searches that made way for the formula, and come back with the next problem. */
  benched?: Options['algorithms'];
  /** Whether nothing has been on screen yet. */
  isBlank: boolean;
}

export interface Resolution extends Pick<Shown, 'options' | 'setAside' | 'benched'> {
  /** With `unsolvable`, not even a fallback can be shown. */
  outcome: 'accepted' | 'refused' | 'unsolvable';
  faults: Fault[];
}

export const NO_CHANGES: Changes = { values: {}, faults: [], tried: [] };

/** Anything but a refusal is a bug, and is not to be shown as the user's fault. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

export function withValue(changes: Changes, name: Name, value: unknown, changed?: Name): Changes {
  try {
    return { ...changes, changed, values: { ...changes.values, ...parse(name, value) } };
  } catch (error) {
    return { ...changes, faults: [...changes.faults, { refusal: asRefusal(error), changed }] };
  }
}

function refusalOf(options: Options, { tried }: Changes): Refusal | undefined {
  try {
    check(options, options.algorithms);
  } catch (error) {
    return asRefusal(error);
  }
  return tried.find((earlier) => !differ(earlier.options, options, SOLVED))?.refusal;
}

export function resolve(shown: Shown, changes: Changes): Resolution {
  const { values, faults, changed } = changes;
  const { step: _, ...batch } = values;
  const touched = SOLVED.filter((name) => name in batch);
  const { benched } = shown;
  const current =
    benched && touched.length ? { ...shown.options, algorithms: benched } : shown.options;
  const wanted = { ...current, ...batch };
  const earlier = changed ? {} : shown.setAside;
  if (!touched.length && !shown.isBlank && !changes.tried.length) {
    return { outcome: 'accepted', options: wanted, setAside: earlier, benched, faults };
  }

  const whole = { ...current, ...earlier, ...batch };
  const refusalOfWhole = refusalOf(whole, changes);
  if (!refusalOfWhole) return { outcome: 'accepted', options: whole, setAside: {}, faults };
  const refusal = differ(whole, wanted, SOLVED) ? refusalOf(wanted, changes) : refusalOfWhole;
  if (!refusal) {
    const waiting = SOLVED.filter((name) => name in earlier && !touched.includes(name));
    return { outcome: 'accepted', options: wanted, setAside: pick(earlier, waiting), faults };
  }

  const isTooFar = refusal.said.key === 'error-too-far' && (changed === 'to' || changed === 'from');
  if (isTooFar && applies(wanted, 'formula')) {
    const options: Options = { ...wanted, algorithms: ['formula'] };
    return { outcome: 'accepted', options, setAside: {}, benched: wanted.algorithms, faults };
  }

  // What was on screen stays. With nothing there yet, a usable problem takes its place.
  const fallbacks = shown.isBlank
    ? [{ to: DEFAULTS.to }, pick(DEFAULTS, PROBLEM)]
    : [pick(shown.options, PROBLEM), pick(shown.options, SOLVED)];
  const options = fallbacks
    .map((fallback) => ({ ...wanted, ...fallback }))
    .find((candidate) => !refusalOf(candidate, changes));
  return {
    outcome: options ? 'refused' : 'unsolvable',
    options: options ?? shown.options,
    setAside: changed ? {} : { ...earlier, ...pick(wanted, touched) },
    benched,
    faults: [...faults, { refusal, changed }],
  };
}

/** Says so, if this race is the formula's in place of the searches. */
export function standIn(
  { benched, outcome }: Resolution,
  race?: Race,
): { benched: Shown['benched']; notice?: Notice } {
  const run = benched && outcome === 'accepted' && race?.lanes[0]?.run;
  if (!run) return { benched };
  const text = message('far-target', {
    answer: run.answer,
    remark: run.frame({ step: 0 }).narration,
  });
  return { benched, notice: { kind: 'note', text } };
}
