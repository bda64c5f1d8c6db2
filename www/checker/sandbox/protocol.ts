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

/** An argument of her function. */
export type Value = number | string | Square;

/** A function that could be the solution. The first `required` parameters have no default. */
export interface Entry {
  name: string;
  parameters: string[];
  required: number;
}

/** A load forgets the one before. Without a recording, the code runs as it was written. */
export interface Load {
  type: 'load';
  program: Program;
  recording: Recording | null;
  /** Leaves out the top-level statements that print, assert, or call the entry with this index. */
  withoutDemosOf: number | null;
}

export type Request = Load | { type: 'call'; entry: number; values: Value[] };

export interface Returned {
  type: 'returned';
  /** null unless it is a number. */
  value: number | null;
  /** About as the language writes it. */
  text: string;
  /** The end of what this call printed. */
  printed: string;
  isNothing: boolean;
}

export interface Threw {
  type: 'threw';
  /** The error, or the name of a module that is missing. */
  text: string;
  line: number | null;
  cause: 'syntax' | 'no-function' | 'recursion' | 'input' | 'import' | 'name' | null;
}

/** The code was cut short. `recording` means that the cap was reached. */
export interface Stopped {
  type: 'stopped';
  limit: 'time' | 'memory' | 'recording';
}

/** How a call ends. */
export type Ending = Returned | Threw | Stopped;

/** The entries come with the likeliest first. */
export type Reply = { type: 'loaded'; entries: Entry[] } | Ending;

/** A reply, and how long the code itself took. A busy page adds nothing to that. */
export type Timed = Reply & { seconds: number };

/** Everything that a worker sends. After a last reply it is thrown away. */
export type WorkerMessage =
  | { type: 'ready'; slowness: number; snapshot?: Uint8Array<ArrayBuffer> }
  // `needs` is the directive that a host's policy lacks.
  | { type: 'failed'; text: string; needs?: string }
  | { type: 'print'; text: string }
  | { type: 'touches'; touches: Touch[] }
  | { type: 'reply'; reply: Timed; isLast: boolean };

/** What a worker is started with. Only Python needs it. WebKit cannot read a blob there. */
export interface Supplies {
  files?: Record<string, ArrayBuffer>;
  /** Python's memory just after an earlier start, from which it starts several times faster. */
  snapshot?: Uint8Array;
}

/** Where to put what the code does while it works on a request. */
export interface Sinks {
  onPrint?: (text: string) => void;
  touches?: Touch[];
}

/** Runs a learner's code, wherever that is. */
export interface Runner {
  /** False after a reply that cost it the loaded code. */
  readonly isAlive: boolean;
  /** Seconds, given and returned, are a laptop's. A slower device takes this many for each. */
  readonly slowness: number;
  ask(request: Request, seconds: number, sinks?: Sinks): Promise<Timed>;
}

/** Characters of printed text that are kept. */
export const OUTPUT_CAP = 10_000;

/** Characters of an answer that are read: enough for a route of several hundred moves. */
export const ANSWER_CAP = 8000;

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
