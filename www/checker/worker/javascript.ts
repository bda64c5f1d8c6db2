// Loads and calls a learner's JavaScript or TypeScript.

import { type Program, parse } from 'acorn';
import MagicString from 'magic-string';
import {
  ANSWER_CAP,
  type Reply,
  type Stream,
  type Threw,
  type Values,
} from '../sandbox/protocol.ts';
import { LIBRARIES, MissingModule } from './libraries.ts';
import { addRecording, asScript, withHook, withoutTypes } from './rewrite.ts';
import { type Host, isStackOverflow, type Runtime } from './serve.ts';
import { namesRead } from './statements.ts';
import { numbersIn, show } from './values.ts';

const FILE = 'your-code.js';

/** Ends the program at its call, or at `process.exit()`. */
export class Exit {}

/** `unread` has the variables that would have come from the input. */
function threw(error: unknown, unread: string[]): Threw {
  // Safari names no file for evaluated code, but gives the line on the error.
  const { stack, line, message } = Object(error);
  const isDeep = isStackOverflow(message);
  const frames = [...String(stack).matchAll(/your-code\.js:(\d+)/g)];
  // A stack can overflow as a function is entered, so its caller is the one to point at.
  const found = (frames[Number(isDeep)] ?? frames[0])?.[1] ?? line;
  const at = { type: 'threw', line: Number(found) || null } as const;
  if (error instanceof MissingModule) return { ...at, text: message, cause: 'import' };
  const isUnread = String(message)
    .split(/[^\w$]+/)
    .some((name) => unread.includes(name));
  const missing = isUnread ? 'input' : 'name';
  const cause = isDeep ? 'recursion' : error instanceof ReferenceError ? missing : null;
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
    require: Object.assign(LIBRARIES.require, { main: module }),
    module,
    exports: module.exports,
    process: {
      argv: [],
      env: {},
      stdout: { write: (text: unknown) => output.hasRoom && host.print(String(text)) },
      exit(): never {
        throw new Exit();
      },
    },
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

function returned(result: unknown): Reply {
  const isNumber = typeof result === 'number' || typeof result === 'bigint';
  return {
    type: 'returned',
    value: isNumber ? Number(result) : null,
    text: show(result).slice(0, ANSWER_CAP),
    printed: '',
    isNothing: result === undefined || result === null,
  };
}

export function javascript(host: Host): Runtime {
  const output = { hasRoom: true };
  /** Runs the set-up, if there is any, and gives the call line as a function. */
  let prepare: (() => (values: Values) => unknown) | undefined;
  let unread: string[] = [];
  return {
    async load({ language, code, entry, recording }) {
      const plain = (text: string): string =>
        language === 'typescript' ? withoutTypes(text) : text;
      [output.hasRoom, prepare] = [true, undefined];
      let tree: Program;
      try {
        code = code.replace(/^#!/, '//');
        code = plain(entry ? withHook(code, { ...entry, setUp: plain(entry.setUp) }) : code);
        tree = parse(code, {
          ecmaVersion: 'latest',
          allowImportExportEverywhere: true,
          allowAwaitOutsideFunction: true,
          allowReturnOutsideFunction: true,
        });
      } catch (error) {
        // The code alone was parsed before, so with an entry the fault is in the call line.
        const line = entry ? null : ((error as { loc?: { line: number } }).loc?.line ?? null);
        const text = String(error).replace(/ \(\d+:\d+\)$/, '');
        return { type: 'threw', text, line, cause: 'syntax' };
      }
      if (!entry) return { type: 'loaded' };

      const text = new MagicString(code);
      unread = namesRead(tree, code);
      tree = asScript(tree, text, entry.tests);
      if (recording) addRecording(tree, text);
      const given = {
        ...surroundings(host, output),
        $hook(found: typeof prepare): never {
          prepare ??= found;
          throw new Exit();
        },
      };
      // The inner function lets the program declare the same names. No line is added above its first.
      const source = `(${Object.keys(given)}) => (async function () {${text}\n})()\n//# sourceURL=${FILE}`;
      try {
        // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's whole job
        await globalThis.eval(source)(...Object.values(given));
      } catch (error) {
        if (!prepare && !(error instanceof Exit)) return threw(error, unread);
      }
      // An async `main` may still be on its way to the call.
      if (!prepare) await new Promise((resolve) => setTimeout(resolve));
      return { type: prepare ? 'loaded' : 'unreached' };
    },

    async call(values) {
      try {
        output.hasRoom = false;
        const solve = prepare?.();
        output.hasRoom = true;
        return returned(await solve?.(values));
      } catch (error) {
        return error instanceof Exit ? returned(undefined) : threw(error, unread);
      }
    },
  };
}
