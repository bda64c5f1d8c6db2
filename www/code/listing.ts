// A file from listings/, with its labels read off and its rules made those of the problem on screen.

import sources from 'inline:listings';
import type { Edge } from '#bindings';
import type { Square } from '../api.d.ts';
import type { Options } from '../options.ts';
import { DIALECTS, type Dialect, pairs } from './dialects.ts';

/** Consecutive lines that share a label. */
export interface Block {
  label: string;
  text: string;
}

/** A comment such as `// @expand` labels the lines below it, up to a blank or outdented one. */
function blocksOf(source: string): Block[] {
  const blocks: { label: string; indent: number; lines: string[] }[] = [];
  for (const line of source.trimEnd().split(/\r?\n/)) {
    const [indent, last] = [line.search(/\S/), blocks.at(-1)];
    const label = /^\s*(?:#|\/\/) @(\w+)$/.exec(line)?.[1];
    if (label) blocks.push({ label, indent, lines: [] });
    else if (last && indent >= last.indent) last.lines.push(line);
    else blocks.push({ label: '', indent: -1, lines: [line] });
  }
  return blocks.map(({ label, lines }) => ({ label, text: lines.join('\n') }));
}

/** "x", "x - 3" or "x + 3". */
function plus(term: string, number: number): string {
  return number ? `${term} ${number < 0 ? '-' : '+'} ${Math.abs(number)}` : term;
}

/** The tests that keep (x, y) inside the edge, for the target (tx, ty). */
function bounds({ maths }: Dialect, { from: [sx, sy], board }: Options, edge: Edge): string[] {
  if (board) return ['0 <= x', `x < ${board[0]}`, '0 <= y', `y < ${board[1]}`];
  if (edge.kind === 'classic') {
    const offset = (t: string): string => `${plus(`${t}x`, -sx)}, ${plus(`${t}y`, -sy)}`;
    return [
      `${maths}min(${offset('')}) >= -2`,
      `${maths}max(${offset('')}) <= ${maths}max(${offset('t')}) + 4`,
    ];
  }
  if (edge.kind !== 'margin') return [];
  const { core, margin } = edge;
  return ['x', 'y'].flatMap((name, axis) => [
    `${name} >= ${maths}min(t${name}, ${core.min[axis]}) - ${margin}`,
    `${name} <= ${maths}max(t${name}, ${core.max[axis]}) + ${margin}`,
  ]);
}

export function listing(id: string, options: Options, edge: Edge, jumps: Square[]): Block[] {
  const dialect = DIALECTS[options.language];
  const { from, blocked, board, leaper, memo } = options;
  const [sx, sy] = from;
  const fold = (name: string, start: number): string =>
    board || blocked.length ? name : plus(`${dialect.maths}abs(${plus(name, -start)})`, start);
  const tests = [...bounds(dialect, options, edge), ...(blocked.length ? [dialect.isFree] : [])];
  const walls = blocked.length ? `\n${dialect.blocked(pairs(dialect, blocked))}` : '';

  const rules: Record<string, (text: string) => string> = {
    jumps: () => dialect.jumps(pairs(dialect, jumps)) + walls,
    allowed: () => dialect.returns(tests.join(dialect.and) || dialect.yes),
    ends: () => dialect.ends(`${sx}, ${sy}`, `${fold('x', sx)}, ${fold('y', sy)}`),
    legs: (text) => text.trim().replace(/[12]/g, (leg) => String(leaper[Number(leg) - 1])),
  };
  const blocks = blocksOf(sources[id]?.[dialect.extension] ?? '');
  return blocks
    .filter(({ label }) => memo || !['table', 'memo', 'store'].includes(label))
    .map(({ label, text }) => {
      const restated = rules[label]?.(text).replace(/^/gm, ' '.repeat(text.search(/\S/)));
      const fromStart = `f(${plus('x', -sx)}, ${plus('y', -sy)})`;
      return {
        label,
        text: restated ?? (label === 'init' ? text.replace('f(x, y)', fromStart) : text),
      };
    });
}
