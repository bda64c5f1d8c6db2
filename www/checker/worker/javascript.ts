// Loads and calls a learner's JavaScript or TypeScript.

import { type Program, parse } from 'acorn';
import MagicString from 'magic-string';
import { ANSWER_CAP, type Stream, type Threw, type Value } from '../sandbox/protocol.ts';
import { findEntries } from './entry.ts';
import { LIBRARIES, MissingModule } from './libraries.ts';
import { addRecording, asScript, dropDemos, withoutTypes } from './rewrite.ts';
import { type Host, isStackOverflow, type Runtime } from './serve.ts';
import { numbersIn, show } from './values.ts';

const FILE = 'your-code.js';

function threw(error: unknown): Threw {
  // Safari names no file for evaluated code, but gives the line on the error.
  const { stack, line, message } = Object(error);
  const isDeep = isStackOverflow(message);
  const frames = [...String(stack).matchAll(/your-code\.js:(\d+)/g)];
  // A stack can overflow as a function is entered, so its caller is the one to point at.
  const found = (frames[Number(isDeep)] ?? frames[0])?.[1] ?? line;
  const at = { type: 'threw', line: Number(found) || null } as const;
  if (error instanceof MissingModule) return { ...at, text: message, cause: 'import' };
  const cause = isDeep ? 'recursion' : error instanceof ReferenceError ? 'name' : null;
  return { ...at, text: show(error).slice(0, 500), cause };
}

/** What online judges and Node define, so that code written for them runs unchanged. */
function surroundings(host: Host, output: { hasRoom: boolean }): Record<string, unknown> {
  const log = (...values: unknown[]): void => {
    if (!output.hasRoom) return;
    const words = values.map((value) => (typeof value === 'string' ? value : show(value)));
    output.hasRoom = host.print(`${words.join(' ')}\n`);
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
    visit: (...square: unknown[]) => host.touch('visited:', ...numbersIn(square)),
    $touch(stream: Stream, value: unknown): unknown {
      host.touch(stream, ...numbersIn(value));
      return value;
    },
  };
}

export function javascript(host: Host): Runtime {
  const output = { hasRoom: true };
  let solve: (entry: number, values: Value[]) => unknown;
  return {
    load({ program: { language, code }, recording, withoutDemosOf }) {
      output.hasRoom = true;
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
      const entries = findEntries(tree, code);
      if (!entries.length) return { type: 'threw', text: '', line: null, cause: 'no-function' };

      const text = new MagicString(code);
      asScript(tree, text);
      const demoed = entries[withoutDemosOf ?? -1];
      if (demoed) tree = dropDemos(tree, text, demoed.name);
      const recursive = recording ? addRecording(tree, text) : new Set();
      const given = surroundings(host, output);
      const callers = entries.map(({ path }) => `(...$values) => ${path}(...$values)`);
      // The inner function lets her declare the same names. No line is added above her first.
      const source = `(${Object.keys(given)}) => (function () {${text}\n;return [${callers}]})()\n//# sourceURL=${FILE}`;
      try {
        // biome-ignore lint/security/noGlobalEval: running her code is this worker's whole job
        const found = globalThis.eval(source)(...Object.values(given));
        solve = (entry, values) => {
          const name = entries[entry]?.name;
          if (recursive.has(name)) host.touch(`called:${name}`, ...numbersIn(values));
          return found[entry](...values);
        };
      } catch (error) {
        return threw(error);
      }
      return {
        type: 'loaded',
        entries: entries.map(({ name, parameters, required }) => ({ name, parameters, required })),
      };
    },

    async call(entry, values) {
      output.hasRoom = true;
      try {
        const result = await solve(entry, values);
        const isNumber = typeof result === 'number' || typeof result === 'bigint';
        return {
          type: 'returned',
          value: isNumber ? Number(result) : null,
          text: show(result).slice(0, ANSWER_CAP),
          printed: '',
          isNothing: result === undefined || result === null,
        };
      } catch (error) {
        return threw(error);
      }
    },
  };
}
