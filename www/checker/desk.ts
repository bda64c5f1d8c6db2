// The page's state, and everything that a learner can do to it.

import type { Message } from '../base/messages.ts';
import { Check } from './check.ts';
import { isOutput, judgeOutput } from './driver/output.ts';
import { type DriverFit, driverFits } from './driver/signatures.ts';
import { Draft } from './editor/draft.ts';
import { Editor } from './editor/editor.ts';
import { isRunnable, tidy } from './editor/language.ts';
import { type Summary, summaryOf } from './judge/judge.ts';
import type { Fit } from './judge/subject.ts';
import type { Settings } from './settings.ts';
import { TASKS } from './tasks/tasks.ts';
import { faultOf } from './view/report.ts';
import { text } from './view/words.ts';

export interface Listeners {
  onChange(): void;
  /** A check has begun, or there is something else to read where its verdict would be. */
  onStart(): void;
  onVerdict(summary: Summary): void;
}

export class Desk {
  readonly editor: Editor;
  readonly draft: Draft;
  check: Check | null = null;
  /** Why an output or the page's address could not be read. What is on screen stays. */
  notices: Message[];
  /** What a driver printed for the code that was checked. */
  #output: string | null = null;

  constructor(
    readonly settings: Settings,
    private readonly listeners: Listeners,
  ) {
    this.notices = settings.faults;
    this.editor = new Editor(text('code-editor'), {
      onEdit: (code, isNew) => this.change((draft) => draft.edit(code, isNew)),
      onSubmit: () => this.run(),
      isDisposable: () => !!this.draft.example && !this.draft.isEdited,
    });
    this.draft = new Draft(settings.task, settings.language, (code) => this.editor.open(code));
    this.editor.language = this.draft.language;
  }

  get tasks(): typeof TASKS {
    return this.draft.task ? [this.draft.task] : TASKS;
  }

  /** Whether the page shows a driver in place of results. */
  get needsDriver(): boolean {
    return !this.check && !isRunnable(this.draft.language);
  }

  /** The ways in which a driver could call her code, and the one that it does. */
  get driving(): { fits: DriverFit[]; fit?: DriverFit } {
    const { open, language, calling } = this.draft;
    const fits = driverFits(tidy(open.code), language, this.tasks);
    const chosen = fits.find(
      ({ way, entry }) => way === calling?.way && entry.name === calling.name,
    );
    return { fits, fit: chosen ?? fits[0] };
  }

  change(action: (draft: Draft) => void): void {
    action(this.draft);
    // The editor takes no change while it is reporting one.
    queueMicrotask(() => {
      this.editor.language = this.draft.language;
    });
    this.listeners.onChange();
  }

  /** Overrules how her code is called. */
  callAs({ task, way, entry }: Fit): void {
    this.draft.calling = { task, way, name: entry.name };
    if (isRunnable(this.draft.language)) this.run();
    else this.listeners.onChange();
  }

  clear(): void {
    this.#replace(null);
  }

  async run(): Promise<void> {
    const { open, language, task, calling } = this.draft;
    const output = isOutput(open.code) ? open.code : this.check?.code === open.code && this.#output;
    if (output) return this.read(output);
    if (!isRunnable(language)) {
      this.#replace(null);
      return this.listeners.onVerdict({
        task: task?.id ?? null,
        verdict: 'error',
        wrong: [],
        slow: [],
      });
    }
    const check = new Check(open.code, this.listeners.onChange);
    this.#replace(check);
    if (await check.run({ language, code: tidy(open.code) }, calling ?? { task }))
      this.#announce(check);
  }

  /** Judges what a driver printed. */
  async read(output: string): Promise<void> {
    const found = await judgeOutput(output, this.tasks);
    if ('key' in found) {
      this.notices = [found];
      return this.listeners.onStart();
    }
    const check = new Check(this.draft.open.code, this.listeners.onChange);
    this.#replace(check);
    this.#output = output;
    await check.conclude(found.judgement, found.tracer);
    if (check === this.check) this.#announce(check);
  }

  #replace(check: Check | null): void {
    this.check?.end();
    [this.check, this.notices, this.#output] = [check, [], null];
    this.editor.blame(null);
    this.listeners.onStart();
  }

  #announce({ code, judgement, shown }: Check): void {
    if (code === this.draft.open.code) {
      this.editor.blame(faultOf(judgement, shown)?.line ?? null);
      if (judgement.fit) this.draft.solves(judgement.fit.task);
    }
    this.listeners.onVerdict(summaryOf(judgement, this.draft.task));
  }
}
