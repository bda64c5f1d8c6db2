// How far a learner has got. Only what they did is stored, and it is judged again when it is read.

import { type Square, same } from '../base/geometry.ts';
import { browserStorage } from '../base/storage.ts';
import type { Race } from '../engine/index.ts';
import {
  type Attempt,
  type Exercise,
  firstLane,
  goToQuestion,
  newAttempt,
  plainSeed,
  positionOf,
  problemText,
  withAnswer,
} from './exercise.ts';
import type { Options } from './options.ts';

/** The stored form of an attempt. What is read may hold anything. */
interface Progress {
  attempt: number;
  /** What was asked, since another version might ask something else. */
  asked?: string;
  answers?: (number[] | null)[];
  position?: number;
  route?: Square[];
  ending?: string;
}

const PREFIX = 'knight-moves:';
const recall = (key: string): string => browserStorage.get(PREFIX + key);
const keep = (key: string, text: string): void => browserStorage.set(PREFIX + key, text);

function keyOf(options: Options, seed: string | null): string {
  const searches = options.mode === 'predict' ? options.algorithms : [];
  return [options.mode, problemText(options), searches, plainSeed(seed)].join('|');
}

const nameKey = (options: Options): string => `name|${keyOf(options, null)}`;

export const asksName = ({ seed }: Options): boolean => plainSeed(seed) === 'ask';

export function keepName(options: Options, name: string): void {
  keep(nameKey(options), name);
}

function progressOf(current: Attempt): Progress {
  const { attempt } = current;
  if (current.mode === 'solve') return { attempt, route: current.route, ending: current.ending };
  const asked = current.questions
    .map(({ question }) => [question.topic, question.about, question.choices.length])
    .join();
  const answers = current.answers.map(({ picked }) => picked);
  return { attempt, asked, answers, position: current.position };
}

const written = (current: Attempt): string => JSON.stringify(progressOf(current));

/** The number of the stored attempt, which can outlive damage to the rest; 0 if there is none. */
function attemptIn(text: string): number {
  return Number(/^\{"attempt":(\d{1,6})\b/.exec(text)?.[1] ?? 0);
}

/** Does again as much of the stored progress as the exercise allows. */
function replay(race: Race, current: Attempt, stored: Progress): Attempt {
  if (current.mode === 'predict') {
    const quiz = (stored.answers ?? []).reduce(
      (quiz, picked) => withAnswer(race, quiz, picked?.map(Number) ?? null),
      current,
    );
    const { length } = quiz.answers;
    return goToQuestion(quiz, length - Number(length > 0 && stored.position !== length));
  }
  for (const square of stored.route?.slice(1) ?? []) {
    current.route.push(
      ...race.board.movesFrom(positionOf(current)).filter((to) => same(to, square)),
    );
  }
  const ending = (['claimed', 'shown'] as const).find((known) => known === stored.ending);
  return { ...current, ending, isReported: !!ending };
}

/** The exercise that the options set, from where the learner left it. */
export function resumeExercise(race: Race, options: Options): Exercise | undefined {
  if (options.mode === 'watch') return undefined;
  const given = asksName(options) ? recall(nameKey(options)) : options.seed;
  if (asksName(options) && !plainSeed(given)) return { mode: 'naming', lane: firstLane(race) };
  const seed = given?.trim().replace(/\s+/g, ' ') ?? null;
  const text = recall(keyOf(options, seed));
  const attempt = attemptIn(text);
  try {
    const current =
      attempt && replay(race, newAttempt(race, options, seed, attempt), JSON.parse(text));
    // Whatever is damaged or stale does not come out as it went in.
    if (current && written(current) === text) return current;
  } catch {
    // The same goes for what cannot be read at all.
  }
  return newAttempt(race, options, seed, attempt + 1);
}

/**
 * Stores the step from `before` to `current`. If the same exercise has moved on meanwhile, in another
 * tab or element, its answers may have been seen there, so this becomes a later attempt.
 */
export function saveProgress(options: Options, before: Attempt, current: Attempt): Attempt {
  const key = keyOf(options, current.seed);
  const [text, expected] = [recall(key), written(before)];
  if (written(current) === expected) return current;
  const attempt = Math.max(current.attempt, text === expected ? 0 : attemptIn(text) + 1);
  keep(key, written({ ...current, attempt }));
  return { ...current, attempt };
}
