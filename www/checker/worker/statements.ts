// Finds the top-level statements of a JavaScript program that are no part of its solution.

import type { AnyNode, Program, VariableDeclaration } from 'acorn';
import { full } from 'acorn-walk';
import { callsIn, isFunction, nameOf } from './syntax.ts';

const READS =
  /\b(stdin|argv|readFileSync|createInterface)\b|\b(prompt|read[Ll]ine)\s*\(|\bdocument\./;

function namesIn(node: AnyNode): string[] {
  const names: string[] = [];
  full(node, (inner) => inner.type === 'Identifier' && names.push(inner.name));
  return names;
}

const declaredBy = ({ declarations }: VariableDeclaration): string[] =>
  declarations.flatMap(({ id }) => namesIn(id));

/** The names that a statement uses and does not itself declare. */
function usedIn(statement: AnyNode): string[] {
  const declared: string[] = [];
  full(statement, (node) => {
    if (isFunction(node)) declared.push(...node.params.flatMap(namesIn));
    if (node.type === 'VariableDeclarator') declared.push(...namesIn(node.id));
  });
  return namesIn(statement).filter((name) => !declared.includes(name));
}

/** Whether a statement runs nothing, but only defines functions and classes. */
function isDefinition(statement: AnyNode): boolean {
  const defines = (value: AnyNode | null | undefined): boolean =>
    !value || isFunction(value) || /^(Object|Class)Expression$/.test(value.type);
  if (statement.type === 'VariableDeclaration') {
    return statement.declarations.every(({ init }) => defines(init));
  }
  if (statement.type !== 'ExpressionStatement') return /Declaration$/.test(statement.type);
  const { expression } = statement;
  return expression.type === 'AssignmentExpression' && defines(expression.right);
}

/** The statements that match, and those that use what they declare. Definitions are left out. */
function withDependents(body: AnyNode[], matches: (statement: AnyNode) => boolean): AnyNode[] {
  const tainted = new Set<string>();
  const found = new Set<AnyNode>();
  // Twice, since a function can be called above its definition.
  for (const statement of [...body, ...body]) {
    if (!matches(statement) && !usedIn(statement).some((name) => tainted.has(name))) continue;
    found.add(statement);
    if (statement.type === 'FunctionDeclaration') tainted.add(nameOf(statement.id));
    if (statement.type !== 'VariableDeclaration') continue;
    for (const name of declaredBy(statement)) tainted.add(name);
  }
  return [...found].filter((statement) => !isDefinition(statement));
}

const readers = (body: AnyNode[], code: string): AnyNode[] =>
  withDependents(body, ({ start, end }) => READS.test(code.slice(start, end)));

/** The variables that are declared by statements which read input. */
export function namesRead({ body }: Program, code: string): string[] {
  return readers(body, code).flatMap((statement) =>
    statement.type === 'VariableDeclaration' ? declaredBy(statement) : [],
  );
}

/** Those that read input, the command line or a web page, assert, or call one of the `tested` functions. */
export function leftOut(tree: Program, code: string, tested: string[]): AnyNode[] {
  const isOurs = (statement: AnyNode): boolean => callsIn(statement).has('$hook');
  const declaresTested = (statement: AnyNode): boolean =>
    statement.type === 'VariableDeclaration' &&
    statement.declarations.some(({ id, init }) => tested.includes(nameOf(id)) || wraps(init));
  const body = tree.body.filter((statement) => !isOurs(statement));
  const tests = (statement: AnyNode): boolean =>
    !isDefinition(statement) &&
    !declaresTested(statement) &&
    (/^assert\b/.test(code.slice(statement.start)) ||
      tested.some((name) => callsIn(statement).has(name)));
  return [...new Set([...readers(body, code), ...withDependents(body, tests)])];
}

/** A memoised function or a module, whose calls of itself are no tests. */
function wraps(value: AnyNode | null | undefined): boolean {
  return (
    value?.type === 'CallExpression' &&
    (isFunction(value.callee) || isFunction(value.arguments[0])) &&
    value.callee.type !== 'MemberExpression'
  );
}
