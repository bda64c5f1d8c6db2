// What online judges and Node give a JavaScript program, so that code written for them runs here.

// Not imported, since their types are missing or do not compile.
const _ = require('lodash');
const STRUCTURES = {
  ...require('@datastructures-js/deque'),
  ...require('@datastructures-js/heap'),
  ...require('@datastructures-js/priority-queue'),
  ...require('@datastructures-js/queue'),
};

interface Prioritised {
  element: unknown;
  priority: number;
}

/** Up to version 5 these took `{ priority }` or a priority with each element, and judges still do. */
function withPriorities(Queue: typeof STRUCTURES.MinPriorityQueue, sign: number): unknown {
  return class extends Queue {
    constructor(options?: { priority?: (element: unknown) => number }, values?: unknown[]) {
      const priorityOf = options?.priority;
      const compare = (a: Prioritised, b: Prioritised): number => sign * (a.priority - b.priority);
      super(priorityOf ? undefined : options, values);
      const { enqueue } = this;
      this.enqueue = (element: unknown, priority = priorityOf?.(element)) => {
        if (priority === undefined) return enqueue.call(this, element);
        if (this.isEmpty()) this._heap = new STRUCTURES.Heap(compare);
        return enqueue.call(this, { element, priority });
      };
    }
  };
}
STRUCTURES.MinPriorityQueue = withPriorities(STRUCTURES.MinPriorityQueue, 1);
STRUCTURES.MaxPriorityQueue = withPriorities(STRUCTURES.MaxPriorityQueue, -1);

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

export const LIBRARIES = {
  ...STRUCTURES,
  _,
  assert,
  require: load,
  document: placeholder('document'),
};
