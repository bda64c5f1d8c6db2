// Why something was not done.

import { type Message, message, say } from '../base/messages.ts';

/** Its `message` is English for programs. `reason` is the same as data, for a page to word. */
export class Refusal extends Error {
  readonly option: string | null;
  readonly reason: Message;

  constructor(option: string | null, reason: Message, options?: ErrorOptions) {
    super(option === null ? say(reason) : `${option}: ${say(reason)}`, options);
    this.option = option;
    this.reason = reason;
  }
}

/** The engine trapped. That is a bug of ours, or a lack of memory that Rust could not report. */
export class Crash extends Refusal {
  constructor(cause: WebAssembly.RuntimeError) {
    super(null, message('error-crash'), { cause });
  }
}

/** Anything but a refusal is a bug, and is not to be shown as the user's fault. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
