// The two exercises: predicting the search's steps, and beating it by hand. Rust asks and judges.

import type { KnightEvents, Square } from './api.d.ts';
import { same } from './engine.ts';
import { PROBLEM, spelledOut } from './options.ts';
import type { Judgement, Lane, Question, Race, Review, Solved } from './race.ts';
import type { Session } from './session.ts';

export type Exercise = Predict | Solve;

export function startExercise(session: Session): void {
  const { store } = session;
  const { race, options } = store;
  const lane = race?.lanes.find((lane) => lane.solved) ?? race?.lanes[0];
  store.set({ exercise: undefined });
  if (!race || !lane || options.mode === 'watch') return;
  session.playback.jump(0);
  store.set({ inspected: undefined, camera: undefined, tool: 'target' });
  if (options.mode === 'solve') {
    store.exercise = new Solve(session, race, lane);
  } else {
    store.exercise = new Predict(session, race, lane);
    store.exercise.begin();
  }
}

/** A result as one line that can be handed in. */
function report(session: Session, result: string): string {
  const { options } = session.store;
  const problem = spelledOut(options, PROBLEM).map(([name, value]) => `${name} ${value}`);
  return `knight-moves, ${options.mode} (${problem.join('; ')}): ${result}`;
}

interface Asked {
  lane: Lane;
  solved: Solved;
  /** Its place among its own run's questions. */
  index: number;
  question: Question;
}

export class Predict {
  readonly questions: Asked[];
  position = 0;
  score = 0;
  picked: number[] = [];
  judgement?: Judgement & { revealed: boolean };
  result?: KnightEvents['knight-score'];

  constructor(
    private readonly session: Session,
    race: Race,
    public lane: Lane,
  ) {
    this.questions = race.lanes.flatMap((lane) => {
      const { solved } = lane;
      if (!solved) return [];
      return solved.run.questions().map((question, index) => ({ lane, solved, index, question }));
    });
  }

  get asked(): Asked | undefined {
    return this.questions[this.position];
  }

  /** Shows the point just before the answer. */
  begin(): void {
    const { asked, session } = this;
    if (!asked) return;
    [this.lane, this.picked, this.judgement] = [asked.lane, [], undefined];
    session.store.camera = undefined;
    session.playback.seek(asked.question.step, asked.question.tries ?? undefined, false);
  }

  click(square: Square): void {
    const { asked } = this;
    if (!asked || this.judgement) return;
    const offer = asked.solved.run.offerAt(asked.index, ...square);
    if (offer !== undefined) this.choose(offer);
    else if (asked.question.choices[0]?.square) this.submit(square);
  }

  choose(offer: number): void {
    if (this.judgement) return;
    const others = this.picked.filter((index) => index !== offer);
    this.picked = this.picked.includes(offer) ? others : [...others, offer];
    if (this.asked?.question.topic === 'adds') this.session.store.set();
    else this.submit();
  }

  submit(stray?: Square): void {
    this.#judge(this.picked, stray ?? [], false);
  }

  reveal(): void {
    const choices = this.asked?.question.choices ?? [];
    this.picked = [];
    this.#judge(
      choices.flatMap((choice, index) => (choice.correct ? [index] : [])),
      [],
      true,
    );
  }

  next(): void {
    const { store, playback } = this.session;
    this.position++;
    this.begin();
    if (this.asked) return;
    const [score, total] = [this.score, this.questions.length];
    const names = store.options.algorithms.join(', ');
    const text = report(this.session, `${score} of ${total} right on ${names}`);
    this.result = { mode: 'predict', score, total, text };
    playback.seek(store.steps);
    store.emit('knight-score', { ...this.result });
  }

  #judge(picked: number[], strays: number[], revealed: boolean): void {
    const { asked, session } = this;
    if (!asked || this.judgement) return;
    const judged = asked.solved.run.judge(asked.index, picked, strays);
    this.judgement = { ...judged, correct: judged.correct && !revealed, revealed };
    if (this.judgement.correct) this.score++;
    session.playback.seek(asked.question.about, undefined, false);
    const question = this.position + 1;
    session.store.emit('knight-answer', { mode: 'predict', question, ...this.judgement });
  }
}

export class Solve {
  readonly route: Square[];
  /** A word about the last click, if it was not a move. */
  hint = '';
  review?: Review;
  result?: KnightEvents['knight-score'];

  constructor(
    private readonly session: Session,
    private readonly race: Race,
    readonly lane: Lane,
  ) {
    this.route = [session.store.options.from];
  }

  get here(): Square {
    return this.route.at(-1) as Square;
  }

  get moves(): Square[] {
    return this.review ? [] : this.race.problem.movesFrom(...this.here);
  }

  get shortest(): Square[] {
    return this.review?.shortest ?? [];
  }

  get arrived(): boolean {
    return same(this.here, this.session.store.options.to);
  }

  click(square: Square): void {
    if (this.review) return;
    const { problem } = this.race;
    const isLegal = this.moves.some((move) => same(move, square));
    const [from, to] = [problem.name(...this.here), problem.name(...square)];
    this.hint = isLegal ? '' : `The ${problem.piece} cannot go from ${from} to ${to} in one move.`;
    if (isLegal) this.route.push(square);
    if (this.arrived) this.finish();
    this.session.store.set();
  }

  undo(): void {
    if (this.route.length > 1 && !this.review) this.route.pop();
    this.hint = '';
    this.session.store.set();
  }

  /** Ends the attempt. Short of the target that claims there is no route, or asks to be shown. */
  finish(revealed = false): void {
    const { store } = this.session;
    const review = this.race.problem.review(this.route);
    const [correct, feedback] = [review.correct && !revealed, review.verdict];
    const text = report(this.session, revealed ? 'asked to be shown' : feedback);
    this.review = { ...review, correct };
    this.result = { mode: 'solve', score: Number(correct), total: 1, text };
    store.set();
    store.emit('knight-answer', { mode: 'solve', question: 1, correct, revealed, feedback });
    store.emit('knight-score', { ...this.result });
  }
}
