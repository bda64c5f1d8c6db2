// Reading options. Nothing here searches.

import { pick } from '../base/equal.ts';
import { ask } from './instance.ts';
import type { ProblemOptions } from './types.ts';

/** The options that make up the problem, as against how it is shown. */
export const PROBLEM = [
  'to',
  'from',
  'leaper',
  'board',
  'blocked',
  'window',
  'memo',
  'estimate',
] as const;

/** Cleans each given option without checking them together. `to` can bring `from`. */
export function read(options: Record<string, unknown>): Partial<ProblemOptions> {
  return ask((wasm) => wasm.read(options));
}

export function readSwitch(name: string, value: unknown): boolean {
  return ask((wasm) => wasm.readSwitch(name, value));
}

/** A short, quoted picture of any value, for an error about it. */
export function describe(value: unknown): string {
  return ask((wasm) => wasm.describe(value));
}

/** Just the problem, out of options that may hold more. */
export function problemOf(options: ProblemOptions): ProblemOptions {
  return pick(options, PROBLEM);
}
