// The driver for Java.

import { type Dialect, isVoid, typed, withStatementAt } from './dialect.ts';
import template from './templates/Judge.java' with { type: 'text' };

const IMPORT = /^[ \t]*import .*;.*\n?/gm;

/** JavaFX has this, and online judges supply it. */
const PAIR = `

class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
    public String toString() { return getKey() + "," + getValue(); }
}`;

const { qualified, variables, ...TYPED } = typed(
  'Judge.',
  (isName, name) => `static ${isName ? 'String' : 'int'} ${name};`,
);

export const JAVA: Dialect = {
  ...TYPED,
  template,
  usage: { file: 'Judge.java', commands: ['java Judge.java > output.txt'] },
  between: ' + " " + ',
  origin: '" + origin + "',
  chessName: (x, y) => `"" + (char) ('a' + ${x}) + (${y} + 1)`,
  slots(program, invocation, values) {
    const { callee, site } = invocation;
    const line = qualified(invocation.line);
    const call = isVoid(invocation) ? `${line};` : `Judge.answer = Judge.show(${line});`;
    const text = withStatementAt(
      program,
      invocation,
      `if (true) { System.out.println("\\ncall"); ${call} return; }`,
    );
    const code = text
      .replace(IMPORT, '')
      .replace(/^[ \t]*package .*;/m, '')
      .replace(/^public +(?=((final|abstract) +)?(class|record|interface|enum)\b)/gm, '')
      .replace(
        new RegExp(`\\bprivate +(?=[^(){};=]*( ${callee?.name} *\\(|\\b(class|record)\\b))`, 'g'),
        '',
      )
      .replace(/\bSystem\.exit\(/g, 'Judge.exit(')
      .trim();
    const { masked } = program.source;
    const lacksPair = /\bPair\s*</.test(masked) && !/\b(class|record) +Pair\b/.test(masked);
    const imports = (text.match(IMPORT) ?? []).filter((line) => !line.includes('javafx.util'));
    return {
      ...variables(values),
      imports: imports.join('').trim(),
      code:
        (callee && !callee.owner ? `class Solution {\n${code}\n}` : code) + (lacksPair ? PAIR : ''),
      call: site?.main
        ? `${site.main.path}(${site.main.parameters.length ? 'new String[0]' : ''});`
        : call,
    };
  },
};
