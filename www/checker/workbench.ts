// The page's state, and everything that a learner can do to it.

import type { Message } from '../base/messages.ts';
import { rememberedLanguage, rememberLanguage } from '../page/programming-language.ts';
import { type Choice, type Invocation, Program } from './call/program.ts';
import { Check } from './check.ts';
import { judgeOutput } from './driver/output.ts';
import { Draft } from './editor/draft.ts';
import { Editor } from './editor/editor.ts';
import { WITH_STARTER } from './editor/examples.ts';
import { isOutput } from './engine.ts';
import { type Summary, summaryOf } from './judge/judgement.ts';
import { isRunnable, type Language, tidy } from './language.ts';
import type { Settings } from './settings.ts';
import { faultOf } from './view/report.ts';
import { text } from './view/words.ts';

export interface Listeners {
  onChange(): void;
  /** A check has begun, or there is something else to read where its verdict would be. */
  onStart(): void;
  onVerdict(summary: Summary): void;
}

export class Workbench {
  readonly editor: Editor;
  readonly draft: Draft;
  check: Check | null = null;
  /** Why an output or the page's address could not be read. What is on screen stays. */
  notices: Message[];
  /** What a driver printed for the code that was checked. */
  #output: string | null = null;
  #program?: Program;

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
    const usual = settings.isFramed ? undefined : rememberedLanguage(WITH_STARTER);
    this.draft = new Draft(
      settings.task,
      settings.language,
      (code) => this.editor.open(code),
      usual,
    );
    this.editor.language = this.draft.language;
  }

  /** Whether the page shows a driver in place of results. */
  get needsDriver(): boolean {
    return !this.check && !isRunnable(this.draft.language);
  }

  /** What the editor holds. */
  get program(): Program {
    const [code, { language }] = [tidy(this.draft.open.code), this.draft];
    if (this.#program?.code !== code || this.#program.language !== language)
      this.#program = new Program(code, language);
    return this.#program;
  }

  /** The ways in which a driver could call the code. It takes the first. */
  get invocations(): Invocation[] {
    const { task, choice } = this.draft;
    return this.program
      .invocations(choice)
      .filter(({ convention }) => !task || convention.task === task);
  }

  change(action: (draft: Draft) => void): void {
    action(this.draft);
    // The editor takes no change while it is reporting one.
    queueMicrotask(() => {
      this.editor.language = this.draft.language;
    });
    this.listeners.onChange();
  }

  chooseLanguage(language: Language | null): void {
    this.change((draft) => draft.chooseLanguage(language));
    this.#rememberLanguage();
  }

  /** Overrules how the code is called. */
  callAs(choice: Choice): void {
    this.draft.choice = { ...this.draft.choice, ...choice };
    if (isRunnable(this.draft.language)) this.run();
    else this.clear();
  }

  clear(): void {
    this.#replace(null);
  }

  async run(): Promise<void> {
    const { open, language, task, choice } = this.draft;
    const output = isOutput(open.code) ? open.code : this.check?.code === open.code && this.#output;
    if (output) return this.read(output);
    this.#rememberLanguage();
    if (!isRunnable(language)) return this.clear();
    const check = new Check(open.code, this.listeners.onChange);
    this.#replace(check);
    if (await check.run(this.program, { task, ...choice })) this.#announce(check);
  }

  /** Judges what a driver printed. */
  async read(output: string): Promise<void> {
    const { task, language } = this.draft;
    const found = judgeOutput(output, task, isRunnable(language) ? [] : this.invocations);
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

  /** For the site's other pages. A frame belongs to its host. */
  #rememberLanguage(): void {
    if (!this.settings.isFramed) rememberLanguage(this.draft.language);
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
      if (judgement.convention) this.draft.solves(judgement.convention.task);
    }
    this.listeners.onVerdict(summaryOf(judgement, this.draft.task));
  }
}
