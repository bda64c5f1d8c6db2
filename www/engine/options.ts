// Reading options. Nothing here searches.

import type { CleanOptions } from '#bindings';
import type { Cost } from '../api.d.ts';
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
  'costs',
  'window',
  'memo',
  'estimate',
] as const;

/** Rust takes a large map far sooner as one typed array than row by row. */
function flattened(rows: unknown, width: number): unknown {
  if (!Array.isArray(rows) || rows.length < 1000 || rows.length > 2e6) return rows;
  const numbers = new Int32Array(width * rows.length);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    // Anything else is left for Rust to read, or to refuse by name.
    if (!Array.isArray(row) || row.length !== width) return rows;
    for (let column = 0; column < width; column++) {
      if (typeof row[column] !== 'number' || row[column] !== (row[column] | 0)) return rows;
      numbers[width * index + column] = row[column];
    }
  }
  return numbers;
}

/** Options as they cross to Rust. */
export function packed<Options>(options: Options): Options {
  const { blocked, costs } = (options ?? {}) as Record<string, unknown>;
  if (!Array.isArray(blocked) && !Array.isArray(costs)) return options;
  return { ...options, blocked: flattened(blocked, 2), costs: flattened(costs, 3) };
}

/** Options as they come back from Rust. */
export function unpacked({ costs, ...options }: CleanOptions): Partial<ProblemOptions> {
  if (!costs) return options;
  const entries: Cost[] = [];
  for (let i = 0; i < costs.length; i += 3)
    entries.push([costs[i], costs[i + 1], costs[i + 2]] as Cost);
  return { ...options, costs: entries };
}

/** Cleans each given option without checking them together. `to` can bring `from`. */
export function read(options: Record<string, unknown>): Partial<ProblemOptions> {
  return unpacked(ask((wasm) => wasm.read(packed(options))));
}

/** The same for options that only go back to Rust, so that a large map of costs can stay packed. */
export function readPacked(options: Record<string, unknown>): Partial<ProblemOptions> {
  const given = packed(options);
  if (!(given?.costs instanceof Int32Array)) return read(given);
  return { ...read({ ...given, costs: undefined }), costs: given.costs as never };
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
