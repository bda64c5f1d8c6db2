// Accepts or refuses changes of options, and says what to show either way.

import { pick } from '../base/equal.ts';
import { check, Refusal } from '../engine/index.ts';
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
  /** Whether nothing has been on screen yet. */
  isBlank: boolean;
}

export interface Resolution extends Pick<Shown, 'options' | 'setAside'> {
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
    check(pick(options, PROBLEM), options.algorithms);
  } catch (error) {
    return asRefusal(error);
  }
  return tried.find((earlier) => !differ(earlier.options, options, SOLVED))?.refusal;
}

export function resolve(shown: Shown, changes: Changes): Resolution {
  const { values, faults, changed } = changes;
  const { step: _, ...batch } = values;
  const wanted = { ...shown.options, ...batch };
  const touched = SOLVED.filter((name) => name in batch);
  const earlier = changed ? {} : shown.setAside;
  if (!touched.length && !shown.isBlank && !changes.tried.length) {
    return { outcome: 'accepted', options: wanted, setAside: earlier, faults };
  }

  const whole = { ...shown.options, ...earlier, ...batch };
  const refusalOfWhole = refusalOf(whole, changes);
  if (!refusalOfWhole) return { outcome: 'accepted', options: whole, setAside: {}, faults };
  const refusal = differ(whole, wanted, SOLVED) ? refusalOf(wanted, changes) : refusalOfWhole;
  if (!refusal) {
    const waiting = SOLVED.filter((name) => name in earlier && !touched.includes(name));
    return { outcome: 'accepted', options: wanted, setAside: pick(earlier, waiting), faults };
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
    faults: [...faults, { refusal, changed }],
  };
}
