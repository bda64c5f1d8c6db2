// What the build ships: notices with every library, and Python with the site alone.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { npm } from '../../scripts/shell.ts';

const dist = (name) => readFileSync(join('dist', name), 'utf8');
const licence = (name) =>
  readFileSync(`node_modules/${name}/LICENSE`, 'utf8').replaceAll('\r', '').trim();

test('a page carries the whole notice of each library in it, and of no other', () => {
  const [single, code] = [dist('knight-moves.html'), dist('code.html')];
  for (const text of [single, code, dist('NOTICES.txt')]) {
    assert.ok(text.includes(licence('lit-html')));
    assert.match(text, /^== .*wasm-bindgen \(/m);
    assert.match(text, /^== @fluent\/bundle.*\n\nCopyright Mozilla.*\n\nApache License/m);
    assert.doesNotMatch(text, /^== .*\b(esbuild|proptest|walrus|syn) \(/m);
  }
  assert.ok(single.includes(licence('uplot')) && !code.includes(licence('uplot')));
  assert.ok(code.includes(licence('acorn')) && !single.includes(licence('acorn')));
});

test('Python comes with the notices of what is linked into it', () => {
  const text = dist('pyodide/NOTICES.txt');
  assert.match(text, /Mozilla Public License/);
  assert.match(text, /^Copyright \(c\) 2001 Python Software Foundation; All Rights Reserved$/m);
  for (const name of ['zstd', 'libmpdec', 'expat', 'libffi', 'HACL*', 'mimalloc']) {
    assert.match(text.split(`== ${name} (`)[1], /^.*==\n\nCopyright \(c\) /, name);
  }
  assert.doesNotMatch(text, /<year>/);
});

test('the scripts name their libraries', () => {
  for (const name of ['knight-moves.js', 'knight-moves.mjs']) {
    assert.match(dist(name), /^\/\*! .*lit-html \(BSD-3-Clause\).*wasm-bindgen.*NOTICES\.txt/);
  }
});

test('the package has the notices, and no embed carries Python or the checker', () => {
  const packing = npm(['pack', '--dry-run', '--json', '--ignore-scripts']);
  const [{ files }] = JSON.parse(execFileSync(...packing, { stdio: 'pipe' }));
  const paths = files.map(({ path }) => path);
  assert.ok(paths.includes('dist/NOTICES.txt'));
  assert.ok(paths.includes('dist/pyodide/NOTICES.txt'));
  for (const name of ['knight-moves.js', 'knight-moves.html']) {
    assert.doesNotMatch(dist(name), /pyodide|codemirror|knight_moves_checker/i);
  }
});

test('a failed install under npm start says why', (t) => {
  const cwd = mkdtempSync(join(tmpdir(), 'knight-moves-'));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(file, join(cwd, file));
  const env = { ...process.env, npm_config_offline: 'true', npm_config_cache: join(cwd, 'empty') };
  const { status, stderr } = spawnSync(...npm(['start']), { cwd, env, encoding: 'utf8' });
  assert.notEqual(status, 0);
  assert.match(stderr, /ENOTCACHED/);
});
