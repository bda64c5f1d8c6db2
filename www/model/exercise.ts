// The two exercises as data: predicting a search's steps, and beating it by hand.

import type { Square } from '../base/geometry.ts';
import { type Message, message, paragraph } from '../base/messages.ts';
import type { At, Question, Race, Review } from '../engine/index.ts';
import { type Options, PROBLEM, spelledOut } from './options.ts';

export type Exercise = Predict | Solve;
export type Outcome = 'right' | 'wrong' | 'shown';

export interface Predict {
  mode: 'predict';
  /** The lane on screen. */
  lane: string;
  questions: { lane: string; question: Question }[];
  position: number;
  picked: number[];
  /** One for each question that has been answered. */
  outcomes: Outcome[];
  feedback?: Message;
}

export interface Solve {
  mode: 'solve';
  lane: string;
  route: Square[];
  /** A word about the last click, if it was not a move. */
  hint?: Message;
  /** How the attempt ended: by arriving, by claiming that there is no route, or by asking. */
  ending?: 'claimed' | 'shown';
  review?: Review;
}

export function newExercise({ lanes }: Race, options: Options): Exercise | undefined {
  const lane = (lanes.find(({ run }) => run) ?? lanes[0])?.id ?? '';
  if (options.mode === 'watch') return undefined;
  if (options.mode === 'solve') return { mode: 'solve', lane, route: [options.from] };
  const questions = lanes.flatMap(
    ({ id, run }) => run?.questions(options.seed).map((question) => ({ lane: id, question })) ?? [],
  );
  return atQuestion({ mode: 'predict', lane, questions, position: 0, picked: [], outcomes: [] }, 0);
}

export function atQuestion(quiz: Predict, position: number): Predict {
  const lane = quiz.questions[position]?.lane ?? quiz.lane;
  return { ...quiz, lane, position, picked: [], feedback: undefined };
}

export function questionOf(exercise?: Exercise): Question | undefined {
  if (exercise?.mode !== 'predict') return undefined;
  return exercise.questions[exercise.position]?.question;
}

/** The question that is waiting for an answer. */
export function openQuestion(exercise?: Exercise): Question | undefined {
  return exercise?.mode === 'predict' && !exercise.feedback ? questionOf(exercise) : undefined;
}

/** The point of the run that an exercise shows. */
export function atOfExercise(exercise: Exercise): At {
  if (exercise.mode === 'solve' || !exercise.questions.length) return { step: 0 };
  const question = questionOf(exercise);
  if (!question) return { step: Number.POSITIVE_INFINITY };
  return exercise.feedback ? question.after : question.at;
}

export function hereOf({ route }: Solve): Square {
  return route.at(-1) as Square;
}

export function scoreOf({ outcomes }: Predict): number {
  return outcomes.filter((outcome) => outcome === 'right').length;
}

export interface Score {
  score: number;
  total: number;
  /** The result as one line that can be handed in. */
  text: Message;
}

/** Nothing, until the exercise is over. */
export function resultOf(exercise: Exercise, options: Options): Score | undefined {
  const stated = spelledOut(options, PROBLEM).map(([name, value]) => `${name} ${value}`);
  const report = (score: number, total: number, result: Message): Score => ({
    score,
    total,
    text: message('result', { mode: exercise.mode, problem: stated.join('; '), result }),
  });
  if (exercise.mode === 'solve') {
    const { review, ending } = exercise;
    if (!review) return undefined;
    return ending === 'shown'
      ? report(0, 1, message('result-shown'))
      : report(Number(review.correct), 1, paragraph(review.verdict));
  }
  const [score, total] = [scoreOf(exercise), exercise.questions.length];
  if (!total || questionOf(exercise)) return undefined;
  const searches = [...new Set(exercise.questions.map(({ lane }) => lane))];
  return report(score, total, message('result-score', { score, total, searches }));
}
