// One problem, solved by each of the chosen algorithms.

import type { Algorithm, Frame, Inspection, Outline, Problem, Run, Structures } from '#bindings';
import type { KnightMovesElement, Result } from './api.d.ts';
import { engine } from './engine.ts';
import { type Options, PROBLEM, pick } from './options.ts';
import { resultOf } from './search.ts';

/** A point in a run: after `step` steps, or inside the last of them after only `tries` moves. */
export interface At {
  step: number;
  tries?: number;
}

export interface Solved {
  run: Run;
  outline: Outline;
  result: Result;
  /** These keep their last answers, which several views ask for in each redraw. */
  frame(at: At): Frame;
  structures(at: At, extent: number, pointed: number[]): Structures;
  inspect(x: number, y: number): Inspection;
}

/** An algorithm's place in the race: its run, or why it has none. */
export interface Lane {
  algorithm: Algorithm;
  objection?: string;
  solved?: Solved;
}

export class Race {
  readonly problem: Problem;
  readonly lanes: Lane[];
  /** The largest search area, as a gauge of the work to come. */
  readonly area: number;
  #pathCount: bigint | Error | undefined;

  /** Makes every check, and throws if one fails, but solves nothing yet. */
  constructor(options: Options) {
    const registry = engine().algorithms();
    this.problem = new (engine().Problem)(pick(options, PROBLEM));
    try {
      this.area = Math.max(...options.algorithms.map((id) => this.problem.check(id)));
    } catch (error) {
      this.problem.free();
      throw error;
    }
    this.lanes = options.algorithms
      .flatMap((id) => registry.filter((algorithm) => algorithm.id === id))
      .map((algorithm) => ({ algorithm, objection: this.problem.objection(algorithm.id) }));
  }

  solve(lane: Lane): void {
    if (lane.objection) return;
    const run = this.problem.solve(lane.algorithm.id);
    const frame = keepingLast(({ step, tries }: At) => run.frame(step, tries));
    const structures = keepingLast(({ step, tries }: At, extent: number, pointed: number[]) =>
      run.structures(step, tries, extent, pointed),
    );
    const inspect = keepingLast((x: number, y: number) => run.inspect(x, y));
    try {
      lane.solved = {
        run,
        outline: run.outline(),
        result: resultOf(run),
        frame,
        structures,
        inspect,
      };
    } catch (error) {
      run.free();
      throw error;
    }
  }

  get results(): KnightMovesElement['results'] {
    const entries = this.lanes.flatMap(({ algorithm, solved }) =>
      solved ? [[algorithm.id, structuredClone(solved.result)]] : [],
    );
    return Object.fromEntries(entries);
  }

  /** The number of shortest paths, or why they cannot be counted. Counted when first read. */
  get pathCount(): bigint | Error {
    try {
      this.#pathCount ??= this.problem.countPaths();
    } catch (error) {
      this.#pathCount = error as Error;
    }
    return this.#pathCount;
  }

  free(): void {
    for (const lane of this.lanes) lane.solved?.run.free();
    this.problem.free();
  }
}

export function longest(lanes: Lane[]): number {
  return Math.max(0, ...lanes.map((lane) => lane.solved?.result.steps ?? 0));
}

function keepingLast<Args extends unknown[], Value>(work: (...args: Args) => Value): typeof work {
  let last: { key: string; value: Value } | undefined;
  return (...args) => {
    const key = JSON.stringify(args);
    if (last?.key !== key) last = { key, value: work(...args) };
    return last.value;
  };
}
