// The one WebAssembly instance that every element and every search shares.

import packed from 'inline:engine';
import { inflateSync } from 'fflate';
import {
  algorithms,
  initSync,
  invalid,
  Problem,
  read,
  readSwitch,
  type Square,
} from '#bindings';

const exported = { algorithms, invalid, Problem, read, readSwitch };
let started = false;

/** Starts the engine when it is first needed, so that an element out of view costs nothing. */
export function engine(): typeof exported {
  if (started) return exported;
  try {
    initSync({ module: inflateSync(packed) });
  } catch (cause) {
    throw new Error(
      'knight-moves needs WebAssembly, which could not start here. Turn it on in the browser; ' +
        "if the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src.",
      { cause },
    );
  }
  started = true;
  return exported;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Squares cross from Rust in bulk as x, y, x, y, … */
export function toSquares(numbers: Int32Array): Square[] {
  return Array.from({ length: numbers.length / 2 }, (_, i) => [
    numbers[2 * i] ?? 0,
    numbers[2 * i + 1] ?? 0,
  ]);
}

export function same(a: Square | null | undefined, b: Square | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}
