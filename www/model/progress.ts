// How far a learner has got. Only what they did is stored, and it is judged again when it is read.
// The stored text is the one truth: every tab and element with the same exercise follows it.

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
  planOf,
  positionOf,
  problemText,
  withAnswer,
} from './exercise.ts';
import type { Options } from './options.ts';

/** The stored form of an attempt; see docs/exercises.md. What is read may hold anything. */
interface Progress {
  attempt: number;
  /** What was asked, since another version might ask something else. */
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

export const asksName = ({ seed }: Options): boolean => plainSeed(seed) === 'ask';

export function saveName(options: Options, name: string): void {
  browserStorage.set(nameKey(options), name);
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

/** Does again as much of the stored progress as the exercise allows. */
function replay(race: Race, fresh: Attempt, stored: Progress): Attempt {
  if (fresh.mode === 'predict') {
    const quiz = (stored.answers ?? []).reduce(
      (quiz, picked) => withAnswer(race, quiz, picked?.map(Number) ?? null),
      fresh,
    );
    const { length } = quiz.answers;
    const position = length - Number(length > 0 && stored.position !== length);
    const choices = quiz.questions[position]?.question.choices ?? [];
    const picked = stored.picked?.filter((index) => Number.isInteger(index) && choices[index]);
    return { ...goToQuestion(quiz, position), picked: picked ?? [] };
  }
  for (const square of stored.route?.slice(1) ?? []) {
    fresh.route.push(...race.board.movesFrom(positionOf(fresh)).filter((to) => same(to, square)));
  }
  const ending = (['claimed', 'shown'] as const).find((known) => known === stored.ending);
  return { ...fresh, ending, isReported: !!ending && !stored.unreported };
}

/** The stored attempt with this seed or, if there is none that fits, a new one. */
export function resumeAttempt(race: Race, options: Options, seed: string | null): Attempt {
  const savedAs = browserStorage.get(keyOf(options, seed));
  const attempt = attemptIn(savedAs);
  try {
    const stored: Progress = JSON.parse(savedAs);
    const draw = Number.isInteger(stored.draw) ? stored.draw : undefined;
    const current = replay(race, newAttempt(race, options, { seed, attempt, draw }), stored);
    // Whatever is damaged or stale does not come out as it went in.
    if (attempt && textOf(current) === savedAs) return { ...current, savedAs };
  } catch {
    // The same goes for what cannot be read at all.
  }
  return { ...newAttempt(race, options, { seed, attempt: attempt + 1, draw: attempt }), savedAs };
}

/** The exercise that the options set, from where the learner left it. */
export function resumeExercise(race: Race, options: Options): Exercise | undefined {
  if (options.mode === 'watch') return undefined;
  const given = asksName(options) ? browserStorage.get(nameKey(options)) : options.seed;
  if (asksName(options) && !plainSeed(given)) return { mode: 'naming', lane: firstLane(race) };
  return resumeAttempt(race, options, given?.trim().replace(/\s+/g, ' ') ?? null);
}

/** Whether another tab or element has stored something else since this attempt was read or saved. */
export function isOutdated(options: Options, { seed, savedAs }: Attempt): boolean {
  return browserStorage.get(keyOf(options, seed)) !== savedAs;
}

export function saveProgress(options: Options, current: Attempt): Attempt {
  const savedAs = textOf(current);
  const isKept = browserStorage.set(keyOf(options, current.seed), savedAs);
  return { ...current, savedAs, isUnsaved: !isKept };
}
