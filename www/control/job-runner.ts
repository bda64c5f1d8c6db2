// Runs an element's jobs between the page's other tasks. There is at most one job of each name.

import { equal } from '../base/equal.ts';
import { finish, type Job, nextTask, slice } from '../engine/jobs.ts';
import type { Store } from './store.ts';

/** Work that takes longer than this shows its progress. */
const PATIENCE_MS = 150;

type JobName = 'request' | 'paths' | 'distances' | 'inspection' | 'review';

interface Running {
  job: Job<void>;
  subject: unknown;
  since: number;
  /** Whether its code is on the call stack. A generator cannot be closed from inside itself. */
  isExecuting: boolean;
}

export class JobRunner {
  readonly #running = new Map<JobName, Running>();
  #waiting: (() => void)[] = [];

  constructor(private readonly store: Store) {}

  /** Starts a job once the present turn is over, in place of any older one of that name. */
  start(name: JobName, job: Job<void>, subject?: unknown): void {
    const since = this.#running.get(name)?.since ?? performance.now();
    this.cancel(name);
    const running = { job, subject, since, isExecuting: false };
    this.#running.set(name, running);
    queueMicrotask(async () => {
      while (this.#advance(name, running, slice)) await nextTask();
    });
  }

  /** Starts a job, unless the running one of that name has an equal subject. */
  ensure(name: JobName, job: Job<void>, subject: unknown): void {
    if (!equal(this.#running.get(name)?.subject, subject)) this.start(name, job, subject);
  }

  cancel(name: JobName): void {
    const running = this.#running.get(name);
    if (!running) return;
    this.#running.delete(name);
    if (!running.isExecuting) running.job.return();
    for (const resolve of this.#waiting.splice(0)) resolve();
    // By then whatever follows from this job has been started.
    queueMicrotask(() => {
      if (this.#running.size || this.store.state.progress === undefined) return;
      this.store.update({ progress: undefined });
    });
  }

  isRunning(name: JobName): boolean {
    return this.#running.has(name);
  }

  /** Resolves once no job is left. */
  async idle(): Promise<void> {
    while (this.#running.size) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  /** Finishes all jobs, and those that they lead to. */
  finishNow(): void {
    for (const [name, running] of this.#running) {
      this.#advance(name, running, (job) => ({ done: true, value: finish(job) }));
    }
  }

  /** Returns true if the job has more to do. */
  #advance(name: JobName, running: Running, work: typeof slice): boolean {
    const isCurrent = (): boolean => this.#running.get(name) === running;
    if (!isCurrent() || running.isExecuting) return false;
    let next: IteratorResult<number, void> | undefined;
    try {
      running.isExecuting = true;
      next = work(running.job);
    } finally {
      running.isExecuting = false;
      if (!isCurrent()) running.job.return();
      else if (next?.done !== false) this.cancel(name);
    }
    if (next.done || !isCurrent()) return false;
    // In whole percents, so that the page is not redrawn for every slice.
    const progress = Math.floor(next.value * 100) / 100;
    const isSlow = performance.now() - running.since > PATIENCE_MS;
    if (isSlow && progress !== this.store.state.progress) this.store.update({ progress });
    return true;
  }
}
