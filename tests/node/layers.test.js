// Imports point one way: a layer uses only itself and the layers before it.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { rustImports } from './rust-imports.js';

const RUST = [
  ['message', 'job'],
  ['catalogue', 'error'],
  ['board'],
  ['serialize', 'parse'],
  ['trace'],
  ['solvers'],
  ['analysis'],
  ['search'],
  ['explain'],
  ['exercise'],
  ['wasm'],
];
const CHECKER = 'case task convention answer outcome driver recording causes wasm'
  .split(' ')
  .map((name) => [name]);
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

const crate = (folder) => sources(folder, '.rs').filter(([path]) => !/\btests\b/.test(path));

function wrongInRust(layers, files) {
  const top = (path) => path.split(/[/.]/)[0];
  const imports = rustImports(files);
  return files.flatMap(([path, text]) => {
    if (path === 'lib.rs') return [];
    const wrong = imports.get(path).filter((used) => !isAllowed(layers, top(path), top(used)));
    const foreign = top(path) !== 'wasm' && text.match(/\b(wasm_bindgen|js_sys|web_sys)\b/g);
    return [...wrong, ...(foreign || [])].map((name) => `${path} uses ${name}`);
  });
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

test('in each crate, and only wasm knows JavaScript', () => {
  assert.ok(crate('src').length > 40);
  assert.deepEqual(wrongInRust(RUST, crate('src')), []);
  assert.deepEqual(wrongInRust(CHECKER, crate('checker/src')), []);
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
  for (const imports of [
    new Map(web),
    rustImports(crate('src')),
    rustImports(crate('checker/src')),
  ]) {
    assert.equal(cycleIn(imports)?.join(' → '), undefined);
  }
  assert.deepEqual(cycleIn(new Map(Object.entries({ a: ['b'], b: ['c'], c: ['b'] }))), [...'bcb']);
});

test('each way of writing a wrong import is caught', () => {
  const others = [
    ['lib.rs', 'pub use search::run::Run;'],
    ['board/mod.rs', ''],
    ['search/mod.rs', 'pub use self::run::{Run as Finished}; pub use run::*; pub struct Limit;'],
    ['search/run.rs', 'pub const fn solve() {}'],
  ];
  for (const [text, expected] of [
    ['use crate::{board::{self}, search::{\n  run::{A, B},\n}};', 'search/run.rs'],
    ['use std::fmt; use super::super::search::Limit;', 'search/mod.rs'],
    ['fn f() { crate::search::run::solve() }', 'search/run.rs'],
    ['use crate::search::solve;', 'search/run.rs'],
    ['use crate::Run;', 'search/run.rs'],
    ['use crate::search::Finished;', 'search/run.rs'],
    ['use js_sys::Array;', 'js_sys'],
  ]) {
    assert.deepEqual(
      wrongInRust(RUST, [...others, ['board/a.rs', text]]),
      [`board/a.rs uses ${expected}`],
      text,
    );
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
