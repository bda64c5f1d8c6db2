// The worker's end of the conversation, which is the same for both languages.

import type { Square } from '../../../base/geometry.ts';
import {
  OUTPUT_CAP,
  type Program,
  type Recording,
  type Reply,
  type Request,
  type Stream,
  type Touch,
  type WorkerMessage,
} from '../protocol.ts';

/** What running code can do to the outside. */
export interface Host {
  /** Says whether there is room for more. */
  print(text: string): boolean;
  touch(stream: Stream, ...numbers: number[]): void;
}

export interface Runtime {
  load(program: Program, recording: Recording | null): Reply;
  call(target: Square): Reply | Promise<Reply>;
  /** Set once it can run nothing more. */
  isBroken?: boolean;
}

/** Code may hang at any moment, so its first touches go one by one. Later ones are batched. */
const EAGER = 2000;
const BATCH = 500;

/** Makes a runtime, and returns the function that answers each request to it. */
export function serve(
  create: (host: Host) => Runtime,
  send: (message: WorkerMessage) => void,
): (request: Request) => Promise<void> {
  // One past the cap, so that the page can tell that there was more.
  let room = OUTPUT_CAP + 1;
  let recording: Recording | null = null;
  let left = 0;
  let started = 0;
  let touches: Touch[] = [];

  function flush(): void {
    if (touches.length) send({ type: 'touches', touches });
    touches = [];
  }

  function conclude(reply: Reply, isLast: boolean): void {
    flush();
    send({
      type: 'reply',
      reply: { ...reply, seconds: (performance.now() - started) / 1000 },
      isLast,
    });
  }

  const runtime = create({
    print(text) {
      if (text && room > 0) send({ type: 'print', text: text.slice(0, room) });
      room -= text.length;
      return room > 0;
    },
    touch(...touch) {
      if (!recording || left === 0 || recording.streams?.includes(touch[0]) === false) return;
      touches.push(touch);
      left--;
      if (recording.cap - left <= EAGER || touches.length === BATCH) flush();
      // The page ends the run. An exception from here could be caught by the learner's code.
      if (left === 0) conclude({ type: 'stopped', limit: 'recording' }, true);
    },
  });

  return async (request) => {
    if (request.type === 'load') recording = request.recording;
    left = request.type === 'call' ? (recording?.cap ?? 0) : 0;
    started = performance.now();
    const reply =
      request.type === 'load'
        ? runtime.load(request.program, recording)
        : await runtime.call(request.target);
    conclude(reply, !!runtime.isBroken || reply.type === 'stopped');
  };
}
