// What differs between the languages of drivers, and what they share.

import type { Square } from '../../base/geometry.ts';
import { PLACEHOLDER, type Placeholder } from '../call/line.ts';
import type { Invocation, Program } from '../call/program.ts';
import { partner } from '../call/source.ts';

export interface Dialect {
  /** The file, with `{{slots}}`. */
  template: string;
  /** How to save and run it. An outline, which the learner writes out, has none. */
  usage?: { file: string; commands: string[] };
  /** What declares a number, and what ends a statement. */
  int: string;
  end: string;
  /** What joins the numbers of a case for printing. */
  between: string;
  /** What writes the variable `origin` into a string. */
  origin: string;
  loop(name: string, range: Square, body: string): string;
  chessName(x: string, y: string): string;
  /** Its own slots. `values` has an expression for each placeholder of the line. */
  slots(
    program: Program,
    invocation: Invocation,
    values: [Placeholder, string][],
  ): Record<string, string>;
}

/** C++ and Java keep the placeholders in the driver's own variables, which `prefix` reaches. */
export function typed(prefix: string, declare: (isName: boolean, name: string) => string) {
  return {
    int: 'int ',
    end: ';',
    loop: (name: string, [low, high]: Square, body: string) =>
      `for (int ${name} = ${low}; ${name} <= ${high}; ${name}++) ${body}`,
    qualified: (line: string) => line.replace(PLACEHOLDER, `${prefix}$1`),
    variables: (values: [Placeholder, string][]) => ({
      variables: values.map(([name]) => declare(name.endsWith('Name'), name)).join('\n'),
      values: values.map(([name, value]) => `${prefix}${name} = ${value};`).join('\n'),
    }),
  };
}

export const isVoid = ({ callee }: Invocation): boolean => /\bvoid\b/.test(callee?.modifiers ?? '');

/** The code, with `statement` put before the one in `main` that holds the site. */
export function withStatementAt(
  { code, source: { masked } }: Program,
  { site }: Invocation,
  statement: string,
): string {
  if (!site?.main) return code;
  let start = masked.indexOf('{', site.main.start) + 1;
  for (let at = start; at < site.start; at++) {
    const sign = masked[at] ?? '';
    const close = '({'.includes(sign) ? partner(masked, at) : at;
    if (sign === '(' && close > site.start) break;
    if (close < site.start) at = close;
    const goesOn = /^\s*(else\b|catch\b|finally\b|[,;.)])/.test(masked.slice(at + 1, at + 80));
    if ('{;'.includes(sign) && !goesOn) start = at + 1;
  }
  return `${code.slice(0, start)}\n${statement}${code.slice(start)}`;
}
