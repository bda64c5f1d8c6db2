// One press of Check, from the first case to the pictures that are asked for afterwards.

import { type Message, message } from '../base/messages.ts';
import type { Program } from './call/program.ts';
import {
  type Case,
  type Convention,
  casesOf,
  idOf,
  type Outcome,
  type Reference,
  type Replay,
  reference,
} from './engine.ts';
import { type Assignment, judge } from './judge/judge.ts';
import { type Judgement, leadOf, resultsOf } from './judge/judgement.ts';
import { tracerOf } from './judge/probing.ts';
import { Submission } from './judge/submission.ts';
import type { Blank, Tracer } from './judge/tracer.ts';
import { Stalled } from './sandbox/download.ts';
import { Forbidden } from './sandbox/policy.ts';
import { OUTPUT_CAP, type Runnable } from './sandbox/protocol.ts';
import { Sandbox } from './sandbox/sandbox.ts';

export interface Watched {
  asked: Case;
  reference: Reference;
  trace: Replay | Blank | 'tracing' | 'stopped';
}

function obstacleOf(error: unknown, { language }: Program): Message {
  if (error instanceof Forbidden) return message('code-forbidden', { directive: error.message });
  if (error instanceof Stalled) return message('code-stalled');
  return message('code-cannot-start', { language, reason: (error as Error).message });
}

export class Check {
  phase: 'judging' | 'judged' | 'stopped' = 'judging';
  /** Why nothing could be run. */
  obstacle: Message | null = null;
  /** How much of Python has arrived, while it is being fetched and started. */
  download: number | null = null;
  judgement: Judgement = { outcomes: [] };
  cause: Message | null = null;
  output = '';
  watched: Watched | null = null;

  #running = new AbortController();
  /** There is none if the code ran under a driver. */
  #submission?: Submission;
  #tracer?: Tracer;
  /** The recording under way. The next waits for it, since they share the submission. */
  #recording: Promise<unknown> = Promise.resolve();
  #isOver = false;

  /** `code` is what the editor held. */
  constructor(
    readonly code: string,
    readonly onChange: () => void,
  ) {}

  get isBusy(): boolean {
    return this.phase === 'judging' || this.watched?.trace === 'tracing';
  }

  get canWatch(): boolean {
    return !!this.#tracer;
  }

  get submission(): Pick<Submission, 'program' | 'limit'> | undefined {
    return this.#submission;
  }

  /** How the pictures name squares. A check that was stopped early has only tried it. */
  get convention(): Convention | undefined {
    return this.judgement.convention ?? this.#tracer?.convention;
  }

  /** The outcome to show: the one that was picked, or else the smallest counterexample. */
  get shown(): Outcome | undefined {
    return this.watched ? this.#outcomeOf(this.watched.asked) : leadOf(this.judgement);
  }

  /** Says whether there is a verdict. There is none if it was stopped, or could not start. */
  async run(program: Program, assignment: Assignment): Promise<boolean> {
    if (program.language === 'python' && location.protocol === 'file:') {
      this.#set({ obstacle: message('code-needs-server'), phase: 'stopped' });
      return false;
    }
    const { signal } = this.#running;
    const sandbox = this.#sandboxFor(program);
    const submission = new Submission(sandbox, program, (text) =>
      this.#set({ output: (this.output + text).slice(0, OUTPUT_CAP + 1) }),
    );
    this.#submission = submission;
    try {
      const judgement = await judge(submission, assignment, (judgement) =>
        this.#set({ judgement }),
      );
      signal.throwIfAborted();
      const invocation = judgement.convention && judgement.invocation;
      if (!invocation) sandbox.close();
      await this.conclude(judgement, invocation && tracerOf(submission, invocation));
      return !this.#isOver;
    } catch (error) {
      if (!signal.aborted) this.#set({ obstacle: obstacleOf(error, program), phase: 'stopped' });
      return false;
    }
  }

  /** Shows a verdict with its cause and its picture. */
  async conclude(judgement: Judgement, tracer?: Tracer): Promise<void> {
    this.#tracer = tracer;
    const [lead, results] = [leadOf(judgement), resultsOf(judgement)];
    this.#set({ judgement, phase: 'judged' });
    if (!tracer || !judgement.outcomes.length) return;
    if (!lead || !results) {
      if (!judgement.missing) this.watch(casesOf(tracer.convention).shownCase);
      return;
    }
    const explained = this.#record(lead.asked, async () => {
      const { cause, asked, trace } = await tracer.inquire(results, lead.asked);
      this.cause = cause;
      return { asked, reference: reference(asked), trace };
    });
    // A slow run takes its whole time again, which the verdict need not wait for.
    if (lead.verdict !== 'slow') await explained;
  }

  /** Runs the code that was checked, whatever the editor holds by now. */
  async watch(asked: Case): Promise<void> {
    const [tracer, outcome] = [this.#tracer, this.#outcomeOf(asked)];
    if (!tracer) return;
    await this.#record(asked, async () => {
      const hasFailed = outcome && outcome.verdict !== 'right';
      const trace = await tracer.trace(asked, hasFailed ? resultsOf(this.judgement) : null);
      const isLead = outcome === leadOf(this.judgement) && this.phase === 'judged';
      if (isLead && typeof trace !== 'string') this.cause ??= trace.cause;
      return { trace };
    });
  }

  /** A recording shows what it has so far. A check shows the beginning of the call under way. */
  stop(): void {
    const latest = this.phase === 'judging' && this.#submission?.latest;
    this.#running.abort();
    if (this.phase === 'judging') this.#set({ phase: 'stopped', download: null });
    if (!latest || !this.#submission || this.#isOver) return;
    const tracer = tracerOf(this.#submission, latest.invocation);
    this.#tracer = tracer;
    this.#record(latest.asked, async () => ({
      trace: await tracer.trace(latest.asked, null, true),
    }));
  }

  /** For good, when another check takes its place. */
  end(): void {
    this.#isOver = true;
    this.stop();
  }

  #outcomeOf(asked: Case): Outcome | undefined {
    return this.judgement.outcomes.find((outcome) => idOf(outcome.asked) === idOf(asked));
  }

  /** Shows what some work records, unless another picture was asked for meanwhile. */
  async #record(asked: Case, work: () => Promise<Partial<Watched>>): Promise<void> {
    const watched: Watched = { asked, reference: reference(asked), trace: 'tracing' };
    if (this.#isOver) return;
    if (this.isBusy) this.#running.abort();
    this.#set({ watched });
    const [before, submission] = [this.#recording, this.#submission];
    const needsSandbox = this.#running.signal.aborted;
    if (needsSandbox) this.#running = new AbortController();
    const { signal } = this.#running;
    const sandbox =
      submission &&
      (needsSandbox ? this.#sandboxFor(submission.program) : (submission.runner as Sandbox));
    const recording = before.then(async () => {
      if (submission && sandbox) submission.runner = sandbox;
      const found = await work().catch((): Partial<Watched> => ({ trace: 'stopped' }));
      // JavaScript may have left timers running. Python, which is slow to start, is kept.
      if (sandbox?.language !== 'python') sandbox?.close();
      if (this.watched !== watched) return;
      const isLost = signal.aborted && typeof found.trace === 'string';
      this.#set({ watched: { ...watched, ...(isLost ? { trace: 'stopped' } : found) } });
    });
    this.#recording = recording;
    await recording;
  }

  #sandboxFor({ language }: Program): Sandbox {
    return new Sandbox(language as Runnable, this.#running.signal, (download) =>
      this.#set({ download }),
    );
  }

  #set(changes: Partial<Check>): void {
    Object.assign(this, changes);
    this.onChange();
  }
}
