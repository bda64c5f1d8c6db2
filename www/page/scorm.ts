// In a SCORM 1.2 package, the learning platform keeps the exercise's progress and its score.

import { type Attempt, type SaveStatus, scoreOf } from '../model/exercise.ts';
import { isFinished } from '../model/progress.ts';
import type { ProgressStore } from '../model/progress-store.ts';

type Call = 'LMSInitialize' | 'LMSGetValue' | 'LMSSetValue' | 'LMSCommit' | 'LMSFinish';
type Api = Record<Call, (...args: string[]) => unknown>;

const PROGRESS = 'cmi.suspend_data';
const SCORE = 'cmi.core.score.raw';
const STATUS = 'cmi.core.lesson_status';
const EXIT = 'cmi.core.exit';
/** A platform may cut longer suspend data without a word. */
const LONGEST_PROGRESS = 4096;

function apiIn(frame: Window | null): Api | undefined {
  if (!frame) return undefined;
  try {
    const api: Api | undefined = Reflect.get(frame, 'API');
    if (api?.LMSInitialize) return api;
  } catch {
    // A frame of another origin may lie between the package and its platform.
  }
  return frame.parent === frame ? undefined : apiIn(frame.parent);
}

/** A call's answer as text. A platform that throws has refused. */
function call(api: Api, name: Call, ...args: string[]): string {
  try {
    return String(api[name](...args) ?? '');
  } catch {
    return '';
  }
}

/** SCORM names a choice by one character. */
const letters = (choices: number[]): string =>
  choices
    .map((index) => String.fromCharCode(97 + index))
    .sort()
    .join();

/** The latest answer, as the fields of an interaction. */
function interactionOf(attempt: Attempt): Record<string, string> {
  if (attempt.mode === 'solve') {
    const { route, ending, review } = attempt;
    return {
      id: 'route',
      type: 'fill-in',
      student_response: ending === 'shown' ? '' : String(route.length - 1),
      result: review?.correct ? 'correct' : 'wrong',
    };
  }
  const number = attempt.answers.length;
  const [{ lane, question } = {}, answer] = [attempt.questions[number - 1], attempt.answers.at(-1)];
  const right = question?.choices.flatMap(({ correct }, index) => (correct ? index : []));
  return {
    id: `q${number}-${lane}-${question?.topic}-step${question?.about}`,
    type: 'choice',
    'correct_responses.0.pattern': letters(right ?? []),
    student_response: letters(answer?.picked ?? []),
    result: answer?.outcome === 'right' ? 'correct' : 'wrong',
  };
}

/** Moodle grades the raw score and ignores the maximum, so it is a percentage. */
function percentageOf(attempt: Attempt): number {
  const share =
    attempt.mode === 'solve'
      ? Number(!!attempt.review?.correct)
      : scoreOf(attempt) / attempt.questions.length;
  return Math.round(10_000 * share) / 100;
}

class Platform implements ProgressStore {
  readonly learner: string;
  status: SaveStatus = 'recorded';
  readonly #api: Api;
  #progress: string;
  /** How many interactions there are. NaN on a platform that keeps none, as the standard allows. */
  #interactions: number;
  /** What the platform has yet to accept. It is offered again with each save. */
  readonly #unsent = new Map<string, string>();
  #isFinished = false;

  constructor(api: Api) {
    const read = (name: string): string => call(api, 'LMSGetValue', name);
    this.#api = api;
    // If the platform refuses this, it refuses the writes too, and the learner is told of those.
    call(api, 'LMSInitialize', '');
    this.learner = read('cmi.core.student_id') || read('cmi.core.student_name') || 'learner';
    this.#progress = read(PROGRESS);
    this.#interactions = Number.parseInt(read('cmi.interactions._count'), 10);
    const isDone = ['completed', 'passed', 'failed'].includes(read(STATUS));
    if (['review', 'browse'].includes(read('cmi.core.lesson_mode'))) this.status = 'review';
    else if (isDone && isFinished(this.#progress)) this.status = 'handed-in';
    // Moodle takes a launch that sets no status for a completed one.
    else this.#send({ [STATUS]: 'incomplete', [EXIT]: 'suspend' });
  }

  /** A package holds one exercise, and a launch is one learner's. */
  get(): string {
    return this.#progress;
  }

  set(_key: string, text: string, answered?: Attempt): void {
    this.#progress = text;
    if (this.#isOpen) this.#send({ [PROGRESS]: text, ...(answered && this.#marksOf(answered)) });
  }

  handIn(): void {
    if (!this.#isOpen) return;
    // An attempt is never called complete without its score.
    const isScored = this.#send({}) && !this.#unsent.has(SCORE);
    const isComplete =
      isScored && this.#send({ [STATUS]: 'completed', [EXIT]: '' }) && !this.#unsent.has(STATUS);
    if (isComplete) this.leave();
    this.status = this.#isFinished ? 'handed-in' : 'refused';
  }

  /** Ends the session. An attempt that was not handed in stays suspended. */
  leave(): void {
    this.#isFinished ||= call(this.#api, 'LMSFinish', '') === 'true';
  }

  get #isOpen(): boolean {
    return this.status === 'recorded' || this.status === 'refused';
  }

  #marksOf(attempt: Attempt): Record<string, string> {
    const index = this.#interactions++;
    const fields = Object.entries(Number.isNaN(index) ? {} : interactionOf(attempt));
    return {
      ...Object.fromEntries(
        fields.map(([name, text]) => [`cmi.interactions.${index}.${name}`, text]),
      ),
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      [SCORE]: String(percentageOf(attempt)),
    };
  }

  /** Commits at once, since a browser lets a page save nothing as it closes. True if that worked. */
  #send(values: Record<string, string>): boolean {
    for (const [name, text] of Object.entries(values)) this.#unsent.set(name, text);
    for (const [name, text] of this.#unsent) {
      if (text.length > LONGEST_PROGRESS) continue;
      if (call(this.#api, 'LMSSetValue', name, text) === 'true') this.#unsent.delete(name);
    }
    const isCommitted = call(this.#api, 'LMSCommit', '') === 'true';
    this.status = isCommitted && !this.#unsent.size ? 'recorded' : 'refused';
    return isCommitted;
  }
}

/** Even then nothing goes to the browser's storage, which the next learner at this computer shares. */
function withoutPlatform(): ProgressStore {
  const texts = new Map<string, string>();
  return {
    status: 'no-platform',
    get: (key) => texts.get(key) ?? '',
    set: (key, text) => texts.set(key, text),
  };
}

export function platformStore(): ProgressStore {
  const api = apiIn(window) ?? apiIn(top?.opener);
  if (!api) return withoutPlatform();
  const platform = new Platform(api);
  addEventListener('pagehide', ({ persisted }) => persisted || platform.leave());
  return platform;
}
