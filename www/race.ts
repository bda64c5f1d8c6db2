// The engine's race, in the shape that the views still expect.

import type { KnightMovesElement, Square } from './api.d.ts';
import { say } from './base/messages.ts';
import * as engine from './engine/index.ts';
import { type Worded, worded } from './engine.ts';
import type { Options } from './options.ts';

export type At = engine.At;
export type Frame = Worded<engine.Frame>;
export type Solved = ReturnType<typeof solvedOf>;
export type Outline = Solved['outline'];
export type Problem = Race['problem'];
export type Question = ReturnType<Solved['run']['questions']>[number];
export type Review = ReturnType<Problem['review']>;
export type Judgement = ReturnType<Solved['run']['judge']>;
export type Excerpt = Worded<engine.Excerpt>;
export type Item = engine.Item;
export type TreeNode = engine.TreeNode;

export interface Lane {
  algorithm: Record<'id' | 'name' | 'idea' | 'unit' | 'time' | 'space', string>;
  objection?: string;
  solved?: Solved;
}

function solvedOf(run: engine.Run, { board }: Options) {
  const asked = (index: number) => run.questions(null)[index] as engine.Question;
  const whole: engine.Run['bounds'] | null = board && {
    min: [0, 0],
    max: [board[0] - 1, board[1] - 1],
  };
  return {
    source: run,
    result: run.result,
    outline: {
      ...worded({ answer: run.answer, reason: run.reason }),
      goal: [0, 0] as Square,
      folded: false,
      edge: { kind: whole ? 'board' : run.window ? 'window' : 'unbounded' },
      area: whole ?? run.window ?? run.bounds,
      bounds: run.bounds,
      twoSided: run.key.includes('back-frontier'),
      recursive: run.unit === 'calls',
    },
    frame: (at: At) => worded(run.frame(at)),
    structures(at: At, extent: number, pointed: number[]) {
      const all = worded(run.structures(at, extent, pointed as Square));
      return { ...all, tree: all.tree ?? [] };
    },
    inspect(x: number, y: number) {
      const all = worded(engine.finish(run.inspect([x, y])));
      return { ...all, summary: all.summary.join(' ') };
    },
    run: {
      steps: run.result.steps,
      stop: (step: number, forward: boolean, telling: boolean) =>
        run.stop(step, forward, telling ? 'moment' : 'level'),
      questions: () =>
        worded(run.questions(null)).map((question) => ({
          ...question,
          ...question.at,
          choices: question.choices.map((choice) => ({ ...choice, badge: choice.tag ?? '' })),
        })),
      offerAt: (index: number, x: number, y: number) => run.choiceAt(asked(index), [x, y]),
      judge(index: number, picked: number[], stray: number[]) {
        const { correct, feedback } = worded(run.judge(asked(index), picked, stray as Square));
        return { correct, feedback: feedback.join(' ') };
      },
    },
  };
}

export class Race {
  readonly lanes: Lane[];
  readonly area = 0;
  readonly #race: engine.Race;
  #paths?: engine.Paths | Error;

  constructor(options: Options) {
    this.#race = engine.finish(engine.solve(options, options.algorithms));
    this.lanes = this.#race.lanes.map(({ run, objection, stepIs, ...rest }) => ({
      algorithm: { ...worded(rest), unit: say(stepIs) },
      objection: worded(objection) ?? undefined,
      solved: run ? solvedOf(run, options) : undefined,
    }));
  }

  solve(_lane: Lane): void {}

  get problem() {
    const { board, review } = this.#race;
    return {
      hasChessNames: board.isLettered,
      piece: say(board.piece),
      paths: this.#paths instanceof Error ? undefined : this.#paths?.layer,
      name: (x: number, y: number) => board.name([x, y]).name,
      movesFrom: (x: number, y: number) => board.movesFrom([x, y]),
      review(route: Square[]) {
        const all = worded(engine.finish(review(route, false)));
        return { ...all, verdict: all.verdict.join(' ') };
      },
    };
  }

  get results(): KnightMovesElement['results'] {
    const entries = this.lanes.flatMap(({ algorithm, solved }) =>
      solved ? [[algorithm.id, structuredClone(solved.result)]] : [],
    );
    return Object.fromEntries(entries);
  }

  get pathCount(): bigint | Error {
    try {
      this.#paths ??= engine.finish(this.#race.shortestPaths());
    } catch (error) {
      this.#paths = error as Error;
    }
    return this.#paths instanceof Error ? this.#paths : this.#paths.count;
  }

  free(): void {
    this.#race.free();
  }
}

export function longest(lanes: Lane[]): number {
  return Math.max(0, ...lanes.map((lane) => lane.solved?.result.steps ?? 0));
}
