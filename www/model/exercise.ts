// The two exercises as data: predicting a search's steps, and beating it by hand.

import type { Square } from '../base/geometry.ts';
import { type Message, message, paragraph } from '../base/messages.ts';
import { type At, PROBLEM, type Question, type Race, type Review } from '../engine/index.ts';
import { type Options, optionsAsText } from './options.ts';

export type Exercise = Naming | Attempt;
/** One try at an exercise. */
export type Attempt = Predict | Solve;
export type Outcome = 'right' | 'wrong' | 'shown';

/**
 * What becomes of the learner's work. A browser keeps it, has refused it, or may forget it. The rest
 * are for a package in a learning platform.
 */
export type SaveStatus =
  'kept' | 'unsaved' | 'unsure' | 'recorded' | 'refused' | 'no-platform' | 'review' | 'handed-in';

/** With `seed="ask"`, an exercise waits for the learner's name. */
export interface Naming {
  mode: 'naming';
  lane: string;
}

interface Common {
  /** The lane on screen. */
  lane: string;
  /** The option, or the name that was given for it. */
  seed: string | null;
  /** 1 for the first try in this browser. */
  attempt: number;
  /** The stored text that it was read from, or last saved as. */
  savedAs: string;
  saveStatus?: SaveStatus;
  /** Whether it has just taken the place of stored progress that could not be read. */
  isReset?: boolean;
  /** A word about the last click, if it was neither an answer nor a move. */
  hint?: Message;
}

export interface Answer {
  /** Null if the learner asked to be shown. */
  picked: number[] | null;
  outcome: Outcome;
  feedback: Message;
}

export interface Predict extends Common {
  mode: 'predict';
  /** Which of the seed's quizzes this is, so that the next try is another. A record may lack it. */
  draw?: number;
  questions: { lane: string; question: Question }[];
  answers: Answer[];
  /** The question being asked. It is past the last once the score is shown. */
  position: number;
  /** A missed question that is being looked at again. */
  revisited?: number;
  /** What has been picked so far, where there are several to pick. */
  picked: number[];
}

export interface Solve extends Common {
  mode: 'solve';
  route: Square[];
  /** How the attempt ended: by arriving, by claiming that there is no route, or by asking. */
  ending?: 'claimed' | 'shown';
  review?: Review;
  /** Whether the host has been told its score, or will be by another tab. */
  isReported?: boolean;
}

/** How many draws are tried in search of a different quiz. */
const REDRAWS = 12;

/** Seeds, and so names, are the same whatever their case and spacing. */
export function plainSeed(seed: string | null): string | null {
  return (
    seed
      ?.normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Cf}]/gu, '') || null
  );
}

export function firstLane({ lanes }: Race): string {
  return (lanes.find(({ run }) => run) ?? lanes[0])?.id ?? '';
}

export function newAttempt(
  race: Race,
  options: Options,
  { seed, attempt, draw }: Pick<Predict, 'seed' | 'attempt' | 'draw'>,
): Attempt {
  const common = { lane: firstLane(race), seed, attempt, savedAs: '' };
  if (options.mode === 'solve') return { ...common, mode: 'solve', route: [options.from] };
  const questions = drawQuestions(race, seed, draw);
  return goToQuestion(
    { ...common, mode: 'predict', draw, questions, answers: [], position: 0, picked: [] },
    0,
  );
}

function drawQuestions(race: Race, seed: string | null, draw?: number): Predict['questions'] {
  const questions: Predict['questions'] = [];
  for (const { id, run } of race.lanes) {
    const told = questions.flatMap(({ question }) => question.tells);
    for (const question of run?.questions(plainSeed(seed), draw, told) ?? []) {
      questions.push({ lane: id, question });
    }
  }
  return questions;
}

/** What a quiz asks, as text to compare. */
export function planOf({ questions }: Pick<Predict, 'questions'>): string {
  return questions
    .map(({ question }) => [question.topic, question.about, question.choices.length])
    .join();
}

/** The first of a few draws after this one whose questions are not these. A small run may have none. */
function differentDraw(
  race: Race,
  quiz: Pick<Predict, 'questions' | 'seed' | 'draw'>,
): number | undefined {
  const draws = Array.from({ length: REDRAWS }, (_, index) => (quiz.draw ?? 0) + 1 + index);
  return draws.find(
    (draw) => planOf({ questions: drawQuestions(race, quiz.seed, draw) }) !== planOf(quiz),
  );
}

/** The try after this one. With a seed, a quiz has new questions. */
export function nextAttempt(race: Race, options: Options, last: Attempt): Attempt {
  const draw = (last.mode === 'predict' && last.seed && differentDraw(race, last)) || 0;
  return newAttempt(race, options, { seed: last.seed, attempt: last.attempt + 1, draw });
}

/** Whether seeds give more than one quiz on this race. */
export function hasManyQuizzes(race: Race): boolean {
  const seed = 'any';
  return !!differentDraw(race, { seed, draw: 0, questions: drawQuestions(race, seed, 0) });
}

export function hasQuestions(race: Race): boolean {
  return drawQuestions(race, null).length > 0;
}

export function goToQuestion(quiz: Predict, position: number, revisited?: number): Predict {
  const { lane } = quiz.questions[revisited ?? position] ?? quiz.questions.at(-1) ?? quiz;
  return { ...quiz, lane, position, revisited, picked: [] };
}

/** The quiz with one more answer, if it has a question left. */
export function withAnswer({ lanes }: Race, quiz: Predict, picked: Answer['picked']): Predict {
  const { lane, question } = quiz.questions[quiz.answers.length] ?? {};
  const run = lanes.find(({ id }) => id === lane)?.run;
  if (!question || !run) return quiz;
  const right = question.choices.flatMap(({ correct }, index) => (correct ? [index] : []));
  const { correct, feedback } = run.judge(question, picked ?? right);
  const outcome = !picked ? 'shown' : correct ? 'right' : 'wrong';
  const answer: Answer = { picked, outcome, feedback: paragraph(feedback) };
  return { ...quiz, answers: [...quiz.answers, answer], picked: [] };
}

export function questionOf(exercise?: Exercise): Question | undefined {
  if (exercise?.mode !== 'predict') return undefined;
  return exercise.questions[exercise.revisited ?? exercise.position]?.question;
}

/** The answer to the question on screen. */
export function answerOf(exercise?: Exercise): Answer | undefined {
  if (exercise?.mode !== 'predict') return undefined;
  return exercise.answers[exercise.revisited ?? exercise.position];
}

/** The question that is waiting for an answer. */
export function openQuestion(exercise?: Exercise): Question | undefined {
  return answerOf(exercise) ? undefined : questionOf(exercise);
}

/** Whether the distances on the board would answer a question about a later search. */
export function hidesDistances(exercise?: Exercise): boolean {
  if (exercise?.mode !== 'predict') return false;
  const later = exercise.questions.slice(exercise.position);
  return later.some(({ lane, question }) => question.asksDistance && lane !== exercise.lane);
}

/** The point of the run that an exercise shows. */
export function atOfExercise(exercise: Exercise): At {
  if (exercise.mode !== 'predict' || !exercise.questions.length) return { step: 0 };
  const question = questionOf(exercise);
  if (!question) return { step: Number.POSITIVE_INFINITY };
  return answerOf(exercise) ? question.after : question.at;
}

export function positionOf({ route }: Solve): Square {
  return route.at(-1) as Square;
}

export function scoreOf({ answers }: Predict): number {
  return answers.filter(({ outcome }) => outcome === 'right').length;
}

/** The target, and whatever else makes this problem differ from the default one. */
export function problemText(options: Options): string {
  return optionsAsText(options, PROBLEM)
    .map(([name, value]) => `${name} ${value}`)
    .join('; ');
}

export interface Score {
  score: number;
  total: number;
  /** The result as one line that can be handed in. */
  text: Message;
}

/** Nothing, until the exercise is over. */
export function resultOf(current: Attempt, options: Options): Score | undefined {
  const { mode, seed, attempt } = current;
  const report = (score: number, total: number, detail: Message): Score => {
    const args = { mode, problem: problemText(options), score, total, detail, attempt };
    const text = message('result', { ...args, seed: seed ?? message('result-no-seed') });
    return { score, total, text };
  };
  if (mode === 'solve') {
    const { review, ending } = current;
    const detail = ending === 'shown' ? message('result-shown') : paragraph(review?.verdict ?? []);
    return review && report(Number(review.correct), 1, detail);
  }
  const total = current.questions.length;
  if (!total || current.position < total) return undefined;
  const searches = [...new Set(current.questions.map(({ lane }) => lane))];
  return report(scoreOf(current), total, message('result-searches', { searches }));
}
