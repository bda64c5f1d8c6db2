// Small questions about a JavaScript syntax tree.

import type { AnyNode, Function as FunctionNode } from 'acorn';
import { full } from 'acorn-walk';

export function isFunction(node: AnyNode | null | undefined): node is AnyNode & FunctionNode {
  return !!node && 'params' in node;
}

/** `f` for both `f` and `a.b.f`. */
export function nameOf(node: AnyNode | null | undefined): string {
  if (node?.type === 'MemberExpression') return node.computed ? '' : nameOf(node.property);
  return node?.type === 'Identifier' || node?.type === 'PrivateIdentifier' ? node.name : '';
}

/** The names of the functions that are called anywhere inside a node. */
export function callsIn(node: AnyNode): Set<string> {
  const names = new Set<string>();
  full(node, (inner) => inner.type === 'CallExpression' && names.add(nameOf(inner.callee)));
  return names;
}
