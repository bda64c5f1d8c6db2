// A file from listings/, with its labels read off and its rules made those of the problem on screen.

import { listings } from 'inline:assets';
import type { BoardFacts, Rules as RustRules } from '#bindings';
import type { Estimate, Language, Returns } from '../api.d.ts';
import type { Square } from '../base/geometry.ts';
import { message, translation } from '../base/messages.ts';
import { type Dialect, dialectOf, pairs } from './dialects.ts';
import type { Block, Frame, ListingChoice, ProblemOptions, Run } from './types.ts';

type Rules = RustRules & Pick<BoardFacts, 'leastCost'>;

/** The lines that go when the memo is switched off. */
const MEMO_LINES = ['table', 'memo', 'store'];

/** A comment such as `// @expand` labels the lines below it, up to a blank or outdented one. */
function blocksOf(source: string): { label: string; indent: number; lines: string[] }[] {
  const blocks: ReturnType<typeof blocksOf> = [];
  for (const line of source.trimEnd().split(/\r?\n/)) {
    const [indent, last] = [line.search(/\S/), blocks.at(-1)];
    const label = /^\s*(?:#|\/\/) @(\w+)$/.exec(line)?.[1];
    if (label) blocks.push({ label, indent, lines: [] });
    else if (last && indent >= last.indent) last.lines.push(line);
    else blocks.push({ label: '', indent: -1, lines: [line] });
  }
  return blocks;
}

/** The file has the lower bound. The other estimates need less of it. */
function estimateLines(dialect: Dialect, estimate: Estimate): Record<string, string[]> {
  const lines: Record<Estimate, Record<string, string[]>> = {
    bound: {},
    manhattan: { legs: [], estimate: [dialect.returns('dx + dy')] },
    zero: { apart: [], legs: [], estimate: [dialect.returns('0')] },
  };
  return lines[estimate];
}

/** The lines that state the problem, by label. They take the place of the file's own. */
function statements(
  dialect: Dialect,
  options: ProblemOptions,
  rules: Rules,
): Record<string, string[]> {
  const { from, blocked, leaper } = options;
  const spelled = (expression: string): string =>
    expression.replace(/\b(?=(min|max|abs)\()/g, dialect.maths);
  const tests = [...rules.inside.map(spelled), ...(blocked.length ? [dialect.isFree] : [])];
  const walls = blocked.length ? [dialect.blocked(pairs(dialect, blocked))] : [];
  return {
    jumps: [dialect.jumps(pairs(dialect, rules.jumps)), ...walls],
    costs: [dialect.costs(options.costs)],
    least: [dialect.leastCost(rules.leastCost)],
    allowed: [dialect.returns(tests.join(dialect.and) || dialect.yes)],
    ends: dialect.ends(from.join(', '), spelled(rules.goal)).split('\n'),
    legs: [dialect.legs(leaper[1], leaper[0])],
    offset: from.some(Boolean) ? [dialect.offset(...rules.offset)] : [],
    ...(!rules.folds && { unfold: [] }),
    ...estimateLines(dialect, options.estimate),
  };
}

/** The folder in listings/. An algorithm can have others, for code that returns the route or adds up costs. */
export function listingId(algorithm: string, returns: Returns, hasCosts: boolean): string {
  const variants = [`${algorithm}-${returns}`, ...(hasCosts ? [`${algorithm}-costs`] : [])];
  return variants.find((variant) => variant in listings) ?? algorithm;
}

/** Those of a step's variables that this listing has. One that returns the route counts no moves. */
export function variablesIn(blocks: Block[], variables: Frame['variables']): Frame['variables'] {
  return variables.filter(({ text }) => {
    const name = /^(\w+) = /.exec(text)?.[1];
    return !name || blocks.some((block) => new RegExp(`\\b${name}\\b`).test(block.text));
  });
}

export function listing(
  id: string,
  language: Language,
  options: ProblemOptions,
  rules: Rules,
  locale?: string,
): Block[] {
  const dialect = dialectOf(language, locale);
  const translated = language === 'pseudocode' && translation(`pseudocode-${id}`, locale);
  const source = translated || listings[id]?.[dialect.extension];
  if (!source) return [];
  const stated = statements(dialect, options, rules);
  return blocksOf(source).flatMap(({ label, indent, lines }) => {
    const shown = stated[label]?.map((line) => ' '.repeat(indent) + line) ?? lines;
    const isLeftOut = !shown.length || (!options.memo && MEMO_LINES.includes(label));
    return isLeftOut ? [] : [{ label, text: shown.join('\n') }];
  });
}

/** Python allows 1,000 open calls unless told otherwise. The other languages have room for all. */
const SAFE_DEPTH = 450;
const DEEPER = 'import sys\n\nsys.setrecursionlimit(10_000)\n\n';

/** `depth` is about how many calls a recursion has open at once. It can be twice that. */
export function program(
  blocks: Block[],
  { language, returns }: ListingChoice,
  target: Square,
  depth: number,
  locale?: string,
): ReturnType<Run['program']> {
  const dialect = dialectOf(language, locale);
  const whole = dialect.program(
    blocks.map(({ text }) => text).join('\n'),
    dialect.prints[returns](target.join(', ')),
  );
  const isDeep = language === 'python' && depth > SAFE_DEPTH;
  return {
    text: `${isDeep ? DEEPER : ''}${whole}\n`,
    warning: isDeep ? message('code-deep') : null,
  };
}
