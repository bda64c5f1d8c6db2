// One problem, solved by each of the chosen algorithms.

import type { Algorithm, Inspection, Outline, Problem, Run, Square } from '#bindings';
import type { KnightMovesElement, Result } from './api.d.ts';
import { engine } from './engine.ts';
import { type Options, PROBLEM, pick } from './options.ts';
import { resultOf } from './search.ts';

export interface Solved {
  run: Run;
  outline: Outline;
  result: Result;
  /** Keeps its last answer, which may have taken a search of its own. */
  inspect(square: Square): Inspection;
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
    let last: [Square, Inspection] | undefined;
    const inspect = (square: Square): Inspection => {
      if (last?.[0] !== square) last = [square, run.inspect(...square)];
      return last[1];
    };
    try {
      lane.solved = { run, outline: run.outline(), result: resultOf(run), inspect };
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
