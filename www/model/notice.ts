// What the element has to say about the last change.

import type { Message } from '../base/messages.ts';
import type {
  Card,
  ProblemOptions,
  Reading,
  Refusal,
  Role,
  Understood,
  Writing,
} from '../engine/index.ts';
import type { Name } from './options.ts';

/** The options that have a text box. */
export type Box = 'to' | 'from' | 'board' | 'leaper' | 'blocked';

export interface Fault {
  refusal: Refusal;
  /** The option that a person was changing. Absent for a program's or an author's value. */
  changed?: Name;
}

/** One of the numbered questions in a pasted text, from 0. Most texts have only one. */
export interface Pasted {
  box: Box;
  text: string;
  number: number;
}

/** A text that waits to be confirmed. */
export interface Proposal extends Pick<Understood, 'question' | 'readings'> {
  kind: 'card';
  pasted: Pasted;
  card: Card;
  /** Which of the readings is shown. */
  chosen: number;
  /** The role that was guessed for each mark. */
  guess: Role[];
  /** What a person changed, oldest first, and once to a mark: so a slip displaces nothing for good. */
  picks: [mark: number, role: Role][];
}

/** The guess after the picks. There is only one of each end, and two ends change places. */
export function rolesOf({ guess, picks }: Pick<Proposal, 'guess' | 'picks'>): Role[] {
  const isEnd = (role?: Role): role is Role => role === 'start' || role === 'target';
  return picks.reduce((roles, [mark, picked]) => {
    const vacated = roles[mark];
    const displaced = isEnd(picked) && isEnd(vacated) ? vacated : 'ignore';
    const isSingle = picked !== 'wall' && picked !== 'size';
    return roles.map((role, at) =>
      at === mark ? picked : isSingle && role === picked ? displaced : role,
    );
  }, guess);
}

export type Notice =
  | { kind: 'refused'; faults: Fault[] }
  | { kind: 'question'; box: Box; question: Message; readings: Reading[] }
  | Proposal
  | {
      kind: 'info';
      text: Message;
      undo?: { problem: ProblemOptions & Writing; step: number };
      next?: Pasted;
    };
