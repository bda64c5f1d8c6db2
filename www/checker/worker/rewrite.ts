// Edits to a JavaScript program. None of them moves a line.

import type { AnyNode, CallExpression, ImportDeclaration, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type MagicString from 'magic-string';
import { transform } from 'sucrase';
import type { StreamKind } from '../engine.ts';
import { type Entry, PLACEHOLDERS, VERBS } from '../sandbox/protocol.ts';
import { leftOut } from './statements.ts';
import { callsIn, isFunction, nameOf } from './syntax.ts';

function blank(text: MagicString, start: number, end: number, instead = ';'): void {
  text.overwrite(start, end, instead + text.original.slice(start, end).replace(/[^\n]/g, ''));
}

export function withoutTypes(code: string): string {
  return transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
}

/** The same as calls of `require`. */
function required({ specifiers, source }: ImportDeclaration): string {
  const declarations = specifiers.map((specifier) => {
    const member = specifier.type === 'ImportSpecifier' ? `.${nameOf(specifier.imported)}` : '';
    return `var ${specifier.local.name} = require(${source.raw})${member.replace('.default', '')};`;
  });
  return `;${declarations.join('')}`;
}

/** Has the program hand a function for the call line to `$hook`, which then stops it. */
export function withHook(code: string, { line, at, setUp }: Entry): string {
  const call = `({ ${PLACEHOLDERS} }) => (${line})`;
  // The set-up is evaluated from a string, so that it moves no line.
  const hook = `$hook(() => ${setUp ? `eval(${JSON.stringify(`${setUp}\n;${call}`)})` : call})`;
  return at === null ? `${code}\n;${hook}` : `${code.slice(0, at)}${hook} + ${code.slice(at)}`;
}

/** Lets a module run as a script, without its tests and its input. Returns what is left to run. */
export function asScript(whole: Program, text: MagicString, tests: string[]): Program {
  const dropped = leftOut(whole, text.original, tests);
  for (const node of dropped) blank(text, node.start, node.end);
  const tree = { ...whole, body: whole.body.filter((node) => !dropped.includes(node)) };
  for (const node of tree.body) {
    if (node.type === 'ExportNamedDeclaration') {
      blank(text, node.start, node.declaration?.start ?? node.end);
    } else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node;
      const isNamed = 'id' in declaration && declaration.id;
      blank(text, node.start, declaration.start, isNamed ? ';' : 'var defaultExport = ');
    } else if (node.type === 'ImportDeclaration') {
      blank(text, node.start, node.end, required(node));
    }
  }
  return tree;
}

function verbOf(name: string): StreamKind | undefined {
  const found = Object.entries(VERBS).find(([, names]) => new RegExp(names, 'i').test(name));
  return found?.[0] as StreamKind | undefined;
}

/** The name by which a function is called, which may be written beside it. */
function functionName(node: AnyNode, parent: AnyNode | undefined): string {
  if (!isFunction(node)) return '';
  if (parent?.type === 'VariableDeclarator') return nameOf(parent.id);
  if (parent?.type === 'AssignmentExpression') return nameOf(parent.left);
  return parent && 'key' in parent ? nameOf(parent.key) : nameOf(node.id);
}

/** Passes what is taken, queued and called through `$touch`. */
export function addRecording(tree: Program, text: MagicString): void {
  const recursive = new Set<string>();
  const calls: CallExpression[] = [];
  fullAncestor(tree, (node, _, ancestors) => {
    const names = ancestors.map((inner, index) => functionName(inner, ancestors[index - 1]));
    // `const f = memoize((x, y) => … f(…))` is recursive too.
    const name = node.type === 'VariableDeclarator' ? nameOf(node.id) : names.at(-1);
    if (name && !verbOf(name) && callsIn(node).has(name)) recursive.add(name);
    // What the learner's own queue does inside is not the search.
    if (node.type === 'CallExpression' && !names.some(verbOf)) calls.push(node);
  });

  for (const call of calls) {
    const name = nameOf(call.callee);
    const kind = recursive.has(name) ? 'called' : verbOf(name);
    if (!kind) continue;
    const isMethod = call.callee.type === 'MemberExpression';
    const owner = call.callee.type === 'MemberExpression' ? call.callee.object : call.arguments[0];
    const label = kind === 'called' ? name : text.original.slice(owner?.start, owner?.end ?? 0);
    const touch = `$touch(${JSON.stringify(`${kind}:${label}`)}, `;
    const values = call.arguments.slice(isMethod ? 0 : 1);
    if (kind === 'taken') {
      text.prependRight(call.start, touch).appendLeft(call.end, ')');
    } else if (kind === 'called') {
      // Parentheses around an argument are not part of its node, so go by those of the call.
      const open = text.original.indexOf('(', call.callee.end);
      text.appendLeft(open + 1, `...${touch}[`).prependRight(call.end - 1, '])');
    } else {
      for (const value of values.filter(({ type }) => type !== 'SpreadElement')) {
        text.prependRight(value.start, `${touch}(`).appendLeft(value.end, '))');
      }
    }
  }
}
