// Why something was not done.

import { type Message, say } from '../base/messages.ts';

/** Its `message` is English for programs. `said` is the same as data, for a page to word. */
export class Refusal extends Error {
  readonly option: string | null;
  readonly said: Message;

  constructor(option: string | null, said: Message, options?: ErrorOptions) {
    super(option === null ? say(said) : `${option}: ${say(said)}`, options);
    this.option = option;
    this.said = said;
  }
}

/** Calls into Rust, which throws its refusals as plain data. */
export function refusing<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { option, said } = thrown as Refusal;
    throw new Refusal(option, said);
  }
}
