// Options that have been set but are not on screen yet, and what to show if they are refused.

import { messageOf } from './engine.ts';
import { DEFAULTS, differ, type Name, type Options, PROBLEM, parse, pick } from './options.ts';
import { Race } from './race.ts';
import type { Store } from './store.ts';

/** The options that need a new race. */
const SOLVED = [...PROBLEM, 'algorithms'] as const;

export interface Choice {
  options: Options;
  /** Checked but not yet solved. Absent if the race on screen still serves. */
  race?: Race;
  isRefusal: boolean;
}

export class Changes {
  errors: string[] = [];
  /** Kept raw, since reading them would start the engine. */
  #unread = new Map<Name, unknown>();
  #batch: Partial<Options> = {};
  /**
   * An author's values that did not fit the rest, such as a board too small for the target. The
   * attributes still say them, so they are tried again with the next change of the problem.
   */
  #setAside: Partial<Options> = {};
  #isLearners = false;

  add(name: Name, value: unknown, isLearners = false): void {
    this.#unread.delete(name);
    this.#unread.set(name, value);
    this.#isLearners = isLearners;
  }

  /** Everything set since the last `clear`, cleaned. A value that cannot be read is an error. */
  get batch(): Partial<Options> {
    for (const [name, value] of this.#unread) {
      try {
        Object.assign(this.#batch, parse(name, value));
      } catch (error) {
        this.errors.push(messageOf(error));
      }
    }
    this.#unread.clear();
    return this.#batch;
  }

  clear(): void {
    [this.#batch, this.errors] = [{}, []];
  }

  choose({ options: shown, race, revision }: Store): Choice {
    const { batch } = this;
    const wanted = { ...shown, ...batch };
    const touched = SOLVED.filter((name) => name in batch);
    const attempt = (options: Options, isRefusal: boolean): Choice | undefined => {
      try {
        const serves = race && !differ(options, shown, SOLVED);
        return { options, race: serves ? undefined : new Race(options), isRefusal };
      } catch (error) {
        if (options === wanted) this.errors.push(messageOf(error));
        return undefined;
      }
    };

    const earlier = this.#isLearners ? {} : this.#setAside;
    const isRetry = touched.length > 0 && Object.keys(earlier).length > 0;
    const whole = isRetry ? attempt({ ...shown, ...earlier, ...batch }, false) : undefined;
    const accepted = whole ?? attempt(wanted, false);
    const stillAside = { ...earlier, ...pick(wanted, touched) };
    if (accepted) for (const name of touched) delete stillAside[name];
    this.#setAside = whole || this.#isLearners ? {} : stillAside;
    if (accepted) return accepted;

    // What was on screen stays. With nothing there yet, a usable problem takes its place.
    const fallbacks = revision
      ? [pick(shown, PROBLEM), pick(shown, SOLVED)]
      : [{ to: DEFAULTS.to }, pick(DEFAULTS, PROBLEM)];
    for (const fallback of fallbacks) {
      const choice = attempt({ ...wanted, ...fallback }, true);
      if (choice) return choice;
    }
    return { options: shown, isRefusal: true };
  }
}
