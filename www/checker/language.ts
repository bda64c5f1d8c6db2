// Tells from a program what language it is in.

import { typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import type { LRLanguage } from '@codemirror/language';
import { type Runnable, TIME_LIMIT } from './sandbox/protocol.ts';

export const LANGUAGES = [
  'python',
  'javascript',
  'typescript',
  'cpp',
  'java',
  'ruby',
  'csharp',
  'go',
  'rust',
  'kotlin',
  'swift',
  'php',
  'other',
] as const;
export type Language = (typeof LANGUAGES)[number];

/** Lines that neither Python nor JavaScript could have. */
const FOREIGN: [Language, RegExp][] = [
  ['php', /^\s*<\?php|\bfunction \w+\((\w+ )?&?\$\w+.*\n(.*\n)*?.*(\bforeach|\w->|\[\] =)/m],
  ['cpp', /^\s*(#include\s*[<"]|using namespace |(public|private):)|\bstd::\w+<|\bvector</m],
  ['rust', /^\s*(pub )?fn \w+\(.*(->|\{)/m],
  ['kotlin', /^\s*(\w+ )*fun \w+\(/m],
  ['swift', /^\s*(\w+ )*func \w+\([^)]*:/m],
  ['go', /^func \w+\(/m],
  // Lua, Julia, R, Perl, Haskell, Pascal, Elixir, Scala and Lisp.
  [
    'other',
    /^\s*((local )?function [\w.:]+\(.*\)[^{\n]*\n(?!\s*\{)[\s\S]*?^\s*end\b|[\w.]+ *<- *function|sub \w+ *\{|\w+ :: .*->|program \w+;|defmodule |def \w+\(.*\): \w+.* =|\(def(un|n|ine) )/m,
  ],
  ['ruby', /^\s*def [\w.]+[?!]?(\(.*\)| [\w, ]+)? *(#.*)?$[\s\S]*?^\s*end\s*$/m],
  ['csharp', /^\s*(using System|public (static )?int [A-Z]\w*\(int\b)/m],
  [
    'java',
    /^\s*(import java\.|((public|private|static) +)+[\w<>[\]]+ \w+ ?\((int|String|\w*List)\b)|\bint ?\[\]/m,
  ],
  ['cpp', /^\s*(int|void) (\w+::)?\w+ ?\((int|string|pair)\b/m],
];
const PYTHON = /^\s*(def \w+\s*\(|class \w+.*:\s*$|from [\w.]+ import )|= *lambda\b/m;
const JAVASCRIPT =
  /^\s*(const|let|var|export|function)\b|\bfunction\b.*\{|\) *=>|^\s*class \w+ *\{/m;
const TYPES = /^(TypeAnnotation|TypeArgList|(Interface|TypeAlias|Enum)Declaration)$/;

/** Enough to tell by, however much was pasted. */
const SAMPLE = 20_000;

export function isRunnable(language: Language): language is Runnable {
  return language in TIME_LIMIT;
}

/** Undoes what chats and web pages add to copied code. Every line keeps its number. */
export function tidy(code: string): string {
  return code
    .replace(/^[ \t]*```[\w+#]*[ \t]*$/gm, '')
    .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '');
}

function read({ parser }: LRLanguage, code: string): { errors: number; hasTypes: boolean } {
  const found = { errors: 0, hasTypes: false };
  parser.parse(code).iterate({
    enter({ type, node }) {
      // TypeScript allows a function with no braces, and so would take Lua's.
      const isBare = type.name === 'FunctionDeclaration' && !node.getChild('Block');
      if (type.isError || isBare) found.errors++;
      if (TYPES.test(type.name)) found.hasTypes = true;
    },
  });
  return found;
}

/** Gives null if there is nothing to tell by. */
export function recognise(text: string): Language | null {
  const code = tidy(text.slice(0, SAMPLE));
  const [python, script] = [read(pythonLanguage, code), read(typescriptLanguage, code)];
  // A comment may quote another language, so a clean parse outranks a telling line.
  const foreign = python.errors && script.errors && FOREIGN.find(([, line]) => line.test(code));
  if (foreign) return foreign[0];
  const [isPython, isScript] = [PYTHON.test(code), JAVASCRIPT.test(code)];
  if (!isPython && !isScript) return null;
  if (isPython && (!isScript || python.errors <= script.errors)) return 'python';
  return script.hasTypes ? 'typescript' : 'javascript';
}
