// Finds the part of a JavaScript program that reads standard input, which there is none of here.

import type { AnyNode, Program } from 'acorn';
import { full } from 'acorn-walk';
import { isFunction } from './entry.ts';

const READS = /\b(stdin|readFileSync|createInterface)\b|\b(prompt|read[Ll]ine)\s*\(/;

/** The names that a statement declares, at any depth, and those that it only uses. */
function namesIn(statement: AnyNode): { declared: Set<string>; used: string[] } {
  const [declared, used] = [new Set<string>(), new Set<string>()];
  const addPattern = (pattern: AnyNode): void =>
    full(pattern, (node) => node.type === 'Identifier' && declared.add(node.name));
  full(statement, (node) => {
    if (node.type === 'Identifier') used.add(node.name);
    if (isFunction(node)) node.params.forEach(addPattern);
    if (node.type === 'VariableDeclarator') addPattern(node.id);
    if (node.type === 'FunctionDeclaration' && node.id) declared.add(node.id.name);
  });
  return { declared, used: [...used].filter((name) => !declared.has(name)) };
}

function isDefinition(statement: AnyNode): boolean {
  if (statement.type !== 'VariableDeclaration') return /Declaration$/.test(statement.type);
  return statement.declarations.every(({ init }) => !init || isFunction(init));
}

/** The statements that read it, or use what was read. Definitions stay, since they run nothing. */
export function inputStatements({ body }: Program, code: string): AnyNode[] {
  const read = new Set<string>();
  const found = new Set<AnyNode>();
  // Twice, since a function can be called above its definition.
  for (const statement of [...body, ...body]) {
    const { declared, used } = namesIn(statement);
    const text = code.slice(statement.start, statement.end);
    if (!READS.test(text) && !used.some((name) => read.has(name))) continue;
    found.add(statement);
    if (statement.type === 'VariableDeclaration') for (const name of declared) read.add(name);
    if (statement.type === 'FunctionDeclaration') read.add(statement.id.name);
  }
  return [...found].filter((statement) => !isDefinition(statement));
}
