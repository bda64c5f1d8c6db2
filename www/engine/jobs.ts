// Long work, done a little at a time.

/** Yields its progress, 0 to 1, after each short piece of work. `return` cancels it. */
export type Job<Result> = Generator<number, Result, void>;

/** Half a frame, so that the page keeps drawing. */
const SLICE_MS = 8;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}

/** Works on a job for one slice of time. */
export function slice<Result>(job: Job<Result>): IteratorResult<number, Result> {
  const end = performance.now() + SLICE_MS;
  for (;;) {
    const next = job.next();
    if (next.done || performance.now() >= end) return next;
  }
}

/** Lets the page's other tasks run. Unlike a timer, it is not slowed in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export interface Slicing {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** Runs a job between the page's other tasks. An abort rejects with the signal's reason. */
export async function runInSlices<Result>(
  job: Job<Result>,
  { signal, onProgress }: Slicing = {},
): Promise<Result> {
  try {
    for (;;) {
      signal?.throwIfAborted();
      const next = slice(job);
      if (next.done) return next.value;
      onProgress?.(next.value);
      await nextTask();
    }
  } finally {
    job.return(undefined as Result);
  }
}
