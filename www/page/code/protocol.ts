// What the page and the worker that runs a learner's code say to each other.

import type { Square } from '../../base/geometry.ts';

export type Runnable = 'javascript' | 'typescript' | 'python';

export interface Program {
  language: Runnable;
  code: string;
}

/** What a stream records: `visit()`, or what leaves a queue, is called, joins a queue, joins a set. */
export type StreamKind = 'visited' | 'taken' | 'called' | 'queued' | 'stored';

/** A kind and the name of a queue or function, such as `taken:todo`. */
export type Stream = `${StreamKind}:${string}`;

/** A value from a stream, flattened. NaN holds the place of what is not a number. */
export type Touch = [stream: Stream, ...numbers: number[]];

/** Which streams to record (all, if null), and how many touches at most. */
export interface Recording {
  streams: Stream[] | null;
  cap: number;
}

/** A load forgets the one before. Without a recording, the code runs as it was written. */
export type Request =
  | { type: 'load'; program: Program; recording: Recording | null }
  | { type: 'call'; target: Square };

export interface Returned {
  type: 'returned';
  /** null unless it is a number. */
  value: number | null;
  /** As the language writes it. */
  text: string;
  isNothing: boolean;
}

export interface Threw {
  type: 'threw';
  /** The error, or the name of a module that is missing. */
  text: string;
  line: number | null;
  cause: 'syntax' | 'no-function' | 'recursion' | 'input' | 'import' | null;
}

/** The code was cut short. `recording` means that the cap was reached. */
export interface Stopped {
  type: 'stopped';
  limit: 'time' | 'memory' | 'recording';
}

export type Reply = { type: 'loaded'; name: string } | Returned | Threw | Stopped;

/** A reply, and how long the code itself took. A busy page adds nothing to that. */
export type Timed = Reply & { seconds: number };

/** Everything that a worker sends. After a last reply it is thrown away. */
export type WorkerMessage =
  | { type: 'ready'; snapshot?: Uint8Array<ArrayBuffer> }
  | { type: 'failed'; text: string }
  | { type: 'print'; text: string }
  | { type: 'touches'; touches: Touch[] }
  | { type: 'reply'; reply: Timed; isLast: boolean };

/** What a worker is started with. Only Python needs it. WebKit cannot read a blob there. */
export interface Supplies {
  files?: Record<string, ArrayBuffer>;
  /** Python's memory just after an earlier start, from which it starts several times faster. */
  snapshot?: Uint8Array;
}

/** Runs a learner's code, wherever that is. */
export interface Runner {
  /** False after a reply that cost it the loaded code. */
  readonly isAlive: boolean;
  ask(request: Request, seconds: number, touches?: Touch[]): Promise<Timed>;
}

/** Characters of printed text that are kept. */
export const OUTPUT_CAP = 10_000;

/** Seconds that one call may take. */
export const TIME_LIMIT: Record<Runnable, number> = { javascript: 2, typescript: 2, python: 4 };

/** The names of functions that take from a queue, add to one, or add to a set. */
export const VERBS = {
  taken:
    '^(shift|(heap_?)?pop(_?(left|front|min))?|dequeue|poll|get_nowait|(extract|remove|delete)_?min)$',
  queued: '^((heap_?)?push(_?back)?|append(left)?|unshift|enqueue|offer|put(_nowait)?)$',
  stored: '^add$',
};

/** How many numbers of a value are recorded. */
export const WIDTH = 8;
