// Imports point one way: a layer uses only itself and the layers before it.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';

const RUST = [
  ['message', 'job'],
  ['catalogue', 'error'],
  ['board'],
  ['parse'],
  ['trace'],
  ['solvers'],
  ['analysis'],
  ['search'],
  ['explain'],
  ['exercise'],
  ['wasm'],
];
const WEB = [
  ['api.d.ts', 'assets.d.ts'],
  ['base'],
  ['engine'],
  ['model'],
  ['draw'],
  ['control'],
  ['ui'],
  ['element.ts'],
  ['index.ts'],
  ['page'],
  ['checker'],
];

/** Each file under a folder, as its path from there and its text without comments. */
function sources(folder, extension) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => path.replaceAll('\\', '/'))
    .map((path) => [path, readFileSync(`${folder}/${path}`, 'utf8').replace(/^\s*\/\/.*/gm, '')]);
}

function isAllowed(layers, from, to) {
  const rank = (name) => {
    const index = layers.findIndex((layer) => layer.includes(name));
    assert.ok(index >= 0, `${name} is in no layer`);
    return index;
  };
  return rank(to) < rank(from) || to === from;
}

/** The top-level modules that a Rust file names, by `crate::` or by enough `super::`. */
function modulesUsed(path, text) {
  const depth = path.replace('/mod.rs', '').split('/').length;
  // Inside an inline module, `super` is the file itself.
  const climb = /^\s*mod \w+ \{/m.test(text) ? depth + 1 : depth;
  const roots = new RegExp(`(?:\\bcrate::|(?<!super::)(?:super::){${climb}})(\\w+|\\{[^;]*)`, 'g');
  return [...text.matchAll(roots)].flatMap(([, rest]) => {
    let flat = rest.replace(/^\{/, '');
    while (/\{[^{}]*\}/.test(flat)) flat = flat.replace(/\{[^{}]*\}/g, '');
    return flat.split(',').flatMap((item) => /\w+/.exec(item) ?? []);
  });
}

/** The names that lib.rs exports, with the modules that they come from. */
function reexports() {
  const uses = [...readFileSync('src/lib.rs', 'utf8').matchAll(/^pub use (\w+)::([^;]*);/gm)];
  const names = (list) => list.match(/\w+(?!\w|::)/g);
  return new Map(uses.flatMap(([, module, list]) => names(list).map((name) => [name, module])));
}

function wrongInRust(path, text) {
  const [from, origins] = [path.split(/[/.]/)[0], reexports()];
  const used = modulesUsed(path, text).map((name) => origins.get(name) ?? name);
  const wrong = used.filter((to) => !isAllowed(RUST, from, to));
  return from === 'wasm'
    ? wrong
    : [...wrong, ...(text.match(/\b(wasm_bindgen|js_sys|web_sys)\b/g) ?? [])];
}

const importsIn = (text) =>
  [...text.matchAll(/\b(?:from|import)[ (]+'([^']+)'/g)].map(([, name]) => name);

function wrongInWeb(path, text) {
  const from = path.split('/')[0];
  return importsIn(text).filter((name) => {
    if (['#bindings', 'inline:bindings'].includes(name)) {
      return !['engine', 'assets.d.ts'].includes(from);
    }
    if (!name.startsWith('.')) return false;
    return !isAllowed(WEB, from, posix.join(posix.dirname(path), name).split('/')[0]);
  });
}

const faults = (files, wrongIn) =>
  files.flatMap(([path, text]) => wrongIn(path, text).map((name) => `${path} uses ${name}`));

test('in src/, and only wasm/ knows JavaScript', () => {
  // A test may build its example with any layer.
  const files = sources('src', '.rs').filter(([path]) => !/^lib\.rs$|\btests\b/.test(path));
  assert.ok(files.length > 40);
  assert.deepEqual(faults(files, wrongInRust), []);
});

test('in www/, and only engine/ knows the bindings', () => {
  const files = sources('www', '.ts');
  assert.ok(files.length > 40);
  assert.deepEqual(faults(files, wrongInWeb), []);
});

/** The first chain of imports that leads back to where it began. */
function cycleIn(imports, chain = [], done = new Set()) {
  for (const file of chain.length ? (imports.get(chain.at(-1)) ?? []) : imports.keys()) {
    if (chain.includes(file)) return [...chain.slice(chain.indexOf(file)), file];
    const cycle = !done.has(file) && cycleIn(imports, [...chain, file], done);
    if (cycle) return cycle;
    done.add(file);
  }
}

test('no files import each other', () => {
  const beside = (path, name) => posix.join(posix.dirname(path), name);
  const web = sources('www', '.ts').map(([path, text]) => [
    path,
    importsIn(text).flatMap((name) => (name.startsWith('.') ? beside(path, name) : [])),
  ]);
  // Within a folder, a Rust file names another as a module in its `use super::…`.
  const rust = sources('src', '.rs').map(([path, text]) => {
    const used = /^use super::([^;]*);/m.exec(text)?.[1].match(/(?<!::)\b[a-z_]+\b/g) ?? [];
    return [path, used.map((name) => beside(path, `${name}.rs`))];
  });
  assert.ok(new Map(rust).get('explain/raster.rs').includes('explain/layer.rs'));
  assert.equal(cycleIn(new Map([...web, ...rust])), undefined);
  assert.deepEqual(cycleIn(new Map(Object.entries({ a: ['b'], b: ['c'], c: ['b'] }))), [...'bcb']);
});

test('each way of writing a wrong import is caught', () => {
  for (const [path, text, expected] of [
    ['board/a.rs', 'use crate::{error::Error, trace::{At, Step}, job::Pace};', ['trace']],
    ['board/a.rs', 'fn f() { crate::solvers::bfs::solve() }', ['solvers']],
    ['board/a.rs', 'use super::super::search::run; use super::area;', ['search']],
    ['trace/mod.rs', 'use super::explain::frame;', ['explain']],
    ['trace/a.rs', 'use crate::{Run, Square};', ['search']],
    ['explain/a.rs', 'use js_sys::Array;', ['js_sys']],
  ]) {
    assert.deepEqual(wrongInRust(path, text), expected, text);
  }
  for (const [path, name] of [
    ['model/a.ts', '../draw/scene.ts'],
    ['ui/panels/a.ts', '../../element.ts'],
    ['element.ts', './page/link.ts'],
    ['draw/a.ts', '#bindings'],
  ]) {
    assert.deepEqual(wrongInWeb(path, `import type { A } from '${name}';`), [name]);
  }
});
