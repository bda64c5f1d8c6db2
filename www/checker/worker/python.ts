// Loads and calls a learner's Python, through the Python files beside this one.

import type { PyodideAPI } from 'pyodide';
import { ANSWER_CAP, type Reply, VERBS, WIDTH } from '../sandbox/protocol.ts';
import harness from './harness.py' with { type: 'text' };
import recorder from './recorder.py' with { type: 'text' };
import { type Host, isStackOverflow, type Runtime } from './serve.ts';
import values from './values.py' with { type: 'text' };

/** The slow part of starting, which leaves nothing that a snapshot cannot hold. */
export function install(pyodide: PyodideAPI): void {
  pyodide.FS.writeFile('knight_harness.py', harness);
  pyodide.FS.writeFile('knight_recorder.py', recorder);
  pyodide.FS.writeFile('knight_values.py', values);
  pyodide.runPython('import knight_harness');
}

/** `isFull` says whether the last request for more memory was refused. */
export function python(pyodide: PyodideAPI, host: Host, isFull: () => boolean): Runtime {
  const { Judge } = pyodide.pyimport('knight_harness');
  const judge = Judge(host.print, host.touch, JSON.stringify(VERBS), WIDTH, ANSWER_CAP);

  // An interpreter that dies writes its stack out, innermost call first.
  let lastLine: number | null = null;
  const batched = (text: string): void => {
    lastLine ??= Number(/"your_code\.py", line (\d+)/.exec(text)?.[1]) || null;
  };
  pyodide.setStdout({ batched });
  pyodide.setStderr({ batched });

  function attempt(work: () => string): Reply {
    try {
      const reply = JSON.parse(work());
      // JSON has no infinity.
      return reply.type === 'returned' && reply.value !== null
        ? { ...reply, value: Number(reply.value) }
        : reply;
    } catch (error) {
      // The harness catches what Python raises, so this ended the interpreter. Recursion through
      // a built-in such as min() does that, by using up the browser's own stack.
      runtime.isBroken = true;
      const isDeep = isStackOverflow(String(error));
      const text = String(error).slice(0, 500);
      return { type: 'threw', text, line: lastLine, cause: isDeep ? 'recursion' : null };
    }
  }

  /** With no memory left, Python may fail even to raise MemoryError, and raises something else. */
  function run(work: () => string): Reply {
    const reply = attempt(work);
    return reply.type === 'threw' && isFull() ? { type: 'stopped', limit: 'memory' } : reply;
  }

  const runtime: Runtime = {
    load: (request) => run(() => judge.load(JSON.stringify(request))),
    call: (values) => run(() => judge.call(JSON.stringify(values))),
  };
  return runtime;
}
