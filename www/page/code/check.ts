// One press of Check, from the first target to the pictures that she asks for afterwards.

import { type Square, same } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { diagnose, waste } from './diagnosis.ts';
import { type Judgement, judge, leadOf, type Outcome, type Summary, summaryOf } from './judge.ts';
import { isRunnable, type Language, tidy } from './language.ts';
import { OUTPUT_CAP, type Runnable } from './protocol.ts';
import { Sandbox } from './sandbox.ts';
import { LADDER, type Truth, truthOf } from './targets.ts';
import { type Trace, Tracer } from './trace.ts';

export interface Watched {
  target: Square;
  truth: Truth;
  /** `blank` means that no faithful picture was found. */
  trace: Trace | 'tracing' | 'stopped' | 'blank';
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
  #sandbox?: Sandbox;
  #tracer?: Tracer;
  #isOver = false;

  constructor(
    readonly language: Language,
    readonly code: string,
    readonly onChange: () => void,
  ) {}

  get isBusy(): boolean {
    return this.phase === 'judging' || this.watched?.trace === 'tracing';
  }

  get isOutputCut(): boolean {
    return this.output.length > OUTPUT_CAP;
  }

  /** The outcome to show: the one that she picked, or else the smallest counterexample. */
  get shown(): Outcome | undefined {
    const { judgement } = this;
    return this.watched
      ? judgement.outcomes.find(({ target }) => same(target, this.watched?.target))
      : leadOf(judgement);
  }

  /** Gives null if there is no verdict, because it was stopped or could not start. */
  async run(): Promise<Summary | null> {
    const { language } = this;
    if (!isRunnable(language)) {
      this.#giveUp(
        message('code-other-language', { language: message(`code-language-${language}`) }),
      );
      return { verdict: 'error', wrong: [], slow: [] };
    }
    if (language === 'python' && location.protocol === 'file:') {
      return this.#giveUp(message('code-needs-server'));
    }
    const program = { language, code: tidy(this.code) };
    const { signal } = this.#running;
    const sandbox = this.#open(language);
    try {
      const judgement = await judge(sandbox, program, (judgement) =>
        this.#set({ judgement, download: null }),
      );
      const cause = await diagnose(judgement);
      signal.throwIfAborted();
      this.#set({ judgement, cause, phase: 'judged' });
      if (judgement.failure) sandbox.close();
      else {
        this.#tracer = new Tracer(program);
        this.watch(leadOf(judgement)?.target ?? (LADDER[0] as Square));
      }
      return summaryOf(judgement);
    } catch (error) {
      if (signal.aborted) return null;
      const reason = (error as Error).message;
      return this.#giveUp(message('code-cannot-start', { language, reason }));
    }
  }

  get canWatch(): boolean {
    return !!this.#tracer;
  }

  /** Runs the code that was checked, whatever the editor holds by now. */
  async watch(target: Square): Promise<void> {
    if (!this.#tracer) return;
    const truth = await truthOf(target);
    if (this.#isOver) return;
    if (this.isBusy) this.#interrupt();
    const { signal } = this.#running;
    const sandbox = this.#open(this.#tracer.program.language);
    this.#set({ watched: { target, truth, trace: 'tracing' } });
    const trace = await this.#tracer.trace(sandbox, target).catch(() => 'stopped' as const);
    // JavaScript may have left timers running. Python, which is slow to start, is kept.
    if (sandbox.language !== 'python') sandbox.close();
    if (signal.aborted) return;
    const lead = leadOf(this.judgement);
    if (lead?.verdict === 'slow' && same(lead.target, target) && trace && trace !== 'stopped') {
      this.cause ??= waste(trace);
    }
    this.#set({ watched: { target, truth, trace: trace ?? 'blank' } });
  }

  stop(): void {
    this.#interrupt();
    if (this.phase === 'judging') this.#set({ phase: 'stopped' });
    else if (this.watched?.trace === 'tracing') {
      this.#set({ watched: { ...this.watched, trace: 'stopped' } });
    }
  }

  /** For good, when another check takes its place. */
  end(): void {
    this.#isOver = true;
    this.stop();
  }

  #interrupt(): void {
    this.#running.abort();
    this.#running = new AbortController();
    this.#sandbox = undefined;
  }

  #open(language: Runnable): Sandbox {
    this.#sandbox ??= new Sandbox(language, this.#running.signal, {
      onPrint: (text) => {
        // What a recorded copy prints is not hers to read twice.
        if (this.phase !== 'judging') return;
        this.#set({ output: (this.output + text).slice(0, OUTPUT_CAP + 1) });
      },
      onProgress: (download) => this.#set({ download }),
    });
    return this.#sandbox;
  }

  #giveUp(obstacle: Message): null {
    this.#set({ obstacle, phase: 'stopped' });
    return null;
  }

  #set(changes: Partial<Check>): void {
    Object.assign(this, changes);
    this.onChange();
  }
}
