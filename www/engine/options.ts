// Reading and checking options. Nothing here searches.

import { equal } from '../base/equal.ts';
import { ask, using } from './instance.ts';
import type { ProblemOptions } from './types.ts';

export function algorithmIds(): string[] {
  return ask((wasm) => wasm.algorithmIds());
}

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
export function problemOf({
  to,
  from,
  leaper,
  board,
  blocked,
  window,
  memo,
}: ProblemOptions): ProblemOptions {
  return { to, from, leaper, board, blocked, window, memo };
}

/** A request is checked when it is made, solved and shown, and may have 10,000 walls to read. */
let checked: { subject: unknown; area: number } | undefined;

/** Makes every check that needs no search. Returns about how many squares the race will need. */
export function check(options: ProblemOptions, algorithms: string[]): number {
  const subject = [problemOf(options), algorithms] as const;
  if (checked && equal(checked.subject, subject)) return checked.area;
  const area = ask((wasm) =>
    using(new wasm.Problem(subject[0]), (problem) => {
      const areaOf = (id: string): number =>
        problem.entrant(id).objection ? problem.checkWindow() : problem.check(id);
      return algorithms.reduce((area, id) => area + areaOf(id), 0);
    }),
  );
  checked = { subject, area };
  return area;
}

export function applies(options: ProblemOptions, algorithm: string): boolean {
  return ask((wasm) =>
    using(new wasm.Problem(problemOf(options)), (problem) => !problem.entrant(algorithm).objection),
  );
}
