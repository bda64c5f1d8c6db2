// Puts a learner's code and a driver into one file, for her own compiler to run.

import type { Language } from '../editor/language.ts';
import { CHESS_SIDE, slotsOf } from '../tasks/ways.ts';
import { headerOf, numbersOf, planOf } from './plan.ts';
import type { DriverFit, Signature } from './signatures.ts';
import java from './templates/Judge.java' with { type: 'text' };
import cpp from './templates/judge.cpp' with { type: 'text' };
import ruby from './templates/judge.rb' with { type: 'text' };
import outline from './templates/judge.txt' with { type: 'text' };

/** What differs between languages. Expressions are text in that language. */
interface Dialect {
  template: string;
  /** How to save and run the file. An outline, which she puts into her own language, has none. */
  usage?: { file: string; command: string; visit: string };
  /** What declares a number, and what ends a statement. */
  int: string;
  end: string;
  /** What joins the numbers of a case for printing. */
  between: string;
  loop(name: string, low: number, high: number, body: string): string;
  pair(x: string, y: string, type: string): string;
  chessName(x: string, y: string): string;
  call(entry: Signature, values: string[]): string;
  /** Her code, ready to stand beside the driver, and what must come before both. */
  split(code: string, entry: Signature): { code: string; imports: string };
}

const isVoid = ({ modifiers }: Signature): boolean => /\bvoid\b/.test(modifiers);

/** A parameter's type, as that of a value that can be made for it. */
function typeOf({ declarations, parameters }: Signature, index: number): string {
  const type = (declarations[index] ?? '').replace(new RegExp(`\\b${parameters[index]}\\b`), '');
  return type
    .replace(/\b(const|final)\b|&/g, '')
    .replace(/\s*(\*|\[\d*\])/, '[]')
    .trim();
}

const OUTLINE: Dialect = {
  template: outline,
  int: '',
  end: '',
  between: ', ',
  loop: (name, low, high, body) => `for ${name} in ${low}..${high}: ${body}`,
  pair: (x, y) => `[${x}, ${y}]`,
  chessName: (x, y) => `"abcdefgh"[${x}] + "12345678"[${y}]`,
  call: ({ name }, values) => `${name}(${values.join(', ')})`,
  split: (code) => ({ code, imports: '' }),
};

const TYPED = {
  int: 'int ',
  end: ';',
  loop: (name: string, low: number, high: number, body: string) =>
    `for (int ${name} = ${low}; ${name} <= ${high}; ${name}++) ${body}`,
};

/** What online judges include, for code that includes nothing. */
const STANDARD =
  'algorithm array climits cmath cstring deque functional map queue set stack tuple unordered_map unordered_set';

const CPP: Dialect = {
  ...OUTLINE,
  ...TYPED,
  template: cpp,
  usage: {
    file: 'judge.cpp',
    command: 'g++ -std=c++20 -O2 judge.cpp -o judge && ./judge',
    visit: 'Judge::visit(x, y)',
  },
  pair: (x, y) => `{${x}, ${y}}`,
  chessName: (x, y) => `{char('a' + ${x}), char('1' + ${y})}`,
  call(entry, values) {
    // A reference needs a variable to refer to.
    const variables = values.map((value, index) => {
      const [type, array = ''] = typeOf(entry, index).split(/(?=\[)/);
      return value.startsWith('{') ? `${type} square${index}${array} = ${value};\n` : '';
    });
    const given = values.map((value, index) => (variables[index] ? `square${index}` : value));
    const call = `${entry.owner ? `(new ${entry.owner}())->` : '::'}${OUTLINE.call(entry, given)}`;
    return variables.join('') + (isVoid(entry) ? `${call};\nsay("");` : `say(show(${call}));`);
  },
  split(code, { owner, modifiers, name, declarations }) {
    const includes = STANDARD.split(' ').map((header) => `#include <${header}>\n`);
    // Some judges declare the class, and have her write only `int Solution::knight(…)`.
    const isUndeclared = owner && !new RegExp(`\\b(class|struct) +${owner}\\b`).test(code);
    const method = `${modifiers.replace(/\w+::$/, '').trim()} ${name}(${declarations.join(', ')});`;
    return {
      code: isUndeclared ? `struct ${owner} { ${method} };\n${code}` : code,
      imports: /^\s*#\s*include/m.test(code) ? '' : `${includes.join('')}using namespace std;`,
    };
  },
};

const JAVA: Dialect = {
  ...TYPED,
  template: java,
  usage: { file: 'Judge.java', command: 'java Judge.java', visit: 'Judge.visit(x, y)' },
  between: ' + " " + ',
  pair(x, y, type) {
    if (type.endsWith('[]')) return `new ${type} {${x}, ${y}}`;
    return /List\b/.test(type) ? `new ArrayList<>(List.of(${x}, ${y}))` : `new ${type}(${x}, ${y})`;
  },
  chessName: (x, y) => `"" + (char) ('a' + ${x}) + (${y} + 1)`,
  call(entry, values) {
    const owner = entry.owner ?? 'Solution';
    const call = `${/\bstatic\b/.test(entry.modifiers) ? owner : `new ${owner}()`}.${OUTLINE.call(entry, values)}`;
    return isVoid(entry) ? `${call};\nanswer[0] = "";` : `answer[0] = show(${call});`;
  },
  split(text, { owner, name }) {
    const IMPORT = /^[ \t]*import .*;.*\n?/gm;
    const code = text
      .replace(IMPORT, '')
      .replace(/^[ \t]*package .*;/m, '')
      .replace(/^public +(?=(final +)?class)/gm, '')
      .replace(new RegExp(`\\bprivate +(?=[^(){};=]* ${name} *\\()`), '')
      .trim();
    const imports = (text.match(IMPORT) ?? []).join('').trim();
    return { imports, code: owner ? code : `class Solution {\n${code}\n}` };
  },
};

const RUBY: Dialect = {
  ...OUTLINE,
  template: ruby,
  usage: { file: 'judge.rb', command: 'ruby judge.rb', visit: 'Judge.visit(x, y)' },
  loop: (name, low, high, body) => `(${low}..${high}).each { |${name}| ${body} }`,
  call(entry, values) {
    const { owner, modifiers, name } = entry;
    // This also reaches a private method, as every top-level one is.
    return `${owner ?? 'Object'}${owner && modifiers ? '' : '.new'}.send(:${[name, ...values].join(', ')})`;
  },
  split(code, { name }) {
    // With her own calls left out, ours is the first, and can show state that is kept.
    const demo = new RegExp(`^(p |pp |puts )?[\\w.]*\\b${name}\\(.*\\) *$`, 'gm');
    return { code: code.replace(demo, '# $&'), imports: '' };
  },
};

const DIALECTS: Partial<Record<Language, Dialect>> = { cpp: CPP, java: JAVA, ruby: RUBY };

/** The names of the driver's own variables. */
const NAMES = { from: ['sx', 'sy'], to: ['x', 'y'], sides: ['width', 'height'], size: ['width'] };

function argumentsOf({ way, entry }: DriverFit, dialect: Dialect): string[] {
  return way.order.flatMap((part) => {
    const [x = '', y = ''] = NAMES[part];
    if (part === 'size' || part === 'sides' || way.form === 'numbers') return NAMES[part];
    if (way.form === 'index') return `${y} * ${CHESS_SIDE} + ${x}`;
    if (way.form === 'name') return dialect.chessName(x, y);
    return dialect.pair(x, y, typeOf(entry, slotsOf(way).indexOf(part)));
  });
}

function checksOf(fit: DriverFit, { loop, end }: Dialect): string {
  const { first, maps, more } = planOf(fit);
  const check = (numbers: unknown[]): string => `check(${numbers.join(', ')})`;
  const loops = maps.map(({ board, from, targets }) => {
    const [low = [], high = []] = [targets.min, targets.max].map((to) =>
      numbersOf(fit, { board, from, to }),
    );
    const over = (name: string, at: number, body: string): string =>
      loop(name, low.at(at) ?? 0, high.at(at) ?? 0, body);
    return over('x', -2, over('y', -1, check([...low.slice(0, -2), 'x', 'y']) + end));
  });
  const listed = (cases: typeof more): string[] =>
    cases
      .map((asked) => `${check(numbersOf(fit, asked))}; `)
      .join('')
      .match(/\S.{0,90};/g) ?? [];
  return [...listed([first, first]), ...loops, ...listed(more)].join('\n');
}

export interface Driver extends Pick<Dialect, 'usage'> {
  text: string;
}

export function driverFor(code: string, language: Language, fit: DriverFit): Driver {
  const dialect = DIALECTS[language] ?? OUTLINE;
  const names = fit.task.line.flatMap((part) => NAMES[part]);
  const slots: Record<string, string> = {
    ...dialect.split(code.trim(), fit.entry),
    header: headerOf(fit),
    parameters: names.map((name) => dialect.int + name).join(', '),
    numbers: names.join(dialect.between),
    call: dialect.call(fit.entry, argumentsOf(fit, dialect)),
    checks: checksOf(fit, dialect),
  };
  const text = dialect.template.replace(/(^ +)?\{\{(\w+)\}\}/gm, (_, indent = '', name: string) =>
    (slots[name] ?? '').replace(/^/gm, indent),
  );
  return { text, usage: dialect.usage };
}
