// Options that were set together, and are not on screen yet.

import { asRefusal } from '../engine/index.ts';
import type { Fault } from './notice.ts';
import { type Name, parse, type Values } from './options.ts';

export interface Changes {
  values: Partial<Values>;
  /** Values that could not be read. */
  faults: Fault[];
  /** The option that a person last changed. Absent if a program or an author set the last value. */
  changed?: Name;
}

export const NO_CHANGES: Changes = { values: {}, faults: [] };

export function withValue(changes: Changes, name: Name, value: unknown, changed?: Name): Changes {
  try {
    return { ...changes, changed, values: { ...changes.values, ...parse(name, value) } };
  } catch (error) {
    return { ...changes, faults: [...changes.faults, { refusal: asRefusal(error), changed }] };
  }
}
