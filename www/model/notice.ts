// What the element has to say about the last change.

import type { Message } from '../base/messages.ts';
import type { Answer, Box, Card, Reading, Refusal } from '../engine/index.ts';
import type { Name } from './options.ts';

export interface Fault {
  refusal: Refusal;
  /** The option that a person was changing. Absent for a program's or an author's value. */
  changed?: Name;
}

/** The text of a box, with what a person has changed on its card, oldest first. */
export interface Pasted {
  box: Box;
  text: string;
  answers: Answer[];
}

/** A text that waits to be confirmed. */
export interface Proposal {
  kind: 'card';
  pasted: Pasted;
  card: Card;
  reading?: Reading;
}

export type Notice =
  { kind: 'refused'; faults: Fault[] } | Proposal | { kind: 'info'; text: Message; next?: Pasted };

/** Each name has one answer, so a pick that is taken back displaces nothing. */
export function answered(pasted: Pasted, name: string, value: string): Pasted {
  // These two change what the marks are, so that the other answers no longer fit.
  const keeps = ([other]: Answer): boolean =>
    name !== 'question' && other !== name && (name !== 'costs' || other === 'question');
  return { ...pasted, answers: [...pasted.answers.filter(keeps), [name, value]] };
}

/** The question after the one on the card, in a text that has several. */
export function nextQuestion({ pasted, card }: Proposal): Pasted | undefined {
  const questions = card.controls.find(({ name }) => name === 'question');
  const next = String(Number(questions?.value) + 1);
  return questions?.options.includes(next) ? answered(pasted, 'question', next) : undefined;
}
