// What the Your code page needs beside its own script: workers, examples and Python.

import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { bundleWithLibraries, type Library, notices, standard } from './notices.ts';

const SOURCE = 'www/page/code';
const PYODIDE = 'node_modules/pyodide';
const PYODIDE_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

function table(keys: string[], value: (key: string) => unknown): string {
  return JSON.stringify(Object.fromEntries(keys.map((key) => [key, value(key)])));
}

/** The constants that www/page/code/assets.d.ts declares, and the libraries inside them. */
export async function codePageInputs(): Promise<{
  define: Record<string, string>;
  libraries: Library[];
}> {
  const javascript = await bundleWithLibraries(`${SOURCE}/worker/javascript-main.ts`);
  const python = await bundleWithLibraries(`${SOURCE}/worker/python-main.ts`);
  const examples = join(SOURCE, 'examples');
  const define = {
    WORKERS: JSON.stringify({ javascript: javascript.code, python: python.code }),
    EXAMPLES: table(readdirSync(examples), (file) => readFileSync(join(examples, file), 'utf8')),
    PYODIDE_FILES: table(PYODIDE_FILES, (file) => statSync(join(PYODIDE, file)).size),
  };
  return { define, libraries: [...javascript.libraries, ...python.libraries] };
}

export function copyPyodide(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const file of PYODIDE_FILES) copyFileSync(join(PYODIDE, file), join(folder, file));
  const { version, license, homepage } = JSON.parse(
    readFileSync(`${PYODIDE}/package.json`, 'utf8'),
  );
  const preface = `These files are Pyodide ${version}, unchanged. Its source is at ${homepage}.`;
  const parts = [
    standard('Pyodide', license, 'the Pyodide contributors and Mozilla'),
    standard('CPython', 'Python-2.0', 'Python Software Foundation'),
    standard('Emscripten', 'MIT', 'the Emscripten authors'),
  ];
  writeFileSync(join(folder, 'NOTICES.txt'), `${preface}\n\n${notices(parts)}`);
}
