// How far a learner has got. Only what they did is stored, and it is judged again when it is read.
// The stored text is the one truth: every tab and element with the same exercise follows it.

import { type Square, same } from '../base/geometry.ts';
import type { Race } from '../engine/index.ts';
import {
  type Attempt,
  type Exercise,
  firstLane,
  goToQuestion,
  newAttempt,
  type Predict,
  plainSeed,
  planOf,
  positionOf,
  problemText,
  type Solve,
  withAnswer,
} from './exercise.ts';
import type { Options } from './options.ts';
import { progressStore } from './progress-store.ts';
import { storedQuiz } from './stored-quiz.ts';

/** The stored form of an attempt; see docs/exercises.md. What is read may hold anything. */
interface Progress {
  attempt: number;
  /** The topic, step and number of choices of each question. */
  asked?: string;
  answers?: (number[] | null)[];
  position?: number;
  draw?: number;
  picked?: number[];
  route?: Square[];
  ending?: string;
  /** It has ended, and the host has yet to be told the score. */
  unreported?: true;
}

const PREFIX = 'knight-moves:';

function idOf(options: Options, seed: string | null): string {
  const searches = options.mode === 'predict' ? options.algorithms : [];
  return [options.mode, problemText(options), searches, plainSeed(seed)].join('|');
}

const keyOf = (options: Options, seed: string | null): string => PREFIX + idOf(options, seed);
const nameKey = (options: Options): string => `${PREFIX}name|${idOf(options, null)}`;

const isSeededByLearner = ({ seed }: Options): boolean => plainSeed(seed) === 'ask';

export const asksName = (options: Options): boolean =>
  isSeededByLearner(options) && !progressStore.learner;

export function saveName(options: Options, name: string): void {
  progressStore.set(nameKey(options), name);
}

function progressOf(current: Attempt): Progress {
  const { attempt } = current;
  if (current.mode === 'solve') {
    const { route, ending, isReported } = current;
    return { attempt, route, ending, unreported: ending && !isReported ? true : undefined };
  }
  const { position, draw } = current;
  const answers = current.answers.map(({ picked }) => picked);
  const picked = current.picked.length ? current.picked : undefined;
  return { attempt, asked: planOf(current), answers, position, draw, picked };
}

const textOf = (current: Attempt): string => JSON.stringify(progressOf(current));

/** The number of the stored attempt, which can outlive damage to the rest; 0 if there is none. */
function attemptIn(text: string): number {
  return Number(/^\{"attempt":(\d{1,6})\b/.exec(text)?.[1] ?? 0);
}

/** Whether a stored attempt has reached its result. */
export function isFinished(text: string): boolean {
  try {
    const { ending, asked, position }: Progress = JSON.parse(text);
    return !!ending || (!!position && position === asked?.match(/[a-z]+/g)?.length);
  } catch {
    return false;
  }
}

/** Whatever is damaged does not come out of a replay as it went in. */
function ifIntact(replayed: Attempt, stored: Progress): Attempt | undefined {
  return textOf(replayed) === JSON.stringify(stored) ? replayed : undefined;
}

function replayQuiz(race: Race, fresh: Predict, stored: Progress): Attempt | undefined {
  const found = storedQuiz(race, stored, fresh.questions);
  if (!found) return undefined;
  const { questions, answers } = found;
  const quiz = answers.reduce<Predict>(
    (quiz, picked) => withAnswer(race, quiz, picked?.map(Number) ?? null),
    { ...fresh, questions },
  );
  const { length } = quiz.answers;
  const position = length - Number(length > 0 && stored.position !== length);
  const choices = questions[position]?.question.choices ?? [];
  const picked = stored.picked?.filter((index) => Number.isInteger(index) && choices[index]);
  return ifIntact(
    { ...goToQuestion(quiz, position), picked: picked ?? [] },
    { ...stored, asked: planOf(quiz), answers },
  );
}

function replayRoute({ board }: Race, fresh: Solve, stored: Progress): Attempt | undefined {
  for (const square of stored.route?.slice(1) ?? []) {
    fresh.route.push(...board.movesFrom(positionOf(fresh)).filter((to) => same(to, square)));
  }
  const ending = (['claimed', 'shown'] as const).find((known) => known === stored.ending);
  return ifIntact({ ...fresh, ending, isReported: !!ending && !stored.unreported }, stored);
}

/** Does again what the learner did. Nothing, if the text is damaged or does not fit the race. */
function replay(
  race: Race,
  options: Options,
  seed: string | null,
  text: string,
): Attempt | undefined {
  const attempt = attemptIn(text);
  if (!attempt) return undefined;
  try {
    const stored: Progress = JSON.parse(text);
    const draw = Number.isInteger(stored.draw) ? stored.draw : undefined;
    const fresh = newAttempt(race, options, { seed, attempt, draw });
    return fresh.mode === 'predict'
      ? replayQuiz(race, fresh, stored)
      : replayRoute(race, fresh, stored);
  } catch {
    return undefined;
  }
}

/** The stored attempt with this seed or, if there is none that fits, a new one. */
export function resumeAttempt(race: Race, options: Options, seed: string | null): Attempt {
  const savedAs = progressStore.get(keyOf(options, seed));
  const last = attemptIn(savedAs);
  const current = replay(race, options, seed, savedAs) ?? {
    ...newAttempt(race, options, { seed, attempt: last + 1, draw: last }),
    isReset: !!savedAs,
  };
  return { ...current, savedAs, saveStatus: progressStore.status };
}

/** The exercise that the options set, from where the learner left it. */
export function resumeExercise(race: Race, options: Options): Exercise | undefined {
  if (options.mode === 'watch') return undefined;
  const given = isSeededByLearner(options)
    ? (progressStore.learner ?? progressStore.get(nameKey(options)))
    : options.seed;
  if (asksName(options) && !plainSeed(given)) return { mode: 'naming', lane: firstLane(race) };
  return resumeAttempt(race, options, given?.trim().replace(/\s+/g, ' ') ?? null);
}

/** Whether another tab or element has stored something else since this attempt was read or saved. */
export function isOutdated(options: Options, { seed, savedAs }: Attempt): boolean {
  return progressStore.get(keyOf(options, seed)) !== savedAs;
}

export function saveProgress(options: Options, current: Attempt, isAnswer = false): Attempt {
  const savedAs = textOf(current);
  progressStore.set(keyOf(options, current.seed), savedAs, isAnswer ? current : undefined);
  return { ...current, savedAs, saveStatus: progressStore.status, isReset: false };
}

export function handIn(current: Attempt): Attempt {
  progressStore.handIn?.();
  return { ...current, saveStatus: progressStore.status };
}
