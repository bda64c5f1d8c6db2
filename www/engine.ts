// The one WebAssembly instance that every element and every search shares.

import packed from 'inline:engine';
import { Decoder } from 'lzma1/lib/decoder.js';
import { InputBuffer, OutputBuffer } from 'lzma1/lib/streams.js';
import { algorithms, initSync, invalid, Problem, read, readSwitch, type Square } from '#bindings';

const exported = { algorithms, invalid, Problem, read, readSwitch };
let module: Uint8Array | undefined;
let started = false;

function unpack(): Uint8Array {
  const output = new OutputBuffer(3 * packed.length);
  new Decoder().decompress(new InputBuffer(packed), output);
  return Uint8Array.from(output.toArray());
}

/** Starts the engine when it is first needed, so that an element out of view costs nothing. */
export function engine(): typeof exported {
  if (started) return exported;
  try {
    module ??= unpack();
    initSync({ module });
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
