// What the element has to say about the last change.

import type { Message } from '../base/messages.ts';
import type { ProblemOptions, Refusal, Understood } from '../engine/index.ts';
import type { Name } from './options.ts';

/** The options that have a text box. */
export type Box = 'to' | 'from' | 'board' | 'leaper' | 'blocked';

export interface Fault {
  refusal: Refusal;
  /** The option that a person was changing. Absent for a program's or an author's value. */
  changed?: Name;
}

export type Notice =
  | { kind: 'refused'; faults: Fault[] }
  | { kind: 'question'; box: Box; question: Message; readings: Understood['readings'] }
  | { kind: 'info'; text: Message; undo?: { problem: ProblemOptions; step: number } };
