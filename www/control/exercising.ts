// Actions by which a learner works through an exercise. Rust asks and judges.

import { type Square, same } from '../base/geometry.ts';
import { type Message, message, paragraph } from '../base/messages.ts';
import type { Review, Run } from '../engine/index.ts';
import {
  atOfExercise,
  atQuestion,
  type Exercise,
  hereOf,
  newExercise,
  type Outcome,
  openQuestion,
  type Predict,
  resultOf,
  type Solve,
} from '../model/exercise.ts';
import { lanesOf, type State } from '../model/state.ts';
import { refuse } from './analyses.ts';
import type { Errand, Errands } from './errands.ts';
import type { Playback } from './playback.ts';
import type { Store } from './store.ts';

export class Exercising {
  readonly #store: Store;
  readonly #playback: Playback;
  readonly #say: (message: Message) => string;

  constructor(store: Store, errands: Errands, playback: Playback, say: (text: Message) => string) {
    [this.#store, this.#playback, this.#say] = [store, playback, say];
    store.subscribe((state) => errands.keep('review', this.#review(state)));
  }

  restart(): void {
    const { race, options } = this.#store.state;
    const exercise = race && newExercise(race, options);
    if (exercise) this.#show(exercise, { camera: undefined });
  }

  click(square: Square): void {
    const { exercise } = this.#store.state;
    if (exercise?.mode === 'solve') {
      this.#move(exercise, square);
      return;
    }
    const question = openQuestion(exercise);
    if (!question) return;
    const choice = this.#run?.choiceAt(question, square);
    if (choice !== undefined) this.choose(choice);
    else if (question.choices[0]?.square && !question.isSet) this.#judge([], square);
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
    this.#show({ ...quiz, picked: quiz.picked.includes(choice) ? others : [...others, choice] });
  }

  check(): void {
    this.#judge(this.#quiz?.picked ?? []);
  }

  reveal(): void {
    const { exercise } = this.#store.state;
    if (exercise?.mode === 'solve') {
      this.#end(exercise, 'shown');
      return;
    }
    const choices = openQuestion(exercise)?.choices ?? [];
    const right = choices.flatMap(({ correct }, index) => (correct ? [index] : []));
    this.#judge(right, undefined, true);
  }

  next(): void {
    const quiz = this.#quiz;
    if (!quiz?.feedback) return;
    this.#show(atQuestion(quiz, quiz.position + 1), { camera: undefined, pointed: undefined });
    this.#score();
  }

  undo(): void {
    const { exercise } = this.#store.state;
    if (exercise?.mode !== 'solve' || exercise.ending) return;
    const route = exercise.route.slice(0, Math.max(1, exercise.route.length - 1));
    this.#show({ ...exercise, route, hint: undefined });
  }

  /** Ends the attempt. Short of the target, that claims that there is no route. */
  claim(): void {
    const { exercise } = this.#store.state;
    if (exercise?.mode === 'solve') this.#end(exercise, 'claimed');
  }

  get #quiz(): Predict | undefined {
    const { exercise } = this.#store.state;
    return exercise?.mode === 'predict' ? exercise : undefined;
  }

  get #run(): Run | null | undefined {
    return lanesOf(this.#store.state)[0]?.run;
  }

  #show(exercise: Exercise, change: Partial<State> = {}): void {
    this.#store.update({ ...change, exercise });
    this.#playback.seek(atOfExercise(exercise), false);
  }

  #judge(picked: number[], stray?: Square, isShown = false): void {
    const quiz = this.#quiz;
    const question = openQuestion(quiz);
    const judged = question && this.#run?.judge(question, picked, stray);
    if (!quiz || !judged) return;
    const outcome = isShown ? 'shown' : judged.correct ? 'right' : 'wrong';
    const feedback = paragraph(judged.feedback);
    const outcomes: Outcome[] = [...quiz.outcomes, outcome];
    this.#show({ ...quiz, picked: isShown ? [] : picked, feedback, outcomes });
    this.#answer('predict', quiz.position + 1, outcome, feedback);
  }

  #move(attempt: Solve, square: Square): void {
    const { race, options } = this.#store.state;
    if (!race || attempt.ending) return;
    const { board } = race;
    const here = hereOf(attempt);
    if (board.movesFrom(here).some((move) => same(move, square))) {
      const ending = same(square, options.to) ? 'claimed' : undefined;
      const moved: Solve = {
        ...attempt,
        route: [...attempt.route, square],
        hint: undefined,
        ending,
      };
      this.#show(moved, { pointed: undefined });
      return;
    }
    const args = { piece: board.piece, from: board.name(here), to: board.name(square) };
    const isBlocked = board.barrier(square) === 'blocked';
    this.#show({ ...attempt, hint: message(isBlocked ? 'solve-blocked' : 'solve-no-move', args) });
  }

  #end(attempt: Solve, ending: Solve['ending']): void {
    if (!attempt.ending) this.#show({ ...attempt, ending, hint: undefined });
  }

  #review({ race, exercise }: State): Errand<Review> | undefined {
    if (!race || exercise?.mode !== 'solve' || !exercise.ending || exercise.review) return;
    const isShown = exercise.ending === 'shown';
    return {
      subject: exercise,
      job: () => race.review(exercise.route, isShown),
      done: (review) => {
        this.#show({ ...exercise, review });
        const outcome = isShown ? 'shown' : review.correct ? 'right' : 'wrong';
        this.#answer('solve', 1, outcome, paragraph(review.verdict));
        this.#score();
      },
      refused: (refusal) =>
        refuse(this.#store, { refusal }, { exercise: { ...exercise, ending: undefined } }),
    };
  }

  #answer(mode: Exercise['mode'], question: number, outcome: Outcome, feedback: Message): void {
    this.#store.emit('knight-answer', {
      mode,
      question,
      correct: outcome === 'right',
      revealed: outcome === 'shown',
      feedback: this.#say(feedback),
    });
  }

  #score(): void {
    const { exercise, options } = this.#store.state;
    const result = exercise && resultOf(exercise, options);
    if (!exercise || !result) return;
    this.#store.emit('knight-score', {
      mode: exercise.mode,
      ...result,
      text: this.#say(result.text),
    });
  }
}
