// What was typed or pasted into the page.

import type { Card, Writing } from '#bindings';
import type { Area } from '../base/geometry.ts';
import type { Message } from '../base/messages.ts';
import { ask } from './instance.ts';
import { packed, problemOf, unpacked } from './options.ts';
import type { ProblemOptions } from './types.ts';

export type { Card, Control, Marked } from '#bindings';

/** The options that have a text box. */
export type Box = 'to' | 'from' | 'board' | 'leaper' | 'blocked' | 'costs';

/** The name of a control or a mark on the card, and the value that a person gave it. */
export type Answer = [name: string, value: string];

export interface Reading {
  /** They include the notation, if the text writes squares otherwise than the screen. */
  changes: Partial<ProblemOptions & Writing>;
  summary: Message;
}

export interface Understood {
  /** Absent if what is chosen on the card makes no problem. */
  reading?: Reading;
  /** Present if a person has to confirm the reading. */
  card: Card | null;
  /** Whether the text did more than fill its own box, so that the page says what was understood. */
  isNotable: boolean;
}

/** Reads the text of one of the page's boxes, given what is on screen. Throws a Refusal. */
export function understand(
  box: Box,
  text: string,
  current: ProblemOptions & Partial<Writing>,
  answers: Answer[] = [],
): Understood {
  const [read, card, isNotable] = ask((wasm) =>
    wasm.understand(box, text, packed(problemOf(current)), current, answers),
  );
  if (!read) return { card, isNotable };
  const [changes, writing, summary] = read;
  return { reading: { changes: { ...unpacked(changes), ...writing }, summary }, card, isNotable };
}

/** Two corners in any order, such as "-2,-2 6,6" or "a1 d4". Throws a Refusal. */
export function readArea(name: string, text: string): Area {
  return ask((wasm) => wasm.readArea(name, text));
}
