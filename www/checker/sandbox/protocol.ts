// What the page and the worker that runs a learner's code say to each other.

import type { Ending, StreamKind } from '../engine.ts';

export type Runnable = 'javascript' | 'typescript' | 'python';

/** A kind and the name of a queue or function, such as `taken:todo`. */
export type Stream = `${StreamKind}:${string}`;

/** A value from a stream, flattened. NaN holds the place of what is not a number. */
export type Touch = [stream: Stream, ...numbers: number[]];

/** Which streams to record (all, if null), and how many touches at most. */
export interface Recording {
  streams: Stream[] | null;
  cap: number;
}

/** How the program is called. */
export interface Entry {
  /** The call line. */
  line: string;
  /** Where in the code the program is stopped to run the line. If null, that is at its end. */
  at: number | null;
  /** Statements to run before each call. */
  setUp: string;
  /** Top-level statements that call one of these functions are left out. */
  tests: string[];
}

/** A load forgets the one before. With no entry, the code is only parsed. */
export interface Load {
  type: 'load';
  language: Runnable;
  code: string;
  entry: Entry | null;
  recording: Recording | null;
}

/** The names that stand for a case in a call line. */
export const PLACEHOLDERS = [
  'sx',
  'sy',
  'x',
  'y',
  'n',
  'width',
  'height',
  'startName',
  'targetName',
  'startIndex',
  'targetIndex',
] as const;

/** The values of the call line's placeholders. */
export type Values = Record<string, number | string>;

export type Request = Load | { type: 'call'; values: Values };

export type Threw = Extract<Ending, { type: 'threw' }>;

/** Why a load fails. `unreached` says that the program ended without coming to its call. */
export type Failure = Exclude<Ending, { type: 'returned' }> | { type: 'unreached' };

export type Reply = { type: 'loaded' } | Ending | Failure;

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
