// The worker's end of the conversation, which is the same for both languages.

import {
  ANSWER_CAP,
  type Load,
  OUTPUT_CAP,
  type Recording,
  type Reply,
  type Request,
  type Stream,
  type Touch,
  type Values,
  type WorkerMessage,
} from '../sandbox/protocol.ts';

/** What running code can do to the outside. */
export interface Host {
  /** Says whether there is room for more. */
  print(text: string): boolean;
  touch(stream: Stream, ...numbers: number[]): void;
}

export interface Runtime {
  load(request: Load): Reply | Promise<Reply>;
  call(values: Values): Reply | Promise<Reply>;
  /** Set once it can run nothing more. */
  isBroken?: boolean;
}

/** No engine has a type of error for this alone. */
export const isStackOverflow = (text: string): boolean =>
  /call stack size|too much recursion/.test(text);

/** Code may hang at any moment, so its first touches go one by one. Later ones are batched. */
const EAGER = 2000;
const BATCH = 500;
/** A call that prints more than this is not listened to for its answer. */
const CHATTER = 200_000;

/** Makes a runtime, and returns the function that answers each request to it. */
export function serve(
  create: (host: Host) => Runtime,
  send: (message: WorkerMessage) => void,
): (request: Request) => Promise<void> {
  // One past the cap, so that the page can tell that there was more.
  let room = OUTPUT_CAP + 1;
  let printed = '';
  /** It returns counts and prints a long log, which holds no answer and need not be written out. */
  let isLogging = false;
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
      printed += text;
      return room > 0 || (!isLogging && printed.length < CHATTER);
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
    if (request.type === 'load') {
      [recording, room, isLogging] = [request.recording, OUTPUT_CAP + 1, false];
    }
    left = request.type === 'call' ? (recording?.cap ?? 0) : 0;
    [started, printed] = [performance.now(), ''];
    const reply = await (request.type === 'load'
      ? runtime.load(request)
      : runtime.call(request.values));
    if (reply.type === 'returned') {
      isLogging ||= Number(reply.value) > 0 && printed.length > ANSWER_CAP;
      if (!isLogging && printed.length < CHATTER) reply.printed = printed.slice(-ANSWER_CAP);
    }
    conclude(reply, !!runtime.isBroken || reply.type === 'stopped');
  };
}
