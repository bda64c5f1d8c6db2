// The driver for C++.

import type { Definition } from '../call/definitions.ts';
import type { Invocation } from '../call/program.ts';
import { itemsAt, partner, sourceOf } from '../call/source.ts';
import { type Dialect, isVoid, typed, withStatementAt } from './dialect.ts';
import template from './templates/judge.cpp' with { type: 'text' };

/** Online judges include the whole library. `<bits/stdc++.h>` would, but only GCC has it. */
const HEADERS =
  `algorithm array atomic bitset cassert cctype cfloat chrono climits cmath complex cstdint
  cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator limits list
  map memory numeric optional queue random ranges set sstream stack stdexcept string string_view thread
  tuple unordered_map unordered_set utility vector`.split(/\s+/);

// The prefix keeps them safe from a macro such as `#define x first`.
const { qualified, variables, ...TYPED } = typed(
  'Judge::case_',
  (isName, name) => `${isName ? 'string' : 'int'} case_${name};`,
);

/** A square in braces becomes a variable, since a reference or a pointer needs one. */
function callOf(invocation: Invocation): string {
  let line = qualified(invocation.line);
  const squares: string[] = [];
  for (const [index, { start, end }] of [
    ...itemsAt(line, partner(line, line.length - 1)).entries(),
  ].reverse()) {
    const [type, array = ''] =
      invocation.callee?.parameters[index]?.type.replace('*', '[]').split(/(?=\[)/) ?? [];
    if (!type || line[start] !== '{') continue;
    squares.unshift(`${type.trim()} judge_square${index}${array} = ${line.slice(start, end)}; `);
    line = `${line.slice(0, start)}judge_square${index}${line.slice(end)}`;
  }
  return (
    squares.join('') + (isVoid(invocation) ? `${line};` : `Judge::answer = Judge::show(${line});`)
  );
}

/** Headers and additions to `std` cannot stand in the learner's namespace, so it pauses for them. */
function inNamespace(code: string): string {
  const outside = (text: string): string => `}\n${text}\nnamespace Yours {`;
  const { masked } = sourceOf(code, 'cpp');
  const additions = masked.matchAll(
    /\bnamespace std\s*\{|\btemplate\s*<[^{};]*\bstruct (std::)?hash\s*<[^{]*\{/g,
  );
  let [done, text] = [0, ''];
  for (const { 0: head, index } of additions) {
    if (index < done) continue;
    const end = partner(masked, index + head.length - 1) + 1;
    const addition = code.slice(index, end).replace(/(?<=^template[^{]*struct )hash/, 'std::hash');
    text += code.slice(done, index) + outside(`${addition};`);
    done = end;
  }
  return (text + code.slice(done)).replace(
    /^[ \t]*#\s*include\s*[<"](.*?)[>"].*/gm,
    (line, header) => (HEADERS.includes(header) || header.startsWith('bits/') ? '' : outside(line)),
  );
}

/** Some judges declare the class, and have the learner write only `int Solution::knight(…)`. */
function missingClass(
  code: string,
  { owner, modifiers = '', name, parameters }: Definition,
): string {
  if (!owner || new RegExp(`\\b(class|struct) +${owner}\\b`).test(code)) return '';
  const head = code.slice(code.indexOf(`${owner}::${name}`) + owner.length + 2);
  const list = parameters.length
    ? head.slice(0, partner(head, head.indexOf('(')) + 1)
    : `${name}()`;
  return `struct ${owner} { ${modifiers.replace(/\w+::$/, '').trim()} ${list}; };\n`;
}

export const CPP: Dialect = {
  ...TYPED,
  template,
  usage: {
    file: 'judge.cpp',
    commands: ['g++ -std=c++20 -O2 -pthread judge.cpp -o judge', './judge > output.txt'],
  },
  between: ', ',
  origin: '" << origin << "',
  chessName: (x, y) => `{char('a' + ${x}), char('1' + ${y})}`,
  slots(program, invocation, values) {
    const { callee, site } = invocation;
    const [call, main] = [callOf(invocation), site?.main];
    const leave = /\bvoid\b/.test(main?.modifiers ?? '') ? 'return;' : 'return 0;';
    const code = withStatementAt(program, invocation, `{ Judge::begin_call(); ${call} ${leave} }`);
    return {
      ...variables(values),
      includes: HEADERS.map((header) => `#include <${header}>`).join('\n'),
      code: ((callee ? missingClass(code, callee) : '') + inNamespace(code)).trim(),
      call: !main
        ? call
        : main.parameters.length
          ? 'char* words[] = {(char*) "", nullptr};\nmain(1, words);'
          : 'main();',
    };
  },
};
