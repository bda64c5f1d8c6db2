// One problem inside an instance of the module, and all the Rust objects that are made from it.

import type { Problem, Job as RustJob, Writing } from '#bindings';
import { Instance } from './instance.ts';
import type { Job } from './jobs.ts';
import { packed, problemOf } from './options.ts';
import { Crash } from './refusal.ts';
import type { ProblemOptions } from './types.ts';

/** Work on more squares than this gets an instance of its own. */
const LARGE_AREA = 500_000;
/** How long Rust works on a job before it hands back. */
const TURN_MS = 4;

interface RustObject {
  free(): void;
}

export class Workspace {
  readonly problem: Problem;
  /** Told when the instance traps in a method of one of these objects. */
  onCrash?: (crash: Crash) => void;
  #instance = Instance.shared;
  #isShared = true;
  readonly #owned: RustObject[] = [];

  /** `areaOf` makes the checks that need no search, and says how many squares the work will need. */
  constructor(options: ProblemOptions & Writing, areaOf: (problem: Problem) => number) {
    const given = packed(problemOf(options));
    const build = (): Problem =>
      this.own(this.#instance.call((wasm) => new wasm.Problem(given, options)));
    // So many costs would swell the shared instance just by being read.
    if (given.costs?.length > LARGE_AREA)
      [this.#instance, this.#isShared] = [new Instance(), false];
    this.problem = build();
    try {
      if (areaOf(this.problem) <= LARGE_AREA || !this.#isShared) return;
    } catch (error) {
      this.free();
      throw error;
    }
    this.free();
    [this.#instance, this.#isShared] = [new Instance(), false];
    this.problem = build();
  }

  /** Takes charge of one of Rust's objects. Returns it with methods that throw Refusals. */
  own<Thing extends RustObject>(thing: Thing): Thing {
    this.#owned.push(thing);
    return new Proxy(thing, {
      get:
        (_, name) =>
        (...args: unknown[]) =>
          this.#call(() => Reflect.apply(Reflect.get(thing, name) as () => unknown, thing, args)),
    });
  }

  /** Runs a job of Rust's, whose progress is the stretch from `from` to `to` of a larger one. */
  *run<Result>(job: RustJob, from = 0, to = 1): Job<Result> {
    try {
      for (;;) {
        const result = this.#instance.call(() => job.advance(TURN_MS));
        if (result !== undefined) return result as Result;
        yield from + (to - from) * job.progress();
      }
    } finally {
      if (!this.#instance.hasTrapped) job.free();
    }
  }

  /** An instance that is ours alone, or has trapped, is collected whole once nothing refers to it. */
  free(): void {
    const owned = this.#owned.splice(0);
    if (this.#isShared && !this.#instance.hasTrapped) for (const thing of owned) thing.free();
  }

  #call<Result>(work: () => Result): Result {
    try {
      return this.#instance.call(work);
    } catch (error) {
      if (error instanceof Crash) this.onCrash?.(error);
      throw error;
    }
  }
}

/** Runs one job on a problem. The workspace is the caller's to free, unless the job fails. */
export function* runAlone<Result>(
  options: ProblemOptions,
  areaOf: (problem: Problem) => number,
  jobOf: (problem: Problem) => RustJob,
): Job<[Result, Workspace]> {
  const workspace = new Workspace(options, areaOf);
  let result: Result | undefined;
  try {
    result = yield* workspace.run<Result>(jobOf(workspace.problem));
    return [result, workspace];
  } finally {
    if (result === undefined) workspace.free();
  }
}
