// An element's jobs, run between the page's other tasks. There is at most one of each name.

import { equal } from '../base/equal.ts';
import type { Refusal } from '../engine/index.ts';
import { finish, type Job, slice, soon } from '../engine/jobs.ts';
import { asRefusal } from '../model/resolve.ts';
import type { Store } from './store.ts';

/** Work that takes longer than this shows its progress. */
const PATIENCE_MS = 150;

export interface Errand<Result> {
  /** What the job is about. Asking for the same again leaves the running one alone. */
  subject: unknown;
  job(): Job<Result>;
  done(result: Result): void;
  refused(refusal: Refusal): void;
}

interface Running {
  errand: Errand<unknown>;
  job: Job<unknown>;
  since: number;
}

export class Errands {
  readonly #running = new Map<string, Running>();
  #waiting: (() => void)[] = [];

  constructor(private readonly store: Store) {}

  /** Starts an errand, and at once cancels the older one of that name. */
  start<Result>(name: string, errand: Errand<Result>): void {
    const older = this.#running.get(name);
    if (older && equal(older.errand.subject, errand.subject)) return;
    older?.job.return(undefined);
    const running = { errand, job: errand.job(), since: older?.since ?? performance.now() };
    this.#running.set(name, running);
    const work = (): void => {
      if (this.#running.get(name) === running && this.#work(name, running, slice)) soon(work);
    };
    queueMicrotask(work);
  }

  /** Keeps this errand going under a name, or none. */
  keep<Result>(name: string, errand?: Errand<Result>): void {
    if (errand) this.start(name, errand);
    else this.cancel(name);
  }

  cancel(name: string): void {
    this.#running.get(name)?.job.return(undefined);
    this.#end(name);
  }

  get isBusy(): boolean {
    return this.#running.size > 0;
  }

  /** Resolves when an errand next ends. */
  nextEnd(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Finishes all errands, and those that they lead to. */
  finishNow(): void {
    for (const [name, running] of this.#running) {
      this.#work(name, running, (job) => ({ done: true, value: finish(job) }));
    }
  }

  /** Says whether there is more to do. */
  #work(name: string, { errand, job, since }: Running, advance: typeof slice): boolean {
    let next: IteratorResult<number, unknown>;
    try {
      next = advance(job);
    } catch (error) {
      this.#end(name);
      errand.refused(asRefusal(error));
      return false;
    }
    if (next.done) {
      this.#end(name);
      errand.done(next.value);
    } else if (performance.now() - since > PATIENCE_MS) {
      // In whole percents, so that the page is not redrawn for every slice.
      const progress = Math.floor(next.value * 100) / 100;
      if (progress !== this.store.state.progress) this.store.update({ progress });
    }
    return !next.done;
  }

  #end(name: string): void {
    const since = this.#running.get(name)?.since;
    if (since === undefined) return;
    this.#running.delete(name);
    // Whoever waits will draw, which after long work is too much for the same task.
    const isLong = performance.now() - since > PATIENCE_MS;
    for (const resolve of this.#waiting.splice(0)) (isLong ? soon : queueMicrotask)(resolve);
    // By then what follows from this errand has been started.
    queueMicrotask(() => {
      if (this.isBusy || this.store.state.progress === undefined) return;
      this.store.update({ progress: undefined });
    });
  }
}
