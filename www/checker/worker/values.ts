// A learner's JavaScript values, as text and as numbers. values.py does the same for Python.

import { WIDTH } from '../sandbox/protocol.ts';

const LONGEST_LIST = 500;

const isObject = (value: unknown): value is object => typeof value === 'object' && !!value;
const isList = (value: unknown): value is Iterable<unknown> =>
  isObject(value) && Symbol.iterator in value;

/** Whether it could be one square of a route: `[3, 4]`, `"3,4"` or an object. */
const isSquareLike = (value: unknown): boolean =>
  Array.isArray(value)
    ? typeof value[0] === 'number'
    : typeof value === 'string' || isObject(value);

/** Links to other nodes come and go, and would move the node's own numbers from column to column. */
function withoutLinks(node: object): unknown[] {
  const [key = ''] = Object.keys(node);
  const isNode = (value: unknown): boolean => isObject(value) && !isList(value) && key in value;
  const isLink = (value: unknown): boolean =>
    value === null ||
    value === undefined ||
    isNode(value) ||
    (Array.isArray(value) && (!value.length || isNode(value[0])));
  return Object.values(node).filter((value) => !isLink(value));
}

function flatten(value: unknown, numbers: number[], depth: number): void {
  if (typeof value === 'string') {
    const text = value
      .slice(0, 80)
      .replace(/\b[a-h](?=\d\b)/g, (file) => `${Number.parseInt(file, 36) - 9} `);
    numbers.push(...(text.match(/-?\d+/g) ?? []).map(Number));
  } else if (!isObject(value) || depth === 0) {
    numbers.push(typeof value === 'number' ? value : Number.NaN);
  } else {
    // Of a whole route, what matters is where it has got to.
    const isRoute = Array.isArray(value) && value.every(isSquareLike);
    const items = isRoute ? [value[0], value.at(-1)] : isList(value) ? value : withoutLinks(value);
    for (const item of items) {
      if (numbers.length >= WIDTH) break;
      flatten(item, numbers, depth - 1);
    }
  }
}

/** The first numbers in a value, however it is nested: `[3, 4]`, `{ x, y }`, `"3,4"` or `"c4"`. */
export function numbersIn(value: unknown): number[] {
  const numbers: number[] = [];
  flatten(value, numbers, 4);
  return numbers.slice(0, WIDTH);
}

/** A node in a list is written without its links to other nodes, so that a route reads as one. */
export function show(value: unknown, depth = 3, isItem = false): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (!isObject(value) || value instanceof Error) return String(value);
  if (depth === 0) return '…';
  if (!isList(value)) {
    const isLink = (inner: unknown): boolean =>
      isObject(inner) && !(isList(inner) && isSquareLike(inner));
    const members = Object.entries(value).slice(0, LONGEST_LIST);
    const shown = members.map(
      ([key, inner]) => `${key}: ${isItem && isLink(inner) ? '…' : show(inner, depth - 1)}`,
    );
    return `{ ${shown.join(', ')} }`;
  }
  const items: string[] = [];
  for (const item of value) {
    if (items.length === LONGEST_LIST) return `[${items.join(', ')}, …]`;
    items.push(show(item, depth - 1, true));
  }
  return `[${items.join(', ')}]`;
}
