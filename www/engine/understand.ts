// What was typed or pasted into the page.

import type { Area } from '../base/geometry.ts';
import type { Message } from '../base/messages.ts';
import { ask } from './instance.ts';
import { problemOf } from './options.ts';
import type { ProblemOptions } from './types.ts';

export interface Understood {
  /** One is taken. More are offered under the question, and nothing changes yet. */
  readings: { changes: Partial<ProblemOptions>; summary: Message }[];
  question: Message | null;
  /** Whether the text did more than fill its own box, so that the page says what was understood. */
  isNotable: boolean;
}

/** Reads the text of one of the page's boxes, given the problem on screen. Throws a Refusal. */
export function understand(
  box: 'to' | 'from' | 'board' | 'leaper' | 'blocked',
  text: string,
  current: ProblemOptions,
): Understood {
  return ask((wasm) => wasm.understand(box, text, problemOf(current)));
}

/** Two corners in any order, such as "-2,-2 6,6" or "a1 d4". Throws a Refusal. */
export function readArea(name: string, text: string): Area {
  return ask((wasm) => wasm.readArea(name, text));
}
