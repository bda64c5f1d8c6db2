// What the Your code page needs beside its own script: its crate, workers, examples and Python.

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
import { buildWasm } from './wasm.ts';

const SOURCE = 'www/checker';
const PYODIDE = 'node_modules/pyodide';
const PYODIDE_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

/** What is linked into Pyodide's module, by its makefiles and CPython's. Check it at each upgrade. */
const PYODIDE_LINKS: [name: string, licence: string, copyright: string][] = [
  ['CPython', 'Python-2.0.1', '(c) 2001 Python Software Foundation; All Rights Reserved'],
  ['Emscripten', 'MIT', 'the Emscripten authors'],
  ['bzip2', 'bzip2-1.0.6', '(C) 1996-2010 Julian R Seward'],
  [
    'expat',
    'MIT',
    '(c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper, (c) 2001-2025 Expat maintainers',
  ],
  [
    'HACL*',
    'MIT',
    '(c) 2016-2022 INRIA, CMU and Microsoft Corporation, (c) 2022-2023 HACL* Contributors',
  ],
  ['hiwire', 'MPL-2.0', 'the Pyodide contributors'],
  ['libffi', 'MIT', '(c) 1996-2024 Anthony Green, Red Hat, Inc and others'],
  ['libmpdec', 'BSD-2-Clause', '(c) 2008-2020 Stefan Krah. All rights reserved.'],
  ['mimalloc', 'MIT', '(c) 2018-2021 Microsoft Corporation, Daan Leijen'],
  ['zlib', 'Zlib', '(C) 1995-2024 Jean-loup Gailly and Mark Adler'],
  ['zstd', 'BSD-3-Clause', '(c) Meta Platforms, Inc. and affiliates. All rights reserved.'],
];

function table(keys: string[], value: (key: string) => unknown): string {
  return JSON.stringify(Object.fromEntries(keys.map((key) => [key, value(key)])));
}

/** The constants that www/checker/assets.d.ts declares, and the libraries inside them. */
export async function codePageInputs(): Promise<{
  define: Record<string, string>;
  libraries: Library[];
}> {
  buildWasm('knight-moves-checker', 'build/checker');
  const javascript = await bundleWithLibraries(`${SOURCE}/worker/javascript-main.ts`);
  const python = await bundleWithLibraries(`${SOURCE}/worker/python-main.ts`);
  const examples = join(SOURCE, 'examples');
  const files = readdirSync(examples).flatMap((task) =>
    readdirSync(join(examples, task)).map((file) => `${task}/${file}`),
  );
  const define = {
    WORKERS: JSON.stringify({ javascript: javascript.code, python: python.code }),
    EXAMPLES: table(files, (file) => readFileSync(join(examples, file), 'utf8')),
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
  const preface = `These files are Pyodide ${version}, unchanged. Its source is at ${homepage}.
Beside the libraries below, it links SQLite and liblzma, which are in the public domain.`;
  const parts = [
    standard('Pyodide', license, 'the Pyodide contributors and Mozilla'),
    ...PYODIDE_LINKS.map((library) => standard(...library)),
  ];
  writeFileSync(join(folder, 'NOTICES.txt'), `${preface}\n\n${notices(parts)}`);
}
