// What was typed or pasted into the page.

import type { Answers, Card, Notation, Writing } from '#bindings';
import type { Area } from '../base/geometry.ts';
import type { Message } from '../base/messages.ts';
import { ask } from './instance.ts';
import { problemOf } from './options.ts';
import type { ProblemOptions } from './types.ts';

export type { Answers, Card, MarkRole as Role } from '#bindings';

export interface Reading {
  changes: Partial<ProblemOptions>;
  /** How the text writes squares, if the screen writes them otherwise. */
  writing: Writing | null;
  /** How they are written once the reading is taken. */
  notation: Notation;
  summary: Message;
}

export interface Understood {
  /** Without a card, one is taken. More are offered under the question, and nothing changes yet. */
  readings: Reading[];
  question: Message | null;
  /** Present if the text is not exact, so that a person has to confirm it. */
  card: Card | null;
  /** Whether the text did more than fill its own box, so that the page says what was understood. */
  isNotable: boolean;
}

/** Reads the text of one of the page's boxes, given what is on screen. Throws a Refusal. */
export function understand(
  box: 'to' | 'from' | 'board' | 'leaper' | 'blocked',
  text: string,
  current: ProblemOptions & Partial<Writing>,
  answers: Answers = { question: 0, roles: [] },
): Understood {
  return ask((wasm) => wasm.understand(box, text, problemOf(current), current, answers));
}

/** Two corners in any order, such as "-2,-2 6,6" or "a1 d4". Throws a Refusal. */
export function readArea(name: string, text: string): Area {
  return ask((wasm) => wasm.readArea(name, text));
}
