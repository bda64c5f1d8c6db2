// A learner's program in a runner: loading it, and calling it on a case.

import { valuesOf } from '../call/line.ts';
import type { Invocation, Program } from '../call/program.ts';
import { type Call, type Case, type Ending, type Outcome, outcome } from '../engine.ts';
import {
  type Failure,
  type Load,
  type Recording,
  type Runnable,
  type Runner,
  type Sinks,
  TIME_LIMIT,
  type Touch,
} from '../sandbox/protocol.ts';

export interface Recorded {
  touches: Touch[];
  ending: Ending;
}

/** Loading may take this many times a call's limit, since a file may fill tables first. */
export const LOADING = 1.5;

export class Submission {
  /** Seconds that one call may take. */
  readonly limit: number;
  /** Each case gets new objects from the program's set-up, since a call spoils them for the next. */
  repeatsSetUp = false;
  /** The last call, which is the one under way if the check is stopped. */
  latest?: { invocation: Invocation; asked: Case };

  constructor(
    public runner: Runner,
    readonly program: Program,
    readonly onPrint?: (text: string) => void,
  ) {
    this.limit = TIME_LIMIT[program.language as Runnable];
  }

  /** Runs nothing. Gives the syntax error, if there is one. */
  parse(): Promise<Failure | null> {
    return this.#load(null, null);
  }

  /** Runs the program afresh, up to its call. Gives the reason if that fails. */
  load(
    invocation: Invocation,
    isHeard = false,
    recording: Recording | null = null,
  ): Promise<Failure | null> {
    const { line, site } = invocation;
    const setUp = this.repeatsSetUp ? this.program.setUpOf(invocation) : '';
    const entry = { line, setUp, at: site?.start ?? null, tests: this.program.testsOf(invocation) };
    return this.#load(entry, recording, { onPrint: isHeard ? this.onPrint : undefined });
  }

  /** `share` is the part of the limit that this call gets. */
  async attempt(
    invocation: Invocation,
    asked: Case,
    share: number,
    isHeard = false,
  ): Promise<Outcome> {
    const sinks = { onPrint: isHeard ? this.onPrint : undefined };
    return outcome(invocation.convention, await this.#call(invocation, asked, share, sinks));
  }

  /** Runs a rewritten copy. If the runner is shut meanwhile, gives what was recorded until then. */
  async record(
    invocation: Invocation,
    asked: Case,
    recording: Recording,
    share: number,
  ): Promise<Recorded> {
    const touches: Touch[] = [];
    let ending: Ending = { type: 'stopped', limit: 'recording' };
    try {
      if (!(await this.load(invocation, false, recording))) {
        ({ ending } = await this.#call(invocation, asked, share, { touches }));
      }
    } catch (error) {
      if ((error as Error).name !== 'AbortError') throw error;
    }
    return { touches, ending };
  }

  async #call(invocation: Invocation, asked: Case, share: number, sinks: Sinks): Promise<Call> {
    this.latest = { invocation, asked };
    const values = valuesOf(invocation.convention, asked);
    const { seconds, ...ending } = await this.runner.ask(
      { type: 'call', values },
      share * this.limit,
      sinks,
    );
    return { asked, ending: ending as Ending, seconds: seconds * this.runner.slowness };
  }

  async #load(
    entry: Load['entry'],
    recording: Recording | null,
    sinks?: Sinks,
  ): Promise<Failure | null> {
    const { code, language } = this.program;
    const request: Load = { type: 'load', code, language: language as Runnable, entry, recording };
    const reply = await this.runner.ask(request, this.limit * LOADING, sinks);
    return reply.type === 'loaded' ? null : (reply as Failure);
  }
}
