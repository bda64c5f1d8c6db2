// The worker for Python. It has no network, so Pyodide's files are handed to it.

import type { loadPyodide } from 'pyodide';
import { Forbidden } from '../sandbox/policy.ts';
import { install, python } from './python.ts';
import { start } from './start.ts';

/** Past this, Python raises MemoryError. */
const MEMORY_CAP = 2 ** 29;
const PAGE = 2 ** 16;

start(async ({ files = {}, snapshot }) => {
  const text = (name: string): string => new TextDecoder().decode(files[name]);
  const run = (source: string) => import(`data:text/javascript,${encodeURIComponent(source)}`);
  const module = (name: string) => run(text(name));
  await run('').catch(() => {
    throw new Forbidden('script-src data:');
  });

  const { fetch } = globalThis;
  globalThis.fetch = async (url) =>
    new Response(files[String(url).replace(/.*\//, '')], {
      headers: { 'content-type': 'application/wasm' },
    });
  const load: typeof loadPyodide = (await module('pyodide.mjs')).loadPyodide;
  const pyodide = await load({
    indexURL: 'supplies://pyodide/',
    createPyodideModule: (await module('pyodide.asm.mjs')).default,
    lockFileContents: text('pyodide-lock.json'),
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
  globalThis.fetch = fetch;

  let isFull = false;
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    isFull = this.buffer.byteLength + pages * PAGE > MEMORY_CAP;
    if (isFull) throw new RangeError();
    return grow.call(this, pages);
  };

  if (!snapshot) install(pyodide);
  return {
    create: (host) => python(pyodide, host, () => isFull),
    snapshot: snapshot ? undefined : (pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>),
  };
});
