// What online judges and Node give a JavaScript program, so that code written for them runs here.

// Not imported, since their types are missing or do not compile.
const _ = require('lodash');
const STRUCTURES = {
  ...require('@datastructures-js/deque'),
  ...require('@datastructures-js/heap'),
  ...require('@datastructures-js/priority-queue'),
  ...require('@datastructures-js/queue'),
};

function ok(holds: unknown, text?: string): void {
  if (!holds) throw Object.assign(new Error(text), { name: 'AssertionError' });
}

const comparing =
  (holds: (a: unknown, b: unknown) => boolean) => (a: unknown, b: unknown, text?: string) =>
    ok(holds(a, b), text);

/** The part of Node's `assert` that tests of a solution use. */
const assert = Object.assign(ok, {
  ok,
  strict: ok,
  equal: comparing((a, b) => a === b || String(a) === String(b)),
  strictEqual: comparing(Object.is),
  notEqual: comparing((a, b) => a !== b),
  notStrictEqual: comparing((a, b) => a !== b),
  deepEqual: comparing(_.isEqual),
  deepStrictEqual: comparing(_.isEqual),
});

/** Thrown when code uses something from a file or package that is not here. */
export class MissingModule extends Error {}

/** Most other modules are there only for tests, so one fails when it is used, and not before. */
function placeholder(name: string): unknown {
  const fail = (): never => {
    throw new MissingModule(name);
  };
  const module: unknown = new Proxy(class {}, {
    get: (target, key) => (key === 'prototype' ? target.prototype : module),
    apply: fail,
    construct: fail,
  });
  return module;
}

function load(name: string): unknown {
  if (name.startsWith('@datastructures-js/')) return STRUCTURES;
  if (/^lodash(-es)?$/.test(name)) return _;
  if (name.startsWith('lodash/')) return _[name.replace(/^lodash\/|\.js$/g, '')];
  return /^(node:)?assert(\/strict)?$/.test(name) ? assert : placeholder(name);
}

export const LIBRARIES = { ...STRUCTURES, _, assert, require: load };
