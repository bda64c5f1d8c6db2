// Actions by which a learner works through an exercise. Rust asks and judges.

import { type Square, same } from '../base/geometry.ts';
import { type Message, message, paragraph } from '../base/messages.ts';
import { asRefusal, type Job, type Race, type Review } from '../engine/index.ts';
import {
  type Attempt,
  answerOf,
  atOfExercise,
  type Exercise,
  goToQuestion,
  nextAttempt,
  type Outcome,
  openQuestion,
  type Predict,
  positionOf,
  resultOf,
  type Solve,
  withAnswer,
} from '../model/exercise.ts';
import {
  handIn,
  isOutdated,
  resumeAttempt,
  resumeExercise,
  saveName,
  saveProgress,
} from '../model/progress.ts';
import { lanesOf, type State } from '../model/state.ts';
import type { JobRunner } from './job-runner.ts';
import type { Playback } from './playback.ts';
import type { Store } from './store.ts';

export class Exercising {
  readonly #store: Store;
  readonly #playback: Playback;
  readonly #say: (message: Message) => string;

  constructor(store: Store, jobs: JobRunner, playback: Playback, say: (text: Message) => string) {
    [this.#store, this.#playback, this.#say] = [store, playback, say];
    store.subscribe(({ race, exercise }) => {
      const isDue = race && exercise?.mode === 'solve' && exercise.ending && !exercise.review;
      if (isDue) jobs.ensure('review', this.#review(race, exercise), exercise);
      else jobs.cancel('review');
    });
  }

  /** Takes up the exercise of the learner with this name. With none, asks again. */
  name(name: string): void {
    const { race, options } = this.#store.state;
    saveName(options, name);
    const exercise = race && resumeExercise(race, options);
    if (exercise) this.#show(exercise, { camera: undefined });
  }

  /** Takes up what another tab or element has stored. Returns true if there was anything. */
  followStorage(): boolean {
    const [{ race, options }, current] = [this.#store.state, this.#attempt];
    if (!race || !current || !isOutdated(options, current)) return false;
    const stored = resumeAttempt(race, options, current.seed);
    // Whoever ended it reports its score.
    const followed = stored.mode === 'solve' ? { ...stored, isReported: !!stored.ending } : stored;
    this.#show(followed, { camera: undefined });
    return true;
  }

  restart(): void {
    const [{ race, options }, last] = [this.#store.state, this.#attempt];
    if (!race || !last || !resultOf(last, options)) return;
    this.#save(nextAttempt(race, options, last), { camera: undefined });
  }

  handIn(): void {
    const current = this.#attempt;
    if (current && resultOf(current, this.#store.state.options)) this.#show(handIn(current));
  }

  /** Only a square that is outlined answers. Any other click is explained, and costs nothing. */
  click(square: Square): void {
    const [current, run] = [this.#attempt, lanesOf(this.#store.state)[0]?.run];
    if (current?.mode === 'solve') this.#move(current, square);
    const question = openQuestion(current);
    if (!current || !question || !run) return;
    const { choices } = question;
    const choice = choices.findIndex((offer) => same(offer.square, square));
    if (choice >= 0) {
      this.choose(choice);
      return;
    }
    const hint = choices.some((offer) => offer.square)
      ? paragraph(run.judge(question, [], square).feedback)
      : message('quiz-use-buttons');
    this.#show({ ...current, hint });
  }

  choose(choice: number): void {
    const quiz = this.#quiz;
    const question = openQuestion(quiz);
    if (!quiz || !question) return;
    if (!question.isSet) {
      this.#judge([choice]);
      return;
    }
    const others = quiz.picked.filter((index) => index !== choice);
    this.#save({ ...quiz, picked: quiz.picked.includes(choice) ? others : [...others, choice] });
  }

  check(): void {
    this.#judge(this.#quiz?.picked ?? []);
  }

  reveal(): void {
    if (this.#quiz) this.#judge(null);
    else this.#end('shown');
  }

  next(): void {
    const quiz = this.#quiz;
    if (!quiz?.answers[quiz.position]) return;
    const turned = goToQuestion(quiz, quiz.position + 1);
    if (this.#save(turned, { camera: undefined, pointed: undefined })) this.#score();
  }

  /** Shows the step of a question again, once the quiz is over. */
  revisit(index: number): void {
    const quiz = this.#quiz;
    if (!quiz || quiz.questions[quiz.position]) return;
    this.#show(goToQuestion(quiz, quiz.position, index), { camera: undefined });
  }

  undo(): void {
    const { exercise } = this.#store.state;
    if (exercise?.mode !== 'solve' || exercise.ending) return;
    const route = exercise.route.slice(0, Math.max(1, exercise.route.length - 1));
    this.#save({ ...exercise, route });
  }

  /** Ends the attempt. Short of the target, that claims that there is no route. */
  claim(): void {
    this.#end('claimed');
  }

  get #attempt(): Attempt | undefined {
    const { exercise } = this.#store.state;
    return exercise?.mode === 'naming' ? undefined : exercise;
  }

  get #quiz(): Predict | undefined {
    const current = this.#attempt;
    return current?.mode === 'predict' ? current : undefined;
  }

  #show(exercise: Exercise, change: Partial<State> = {}): void {
    this.#store.update({ ...change, exercise });
    this.#playback.seek(atOfExercise(exercise), false);
  }

  /** Returns false, and shows the stored attempt instead, if another tab has moved on meanwhile. */
  #save(current: Attempt, change?: Partial<State>, isAnswer = false): boolean {
    if (this.followStorage()) return false;
    const saved = saveProgress(this.#store.state.options, current, isAnswer);
    this.#show({ ...saved, hint: undefined }, change);
    return true;
  }

  #judge(picked: number[] | null): void {
    const [{ race }, quiz] = [this.#store.state, this.#quiz];
    if (!race || !quiz || !openQuestion(quiz)) return;
    const judged = withAnswer(race, quiz, picked);
    const answer = answerOf(judged);
    if (this.#save(judged, {}, true) && answer)
      this.#answer('predict', quiz.position + 1, answer.outcome, answer.feedback);
  }

  #move(attempt: Solve, square: Square): void {
    const { race, options } = this.#store.state;
    if (!race || attempt.ending) return;
    const { board } = race;
    const here = positionOf(attempt);
    if (board.movesFrom(here).some((move) => same(move, square))) {
      const ending = same(square, options.to) ? 'claimed' : undefined;
      this.#save({ ...attempt, route: [...attempt.route, square], ending }, { pointed: undefined });
      return;
    }
    const args = { piece: board.piece, from: board.name(here), to: board.name(square) };
    const isBlocked = board.barrier(square) === 'blocked';
    this.#show({ ...attempt, hint: message(isBlocked ? 'solve-blocked' : 'solve-no-move', args) });
  }

  #end(ending: Solve['ending']): void {
    const current = this.#attempt;
    if (current?.mode === 'solve' && !current.ending) this.#save({ ...current, ending });
  }

  /** Compares an attempt that has ended with the shortest route, and reports the score. */
  *#review(race: Race, exercise: Solve): Job<void> {
    const isShown = exercise.ending === 'shown';
    let review: Review;
    try {
      review = yield* race.review(exercise.route, isShown);
    } catch (error) {
      const reopened = { ...exercise, ending: undefined };
      return this.#store.refuse({ refusal: asRefusal(error) }, { exercise: reopened });
    }
    if (exercise.isReported) return this.#show({ ...exercise, review });
    if (!this.#save({ ...exercise, review, isReported: true }, {}, true)) return;
    const outcome = isShown ? 'shown' : review.correct ? 'right' : 'wrong';
    this.#answer('solve', 1, outcome, paragraph(review.verdict));
    this.#score();
  }

  #answer(mode: Attempt['mode'], question: number, outcome: Outcome, feedback: Message): void {
    this.#store.emit('knight-answer', {
      mode,
      question,
      correct: outcome === 'right',
      revealed: outcome === 'shown',
      feedback: this.#say(feedback),
    });
  }

  #score(): void {
    const current = this.#attempt;
    const result = current && resultOf(current, this.#store.state.options);
    if (!current || !result) return;
    const { mode, seed, attempt } = current;
    const text = this.#say(result.text);
    this.#store.emit('knight-score', { mode, ...result, text, seed, attempt });
  }
}
