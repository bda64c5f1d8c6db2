// Finds the functions that could be the solution in a JavaScript program.

import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { full } from 'acorn-walk';
import type { Entry } from '../sandbox/protocol.ts';

interface Definition {
  name: string;
  /** An expression for it, at the end of the program. */
  path: string;
  node: AnyNode;
}

/** What an anonymous `export default` is called. */
export const DEFAULT_EXPORT = '$default';

export function isFunction(node: AnyNode | null | undefined): node is AnyNode & FunctionNode {
  return !!node && 'params' in node;
}

/** `f` for both `f` and `a.b.f`. */
export function nameOf(node: AnyNode | null | undefined): string {
  if (node?.type === 'MemberExpression') return node.computed ? '' : nameOf(node.property);
  return node?.type === 'Identifier' || node?.type === 'PrivateIdentifier' ? node.name : '';
}

/** `a.b.f` as text. */
function pathOf(node: AnyNode): string {
  if (node.type !== 'MemberExpression') return nameOf(node);
  return `${pathOf(node.object).replace(/(.+)\.prototype$/, 'new $1()')}.${nameOf(node)}`;
}

/** The value at a path, and the methods that it has. */
function valuesAt(path: string, name: string, node: AnyNode): Definition[] {
  if (node.type === 'ObjectExpression') {
    return node.properties.flatMap((member) => {
      const key = member.type === 'Property' && nameOf(member.key);
      return key ? valuesAt(`${path}.${key}`, key, member.value) : [];
    });
  }
  if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') {
    return node.body.body.flatMap((member) => {
      if (member.type === 'StaticBlock' || member.key.type !== 'Identifier') return [];
      const key = member.key.name;
      if (!member.value || key === 'constructor') return [];
      return valuesAt(`${member.static ? path : `new ${path}()`}.${key}`, key, member.value);
    });
  }
  return [{ name, path, node }];
}

function definitions(node: AnyNode): Definition[] {
  switch (node.type) {
    case 'ExportNamedDeclaration':
      return node.declaration ? definitions(node.declaration) : [];
    case 'ExportDefaultDeclaration': {
      const name = ('id' in node.declaration && node.declaration.id?.name) || DEFAULT_EXPORT;
      return valuesAt(name, name, node.declaration);
    }
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return valuesAt(nameOf(node.id), nameOf(node.id), node);
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id, init }) =>
        init && nameOf(id) ? valuesAt(nameOf(id), nameOf(id), init) : [],
      );
    case 'ExpressionStatement': {
      if (node.expression.type !== 'AssignmentExpression') return [];
      const { left, right } = node.expression;
      return nameOf(left) ? valuesAt(pathOf(left), nameOf(left), right) : [];
    }
    default:
      return [];
  }
}

/** The names of the functions that are called anywhere inside a node. */
export function callsIn(node: AnyNode): Set<string> {
  const names = new Set<string>();
  full(node, (inner) => inner.type === 'CallExpression' && names.add(nameOf(inner.callee)));
  return names;
}

const isTheName = ({ name }: Definition): boolean => /^min_?knight_?moves$/i.test(name);

function signatureOf({ name, node }: Definition, code: string): Entry {
  // Such as `memoize(…)`, whose parameters cannot be seen.
  if (!isFunction(node)) return { name, parameters: ['x', 'y'], required: 2 };
  const parameters = node.params.map((parameter) => {
    const { start, end } = parameter.type === 'AssignmentPattern' ? parameter.left : parameter;
    return code.slice(start, end).replace(/\s+/g, ' ');
  });
  const required = node.params.filter(({ type }) => type !== 'AssignmentPattern').length;
  return { name, parameters, required };
}

/** The likeliest first: `minKnightMoves`, then those that are no helpers, and later before earlier. */
export function findEntries(tree: Program, code: string): (Definition & Entry)[] {
  const all = tree.body
    .flatMap(definitions)
    .filter(
      (found) => isTheName(found) || (isFunction(found.node) && found.node.params.length > 1),
    );
  const calls = new Map(all.map((found) => [found, callsIn(found.node)]));
  const isHelper = (found: Definition): boolean =>
    all.some((other) => other !== found && calls.get(other)?.has(found.name));
  const isMethod = ({ path }: Definition): boolean => /^new (?!Solution\b)/.test(path);
  const rank = (found: Definition): number =>
    isTheName(found) ? 0 : 1 + 2 * Number(isHelper(found)) + Number(isMethod(found));
  return all
    .toReversed()
    .sort((a, b) => rank(a) - rank(b))
    .map((found) => ({ ...found, ...signatureOf(found, code) }));
}
