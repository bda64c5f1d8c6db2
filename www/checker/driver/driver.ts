// Puts a learner's code and a driver into one file, for the learner's own compiler to run.

import type { Square } from '../../base/geometry.ts';
import { hasOrigin, PLACEHOLDER, type Placeholder } from '../call/line.ts';
import type { Invocation, Program } from '../call/program.ts';
import { type Case, type Plan, plan, type Task } from '../engine.ts';
import type { Language } from '../language.ts';
import { CPP } from './cpp.ts';
import type { Dialect } from './dialect.ts';
import { JAVA } from './java.ts';
import ruby from './templates/judge.rb' with { type: 'text' };
import outline from './templates/judge.txt' with { type: 'text' };

export interface Driver extends Pick<Dialect, 'usage'> {
  text: string;
}

const OUTLINE: Dialect = {
  template: outline,
  int: '',
  end: '',
  between: ', ',
  origin: '',
  loop: (name, [low, high], body) => `for ${name} from ${low} to ${high} inclusive: ${body}`,
  chessName: (x, y) => `"abcdefgh"[${x}] + "12345678"[${y}]`,
  slots(_, { line }, values) {
    const others = values.flatMap(([name, value]) => (name === value ? [] : `${name} = ${value}`));
    return { call: [...others, `answer = ${line}`].join('\n') };
  },
};

const quoted = (code: string): string => `'${code.replace(/['\\]/g, '\\$&')}'`;

const RUBY: Dialect = {
  ...OUTLINE,
  template: ruby,
  usage: { file: 'judge.rb', commands: ['ruby judge.rb > output.txt'] },
  origin: '#{origin}',
  loop: (name, [low, high], body) => `(${low}..${high}).each { |${name}| ${body} }`,
  slots(program, invocation, values) {
    const { code } = program;
    const [{ site, line }, setUp] = [invocation, program.setUpOf(invocation)];
    const call = `@place.eval(${quoted(`->(${values.map(([name]) => name).join(', ')}) { ${line} }`)}).call(*values)`;
    // Where the program reads input, only the word for that is replaced.
    const start = 'Judge.start_at(binding)';
    return {
      code: (site ? code.slice(0, site.start) + start + code.slice(site.end) : code).trim(),
      values: values.map(([, value]) => value).join(', '),
      call: setUp ? `@place.eval(${quoted(setUp)})\nputs "\\ncall"\n${call}` : call,
    };
  },
};

const DIALECTS: Partial<Record<Language, Dialect>> = { cpp: CPP, java: JAVA, ruby: RUBY };

/** A driver can try both origins. An outline is written out by hand, so it has one. */
export const hasDriver = (language: Language): boolean => language in DIALECTS;

/** The numbers that name a case in the output. */
const NUMBERS: Record<Task, string[]> = {
  infinite: ['x', 'y'],
  chessboard: ['sx', 'sy', 'x', 'y'],
  board: ['width', 'height', 'sx', 'sy', 'x', 'y'],
};

function checksOf(planned: Plan, task: Task, { loop, end }: Dialect, shift: number): string {
  const { first, corners, maps, last } = planned;
  const numbersOf = ({ board, from, to }: Case): number[] =>
    [...(board ?? []), ...[...from, ...to].map((value) => value + shift)].slice(
      -NUMBERS[task].length,
    );
  const check = (numbers: unknown[]): string => `check(${numbers.join(', ')})`;
  const loops = maps.map(({ board, from, min, max }) => {
    const range = (axis: 0 | 1): Square => [min[axis] + shift, max[axis] + shift];
    const body = check([...numbersOf({ board, from, to: min }).slice(0, -2), 'x', 'y']) + end;
    return loop('x', range(0), loop('y', range(1), body));
  });
  const listed = (cases: Case[]): string[] =>
    cases
      .map((asked) => `${check(numbersOf(asked))}; `)
      .join('')
      .match(/\S.{0,90};/g) ?? [];
  return [...listed([...first, ...corners]), ...loops, ...listed(last)].join('\n');
}

export function driverFor(program: Program, invocation: Invocation): Driver {
  const dialect = DIALECTS[program.language] ?? OUTLINE;
  const { convention, line, origins } = invocation;
  // A driver's cases count from 0, and it adds the origin. An outline has it in its numbers.
  const adds = dialect !== OUTLINE && hasOrigin(convention);
  const written = (name: string): string => (adds && name.length < 3 ? `${name} + origin` : name);
  const derived: Record<string, string> = {
    n: 'width',
    startName: dialect.chessName('sx', 'sy'),
    targetName: dialect.chessName('x', 'y'),
    startIndex: 'sy * 8 + sx',
    targetIndex: 'y * 8 + x',
  };
  const used = [...new Set(line.match(PLACEHOLDER))] as Placeholder[];
  const [names, planned] = [NUMBERS[convention.task], plan(convention)];
  const slots: Record<string, string> = {
    ...dialect.slots(
      program,
      invocation,
      used.map((name) => [name, derived[name] ?? written(name)]),
    ),
    header: planned.header.replace(/\d/, (origin) => (adds ? dialect.origin : origin)),
    origins: origins.toSorted().join(', '),
    parameters: names.map((name) => dialect.int + name).join(', '),
    numbers: names
      .map((name) => (written(name) === name ? name : `(${written(name)})`))
      .join(dialect.between),
    checks: checksOf(planned, convention.task, dialect, adds ? 0 : convention.origin),
  };
  const text = dialect.template.replace(/(^ +)?\{\{(\w+)\}\}/gm, (_, indent = '', name: string) =>
    (slots[name] ?? '').replace(/^/gm, indent),
  );
  return { text, usage: dialect.usage };
}
