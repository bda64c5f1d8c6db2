// How far a learner has got. Only what they did is stored, and it is judged again when it is read.

import { type Square, same } from '../base/geometry.ts';
import { browserStorage } from '../base/storage.ts';
import type { Race } from '../engine/index.ts';
import {
  answered,
  begun,
  type Exercise,
  firstLane,
  hereOf,
  plainSeed,
  problemText,
  type Sitting,
  turned,
} from './exercise.ts';
import type { Options } from './options.ts';

/** The stored form of a sitting. What is read may hold anything. */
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

function progressOf(sitting: Sitting): Progress {
  const { attempt } = sitting;
  if (sitting.mode === 'solve') return { attempt, route: sitting.route, ending: sitting.ending };
  const asked = sitting.questions
    .map(({ question }) => [question.topic, question.about, question.choices.length])
    .join();
  const answers = sitting.answers.map(({ picked }) => picked);
  return { attempt, asked, answers, position: sitting.position };
}

const written = (sitting: Sitting): string => JSON.stringify(progressOf(sitting));

/** The number of the stored attempt, which can outlive damage to the rest; 0 if there is none. */
function attemptIn(text: string): number {
  return Number(/^\{"attempt":(\d{1,6})\b/.exec(text)?.[1] ?? 0);
}

/** Does again as much of the stored progress as the exercise allows. */
function replayed(race: Race, sitting: Sitting, stored: Progress): Sitting {
  if (sitting.mode === 'predict') {
    const quiz = (stored.answers ?? []).reduce(
      (quiz, picked) => answered(race, quiz, picked?.map(Number) ?? null),
      sitting,
    );
    const { length } = quiz.answers;
    return turned(quiz, length - Number(length > 0 && stored.position !== length));
  }
  for (const square of stored.route?.slice(1) ?? []) {
    sitting.route.push(...race.board.movesFrom(hereOf(sitting)).filter((to) => same(to, square)));
  }
  const ending = (['claimed', 'shown'] as const).find((known) => known === stored.ending);
  return { ...sitting, ending, isReported: !!ending };
}

/** The exercise that the options set, from where the learner left it. */
export function resumed(race: Race, options: Options): Exercise | undefined {
  if (options.mode === 'watch') return undefined;
  const given = asksName(options) ? recall(nameKey(options)) : options.seed;
  if (asksName(options) && !plainSeed(given)) return { mode: 'naming', lane: firstLane(race) };
  const seed = given?.trim().replace(/\s+/g, ' ') ?? null;
  const text = recall(keyOf(options, seed));
  const attempt = attemptIn(text);
  try {
    const sitting =
      attempt && replayed(race, begun(race, options, seed, attempt), JSON.parse(text));
    // Whatever is damaged or stale does not come out as it went in.
    if (sitting && written(sitting) === text) return sitting;
  } catch {
    // The same goes for what cannot be read at all.
  }
  return begun(race, options, seed, attempt + 1);
}

/**
 * Stores the step from `before` to `sitting`. If the same exercise has moved on meanwhile, in another
 * tab or element, its answers may have been seen there, so this becomes a later attempt.
 */
export function saved(options: Options, before: Sitting, sitting: Sitting): Sitting {
  const key = keyOf(options, sitting.seed);
  const [text, expected] = [recall(key), written(before)];
  if (written(sitting) === expected) return sitting;
  const attempt = Math.max(sitting.attempt, text === expected ? 0 : attemptIn(text) + 1);
  keep(key, written({ ...sitting, attempt }));
  return { ...sitting, attempt };
}
