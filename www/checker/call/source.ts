// A program as text that can be searched: its comments and strings are blanked, and nothing moves.

import { typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { isRunnable, type Language } from '../language.ts';

type Tree = ReturnType<typeof pythonLanguage.parser.parse>;
export type SyntaxNode = Tree['topNode'];

export interface Source {
  language: Language;
  text: string;
  masked: string;
  /** Only the languages that run here have a parser. */
  tree?: Tree;
}

export interface Span {
  start: number;
  end: number;
}

/** Enough for any solution, however much was pasted. */
const LONGEST = 100_000;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const SLASH_COMMENT = /\/\*[\s\S]*?\*\/|\/\/.*|^[ \t]*#.*/;
const HASH_COMMENT = /^=begin[\s\S]*?^=end|#.*|(?<!\S)-- .*/;

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
const emptied = (string: string): string => `"${blank(string.slice(2))}"`;

export const withoutStrings = (text: string): string => text.replace(STRING, emptied);

function maskByTree(text: string, tree: Tree): string {
  const masked = text.split('');
  const put = (at: number, part: string): void => {
    for (let index = 0; index < part.length; index++) masked[at + index] = part[index] ?? '';
  };
  tree.iterate({
    enter({ name, from, to }) {
      const part = (): string => text.slice(from, to);
      if (name.endsWith('Comment')) put(from, blank(part()));
      else if (/(String|RegExp)$/.test(name) && to - from > 1) put(from, emptied(part()));
      // A call may stand inside a string that is printed.
      else if (/^(Interpolation|FormatReplacement)$/.test(name)) put(from, part());
    },
  });
  return masked.join('');
}

export function sourceOf(code: string, language: Language): Source {
  const text = code.slice(0, LONGEST);
  if (isRunnable(language)) {
    const tree = (language === 'python' ? pythonLanguage : typescriptLanguage).parser.parse(text);
    return { language, text, tree, masked: maskByTree(text, tree) };
  }
  const comment = language === 'ruby' || language === 'other' ? HASH_COMMENT : SLASH_COMMENT;
  const masked = text.replace(
    new RegExp(`(${STRING.source})|${comment.source}`, 'gm'),
    (part, string) => (string ? emptied(part) : blank(part)),
  );
  return { language, text, masked };
}

const depthChange = (sign = ''): number => Number(/[([{]/.test(sign)) - Number(/[)\]}]/.test(sign));

/** The index of the bracket that pairs with the one at `at`, in either direction. */
export function partner(masked: string, at: number): number {
  const step = depthChange(masked[at]) || 1;
  let depth = 0;
  for (; at >= 0 && at < masked.length; at += step) {
    depth += depthChange(masked[at]);
    if (!depth) break;
  }
  return at;
}

/** The first of these signs, from `at` on, that is in no bracket opened since. */
export function nextOutside(masked: string, at: number, signs: string): number {
  while (at < masked.length && !signs.includes(masked[at] ?? '') && depthChange(masked[at]) >= 0) {
    at = (depthChange(masked[at]) ? partner(masked, at) : at) + 1;
  }
  return Math.min(at, masked.length);
}

/** The items of the list whose bracket opens at `open`, without the spaces around them. */
export function itemsAt(masked: string, open: number): Span[] {
  // A comma between angle brackets belongs to a type.
  const list = masked
    .slice(0, partner(masked, open))
    .replace(/(?<=\w)<(?:[\w\s,:[\]]|<[\w\s,:]*>)*>/g, (type) => type.replaceAll(',', ' '));
  const items: Span[] = [];
  for (let start = open + 1; start < list.length; ) {
    const end = nextOutside(list, start, ',');
    const item = list.slice(start, end);
    if (item.trim())
      items.push({ start: end - item.trimStart().length, end: start + item.trimEnd().length });
    start = end + 1;
  }
  return items;
}

/** Where `new Board(8).moves` begins, given where `moves` does. */
export function chainStart(masked: string, at: number): number {
  const behind = (pattern: RegExp): number =>
    pattern.exec(masked.slice(Math.max(0, at - 80), at))?.[0].length ?? 0;
  for (let link = behind(LINK); link; link = behind(LINK)) {
    at -= link;
    if (masked[at - 1] === ')') at = Math.max(0, partner(masked, at - 1));
    at -= behind(/[\w$@]+$/);
  }
  return at - behind(/\bnew\s+$/);
}

const LINK = /(?<=[\w)])\s*(\.|->|::)$/;

/** Finds a name as a whole word, followed by whatever `after` matches. */
export const word = (name: string, after = '', flags = ''): RegExp =>
  new RegExp(`(?<![\\w$])${name.replace(/\W/g, '\\$&')}(?![\\w$])${after}`, flags);

/** The text of what was last given to a variable before `before`, and where that ends. */
export function assignment(
  { text, masked, language }: Source,
  name: string,
  before: number,
): { value: string; end: number } | undefined {
  // C++ also gives a value with no sign: `Board board(8)`, `vector<int> from{1, 1}`.
  const direct = language === 'cpp' ? `|(?<=[\\w>] +${name})(?=[({])` : '';
  const pattern = word(name, `(?:(?:\\[\\w*\\])?(?: *:[\\w[\\], ]+)? *=(?![=>]) *${direct})`, 'g');
  const found = [...masked.slice(0, before).matchAll(pattern)].findLast(
    ({ index }) => masked[index - 1] !== '.',
  );
  if (!found) return undefined;
  const start = found.index + found[0].length;
  // In Python a comma makes a tuple. Elsewhere it begins the next variable.
  const end = nextOutside(masked, start, language === 'python' ? ';\n' : ',;\n');
  const value = text.slice(start, start + masked.slice(start, end).trimEnd().length);
  if (language !== 'python') return { value, end };

  const names = masked.slice(masked.lastIndexOf('\n', found.index) + 1, found.index);
  const isList = nextOutside(masked, start, ',\n') < end;
  // What `start, end = a, b` gives to each name is not worked out.
  return names.includes(',') ? undefined : { value: isList ? `(${value})` : value, end };
}
