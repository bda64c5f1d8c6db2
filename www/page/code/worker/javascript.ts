// Loads and calls a learner's JavaScript or TypeScript.

import { type Program, parse } from 'acorn';
import MagicString from 'magic-string';
import { type Stream, type Threw, WIDTH } from '../protocol.ts';
import { findEntry } from './entry.ts';
import { LIBRARIES, MissingModule } from './libraries.ts';
import { addRecording, asScript, withoutTypes } from './rewrite.ts';
import type { Host, Runtime } from './serve.ts';

const FILE = 'your-code.js';

function show(value: unknown, depth = 3): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || !value || value instanceof Error) return String(value);
  if (depth === 0) return '…';
  const isList = Symbol.iterator in value;
  const parts: string[] = [];
  for (const item of isList ? (value as Iterable<unknown>) : Object.keys(value)) {
    if (parts.length === 100) return `[${parts.join(', ')}, …]`;
    const inner = isList ? item : Reflect.get(value, item as string);
    parts.push((isList ? '' : `${item}: `) + show(inner, depth - 1));
  }
  return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}

/** The first numbers in a value, however it is nested: `[3, 4]`, `{ x, y }` or `"3,4"`. */
function flatten(value: unknown, numbers: number[] = [], depth = 4): number[] {
  if (typeof value === 'string') {
    numbers.push(...(value.slice(0, 80).match(/-?\d+/g) ?? []).map(Number));
  } else if (typeof value !== 'object' || !value || depth === 0) {
    numbers.push(typeof value === 'number' ? value : Number.NaN);
  } else {
    for (const item of Symbol.iterator in value ? (value as unknown[]) : Object.values(value)) {
      if (numbers.length >= WIDTH) break;
      flatten(item, numbers, depth - 1);
    }
  }
  return numbers;
}

function threw(error: unknown): Threw {
  // Safari names no file for evaluated code, but gives the line on the error.
  const { stack, line, message } = Object(error);
  // No engine has a type for this alone.
  const isDeep = /call stack size|too much recursion/.test(message);
  const frames = [...String(stack).matchAll(/your-code\.js:(\d+)/g)];
  // A stack can overflow as a function is entered, so its caller is the one to point at.
  const found = (frames[Number(isDeep)] ?? frames[0])?.[1] ?? line;
  const at = { type: 'threw', line: Number(found) || null } as const;
  if (error instanceof MissingModule) return { ...at, text: message, cause: 'import' };
  return { ...at, text: show(error).slice(0, 500), cause: isDeep ? 'recursion' : null };
}

/** What online judges and Node define, so that code written for them runs unchanged. */
function surroundings(host: Host): Record<string, unknown> {
  let hasRoom = true;
  const log = (...values: unknown[]): void => {
    if (!hasRoom) return;
    const words = values.map((value) => (typeof value === 'string' ? value : show(value)));
    hasRoom = host.print(`${words.join(' ')}\n`);
  };
  const printing = ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir', 'trace'];
  const module = { exports: {} };
  return {
    ...LIBRARIES,
    module,
    exports: module.exports,
    process: { argv: [], env: {}, stdout: { write: (text: unknown) => host.print(String(text)) } },
    console: Object.fromEntries([
      ...Object.keys(console).map((name) => [name, () => {}]),
      ...printing.map((name) => [name, log]),
      ['assert', (holds: unknown, ...values: unknown[]) => holds || log('assert:', ...values)],
    ]),
    visit: (...square: unknown[]) => host.touch('visited:', ...flatten(square)),
    $touch(stream: Stream, value: unknown): unknown {
      host.touch(stream, ...flatten(value).slice(0, WIDTH));
      return value;
    },
  };
}

export function javascript(host: Host): Runtime {
  let solve: (x: number, y: number) => unknown;
  return {
    load({ language, code }, recording) {
      let tree: Program;
      try {
        code = code.replace(/^#!/, '//');
        if (language === 'typescript') code = withoutTypes(code);
        tree = parse(code, { ecmaVersion: 'latest', allowImportExportEverywhere: true });
      } catch (error) {
        const line = (error as { loc?: { line: number } }).loc?.line ?? null;
        return {
          type: 'threw',
          text: String(error).replace(/ \(\d+:\d+\)$/, ''),
          line,
          cause: 'syntax',
        };
      }
      const entry = findEntry(tree);
      if (!entry) return { type: 'threw', text: '', line: null, cause: 'no-function' };

      const text = new MagicString(code);
      asScript(tree, text);
      const isRecursive = recording && addRecording(tree, text).has(entry.name);
      const given = surroundings(host);
      // The inner function lets her declare the same names. No line is added above her first.
      const source = `(${Object.keys(given)}) => (function () {${text}\n;return (...$target) => ${entry.path}(...$target)})()\n//# sourceURL=${FILE}`;
      try {
        // biome-ignore lint/security/noGlobalEval: running her code is this worker's whole job
        const found = globalThis.eval(source)(...Object.values(given));
        solve = (x, y) => {
          if (isRecursive) host.touch(`called:${entry.name}`, x, y);
          return found(x, y);
        };
        return { type: 'loaded', name: entry.name };
      } catch (error) {
        return threw(error);
      }
    },

    async call([x, y]) {
      try {
        const result = await solve(x, y);
        const isNumber = typeof result === 'number' || typeof result === 'bigint';
        return {
          type: 'returned',
          value: isNumber ? Number(result) : null,
          text: show(result).slice(0, 60),
          isNothing: result === undefined || result === null,
        };
      } catch (error) {
        return threw(error);
      }
    },
  };
}
