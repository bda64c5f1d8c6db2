// A learner's program in a runner: loading it, and calling one of its functions on a case.

import {
  type Ending,
  type Entry,
  type Load,
  type Program,
  type Recording,
  type Request,
  type Runner,
  type Stopped,
  type Threw,
  TIME_LIMIT,
  type Touch,
} from '../sandbox/protocol.ts';
import type { Case } from '../tasks/cases.ts';
import { type Outcome, outcomeOf } from '../tasks/outcome.ts';
import type { Form } from '../tasks/tasks.ts';
import { numbered, valuesOf } from '../tasks/ways.ts';

/** What her code is taken to be: which task it solves, and how which function is called. */
export interface Fit extends Form {
  entry: Entry;
}

export interface Recorded {
  touches: Touch[];
  ending: Ending;
}

/** Loading may take this many times a call's limit, since a file may run several tests of its own. */
export const LOADING = 1.5;

/** Where squares are numbered, adds those that the first two numbers of a touch would stand for. */
function withSquares([
  stream,
  a = Number.NaN,
  b = Number.NaN,
  c = Number.NaN,
  d = Number.NaN,
]: Touch): Touch {
  return [stream, a, b, c, d, ...numbered(a), ...numbered(b)];
}

export class Subject {
  /** Seconds that one call may take. */
  readonly limit: number;
  entries: Entry[] = [];
  /** Her own tests raised an error or hung, so they are left out. */
  hasFailingDemos = false;
  /** The last call, which is the one under way if she stops the check. */
  latest?: { fit: Fit; asked: Case };

  constructor(
    public runner: Runner,
    readonly program: Program,
    readonly onPrint?: (text: string) => void,
  ) {
    this.limit = TIME_LIMIT[program.language];
  }

  /** The first load, and the only one whose printing is shown. Returns why it failed, if it did. */
  async open(): Promise<Threw | Stopped | null> {
    const failure = await this.#load({}, this.onPrint);
    if (!failure || (failure.type === 'threw' && failure.cause === 'syntax')) return failure;
    this.hasFailingDemos = !(await this.#load({ withoutDemosOf: 0 }));
    return this.hasFailingDemos ? null : failure;
  }

  /** Loads afresh, as she wrote it. Says whether that worked. */
  async reload(): Promise<boolean> {
    return !(await this.#load({ withoutDemosOf: this.hasFailingDemos ? 0 : null }));
  }

  /** The same, but so that the next call is the function's very first. */
  async reloadUncalled(fit: Fit, recording: Recording | null = null): Promise<boolean> {
    return !(await this.#load({ withoutDemosOf: this.entries.indexOf(fit.entry), recording }));
  }

  /** `share` is the part of the limit that this call gets. */
  async attempt(fit: Fit, asked: Case, share: number, isHeard = false): Promise<Outcome> {
    const sinks = { onPrint: isHeard ? this.onPrint : undefined };
    const { seconds, ...reply } = await this.runner.ask(
      this.#call(fit, asked),
      share * this.limit,
      sinks,
    );
    return outcomeOf(asked, fit.way, reply as Ending, seconds * this.runner.slowness);
  }

  /** Runs a rewritten copy. If the runner is shut meanwhile, gives what was recorded until then. */
  async record(fit: Fit, asked: Case, recording: Recording, share: number): Promise<Recorded> {
    const touches: Touch[] = [];
    let ending: Ending = { type: 'stopped', limit: 'recording' };
    try {
      if (await this.reloadUncalled(fit, recording)) {
        ending = (await this.runner.ask(this.#call(fit, asked), share * this.limit, {
          touches,
        })) as Ending;
      }
    } catch (error) {
      if ((error as Error).name !== 'AbortError') throw error;
    }
    return { touches: fit.way.form === 'index' ? touches.map(withSquares) : touches, ending };
  }

  #call(fit: Fit, asked: Case): Request {
    const { entry, way } = fit;
    this.latest = { fit, asked };
    return { type: 'call', entry: this.entries.indexOf(entry), values: valuesOf(way, asked) };
  }

  async #load(
    options: Partial<Load>,
    onPrint?: (text: string) => void,
  ): Promise<Threw | Stopped | null> {
    const { program, runner, limit } = this;
    const request: Load = {
      type: 'load',
      program,
      recording: null,
      withoutDemosOf: null,
      ...options,
    };
    const reply = await runner.ask(request, limit * LOADING, { onPrint });
    if (reply.type !== 'loaded') return reply as Threw | Stopped;
    if (!this.entries.length) this.entries = reply.entries;
    return null;
  }
}
