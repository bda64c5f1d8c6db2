// One press of Check, from the first case to the pictures that she asks for afterwards.

import { type Message, message } from '../base/messages.ts';
import { diagnose } from './causes/diagnosis.ts';
import { exhibitOf, inquire } from './causes/inquiry.ts';
import type { Breach } from './causes/replay.ts';
import { type Assignment, type Judgement, judge, leadOf } from './judge/judge.ts';
import { type Fit, Subject } from './judge/subject.ts';
import { Stalled } from './sandbox/download.ts';
import { Forbidden } from './sandbox/policy.ts';
import { OUTPUT_CAP, type Program } from './sandbox/protocol.ts';
import { Sandbox } from './sandbox/sandbox.ts';
import { type Case, idOf, type Truth, truthOf } from './tasks/cases.ts';
import type { Outcome } from './tasks/outcome.ts';
import type { Form } from './tasks/tasks.ts';
import { type Blank, type Trace, Tracer } from './trace/trace.ts';

export interface Watched {
  asked: Case;
  truth: Truth;
  trace: Trace | Blank | 'tracing' | 'stopped';
  breach?: Breach | null;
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
  /** There is none if she ran the code herself, with a driver. */
  #subject?: Subject;
  #tracer?: Tracer;
  /** The recording under way. The next waits for it, since they share the subject. */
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

  get subject(): Pick<Subject, 'program' | 'limit' | 'hasFailingDemos' | 'entries'> | undefined {
    return this.#subject;
  }

  /** The form that the pictures are in. A check that was stopped early has only tried it. */
  get form(): Form | undefined {
    return this.judgement.fit ?? this.#tracer?.form;
  }

  /** The outcome to show: the one that she picked, or else the smallest counterexample. */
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
    const subject = new Subject(sandbox, program, (text) =>
      this.#set({ output: (this.output + text).slice(0, OUTPUT_CAP + 1) }),
    );
    this.#subject = subject;
    try {
      const judgement = await judge(subject, assignment, (judgement) => this.#set({ judgement }));
      signal.throwIfAborted();
      if (!judgement.fit?.entry) sandbox.close();
      await this.conclude(judgement, judgement.fit?.entry && this.#tracerOf(judgement.fit as Fit));
      return !this.#isOver;
    } catch (error) {
      if (!signal.aborted) this.#set({ obstacle: obstacleOf(error, program), phase: 'stopped' });
      return false;
    }
  }

  /** Shows a verdict with its cause and its picture. */
  async conclude(judgement: Judgement, tracer?: Tracer): Promise<void> {
    this.#tracer = tracer;
    const lead = leadOf(judgement);
    this.#set({ judgement, phase: 'judged' });
    if (!tracer || !judgement.outcomes.length) return;
    if (!lead) {
      this.watch(tracer.form.task.sight);
      return;
    }
    const explained = this.#record(lead.asked, async () => {
      const { cause, exhibit } = await inquire(judgement, lead, tracer);
      this.cause = cause;
      const { outcome, trace, breach } = exhibit;
      return { asked: outcome.asked, truth: outcome.truth, trace, breach };
    });
    // A slow run takes its whole time again, which the verdict need not wait for.
    if (lead.verdict !== 'slow') await explained;
  }

  /** Runs the code that was checked, whatever the editor holds by now. */
  async watch(asked: Case): Promise<void> {
    const [tracer, outcome] = [this.#tracer, this.#outcomeOf(asked)];
    if (!tracer) return;
    await this.#record(asked, async () => {
      if (!outcome) return { trace: await tracer.trace(asked) };
      const { trace, breach } = await exhibitOf(tracer, outcome);
      const isLead = outcome === leadOf(this.judgement) && typeof trace !== 'string';
      if (isLead && this.phase === 'judged') this.cause ??= diagnose(this.judgement, trace, breach);
      return { trace, breach };
    });
  }

  /** A recording shows what it has so far. A check shows the beginning of the call under way. */
  stop(): void {
    const latest = this.phase === 'judging' && this.#subject?.latest;
    this.#running.abort();
    if (this.phase === 'judging') this.#set({ phase: 'stopped', download: null });
    if (!latest || this.#isOver) return;
    const tracer = this.#tracerOf(latest.fit);
    this.#tracer = tracer;
    this.#record(latest.asked, async () => ({
      trace: await tracer.trace(latest.asked, 'glimpse'),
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

  /** Shows what some work records, unless she has asked for another picture meanwhile. */
  async #record(asked: Case, work: () => Promise<Partial<Watched>>): Promise<void> {
    const watched: Watched = { asked, truth: await truthOf(asked), trace: 'tracing' };
    if (this.#isOver) return;
    if (this.isBusy) this.#running.abort();
    this.#set({ watched });
    const [before, subject] = [this.#recording, this.#subject];
    const needsSandbox = this.#running.signal.aborted;
    if (needsSandbox) this.#running = new AbortController();
    const { signal } = this.#running;
    const sandbox =
      subject && (needsSandbox ? this.#sandboxFor(subject.program) : (subject.runner as Sandbox));
    const recording = before.then(async () => {
      if (subject && sandbox) subject.runner = sandbox;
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

  #tracerOf(fit: Fit): Tracer {
    return new Tracer(fit, (...request) => (this.#subject as Subject).record(fit, ...request));
  }

  #sandboxFor({ language }: Program): Sandbox {
    return new Sandbox(language, this.#running.signal, (download) => this.#set({ download }));
  }

  #set(changes: Partial<Check>): void {
    Object.assign(this, changes);
    this.onChange();
  }
}
