// The registry of algorithms, and the other facts that Rust states for both languages.

import type { Constants } from '#bindings';
import { ask } from './instance.ts';

let known: Constants | undefined;

/** The first call starts the engine, and throws a Refusal if it cannot start. */
export function constants(): Constants {
  known ??= ask((wasm) => wasm.constants());
  return known;
}

export function algorithmIds(): string[] {
  return constants().algorithms.map(({ id }) => id);
}
