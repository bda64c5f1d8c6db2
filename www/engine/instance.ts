// Instances of the WebAssembly module. Their memory never shrinks, but it is collected with them:
// so small work shares one, and large work gets one of its own.

import { module as packed } from 'inline:assets';
import link from 'inline:bindings';
import type { Problem, Job as RustJob } from '#bindings';
import type { Square } from '../base/geometry.ts';
import { message } from '../base/messages.ts';
import { unpack } from '../base/packing.ts';
import { type Job, soon } from './jobs.ts';
import { Refusal, refusing } from './refusal.ts';
import type { ProblemOptions } from './types.ts';

export type Instance = ReturnType<typeof link>;

/** Work on more squares than this is large. */
export const LARGE_AREA = 500_000;
/** A shared instance that has grown past this many bytes is left to those who still use it. */
const OUTGROWN = 48 << 20;
/** The pieces of a job, each a few tenths of a millisecond, that are done in one go. */
const BUDGET = 3;

let module: WebAssembly.Module | undefined;
let shared: { wasm: Instance; memory: WebAssembly.Memory } | undefined;

function start(): NonNullable<typeof shared> {
  const wasm = link();
  try {
    module ??= new WebAssembly.Module(unpack(packed));
    return { wasm, memory: wasm.initSync({ module }).memory };
  } catch (cause) {
    throw new Refusal(null, message(module ? 'error-memory' : 'error-webassembly'), { cause });
  }
}

/** An instance for work on so many squares. None starts until one is needed. */
export function instance(area = 0): Instance {
  if (area > LARGE_AREA) return start().wasm;
  if (!shared || shared.memory.buffer.byteLength > OUTGROWN) shared = start();
  return shared.wasm;
}

/** Starts the engine in a task of its own, and calls back in the next. */
export function afterStart(callback: () => void): void {
  soon(() => {
    soon(callback);
    try {
      instance();
    } catch {
      // Whoever next needs it is refused, and can say why.
    }
  });
}

/** Asks the shared instance something that leaves nothing behind in it. Throws a Refusal. */
export function ask<Result>(question: (wasm: Instance) => Result): Result {
  return refusing(() => question(instance()));
}

/** Drives a job of Rust's, whose progress is the stretch from `from` to `to` of a larger one. */
export function* drive<Result>(make: () => RustJob, from = 0, to = 1): Job<Result> {
  const job = refusing(make);
  try {
    for (;;) {
      const result = refusing(() => job.advance(BUDGET));
      if (result !== undefined) return result as Result;
      yield from + (to - from) * job.progress();
    }
  } finally {
    job.free();
  }
}

/** Begins a job on a problem, in an instance that suits the area which it will need. */
export function begin(
  options: ProblemOptions,
  areaOf: (problem: Problem) => number,
  jobOf: (problem: Problem) => RustJob,
): RustJob {
  return using(new (instance().Problem)(options), (problem) => {
    const area = areaOf(problem);
    return area > LARGE_AREA ? using(new (instance(area).Problem)(options), jobOf) : jobOf(problem);
  });
}

/** Squares cross from Rust in bulk as x, y, x, y, … */
export function toSquares(numbers: Int32Array): Square[] {
  const squares: Square[] = [];
  for (let i = 0; i < numbers.length; i += 2) squares.push([numbers[i], numbers[i + 1]] as Square);
  return squares;
}

/** Uses one of Rust's objects, and frees it. */
export function using<Thing extends { free(): void }, Result>(
  thing: Thing,
  use: (thing: Thing) => Result,
): Result {
  try {
    return use(thing);
  } finally {
    thing.free();
  }
}
