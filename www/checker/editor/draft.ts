// What is in the editor: one of her drafts or an example, with its task and its language.
// Typing changes only the draft that is open. Text that takes the place of all of it is a new one.

import type { Assignment } from '../judge/judge.ts';
import { FIRST_TASK, type Task } from '../tasks/tasks.ts';
import { exampleCode, exampleFile, exampleId, STARTER } from './examples.ts';
import { type Language, recognise } from './language.ts';
import { type Saved, save, savedDrafts } from './storage.ts';

const newId = (): string => Math.random().toString(36).slice(2);

export class Draft {
  /** As this page last saw it. An example is saved only once it is edited. */
  open!: Saved;
  /** Her choices for this code, which overrule ours. */
  chosen: Language | null = null;
  calling: Assignment | null = null;
  recognised: Language;

  /** With no task, it is found by trying the code. `onOpen` hears of text that was not typed. */
  constructor(
    public task: Task | undefined,
    language: Language | undefined,
    private readonly onOpen: (code: string) => void,
  ) {
    this.recognised = language ?? 'javascript';
    this.#openLatest(language);
  }

  get language(): Language {
    return this.chosen ?? this.recognised;
  }

  /** Her solutions to this task, the latest first. */
  get own(): Saved[] {
    return this.#saved.filter(({ example }) => !example);
  }

  get edits(): Saved[] {
    return this.#saved.filter(({ example }) => example);
  }

  /** The menu's name for the example that is open, edited or not. */
  get example(): string | null {
    return this.open.example && exampleId(this.open.example);
  }

  openSaved(saved: Saved): void {
    [this.open, this.chosen, this.calling] = [saved, null, null];
    this.recognised = recognise(saved.code) ?? this.recognised;
    this.onOpen(saved.code);
  }

  /** As we wrote it. Her edits of it stay a draft of their own. */
  openExample(id: string): void {
    const [task, { language }] = [this.task ?? FIRST_TASK, this];
    const example = exampleFile(task, id, language);
    this.recognised = language;
    this.openSaved({ id: newId(), code: exampleCode(example), task: task.id, example });
  }

  chooseLanguage(language: Language | null): void {
    this.chosen = language;
    if (!language || !this.example || this.isEdited) return;
    const exists = exampleCode(exampleFile(this.task ?? FIRST_TASK, this.example, language));
    this.openExample(exists ? this.example : STARTER);
    this.chosen = language;
  }

  /** Her own code stays if she only overrules the task that was found for it. */
  chooseTask(task: Task | undefined): void {
    const wasFound = !this.task;
    [this.task, this.calling] = [task, null];
    const belongs = !task || (this.open.task ?? task.id) === task.id;
    const stays = belongs || (wasFound && !this.#saved.length);
    if (!(stays && (!this.example || this.isEdited))) this.#openLatest();
  }

  get isEdited(): boolean {
    return !!this.open.example && this.open.code !== exampleCode(this.open.example);
  }

  edit(code: string, isNew: boolean): void {
    const { id, code: before, task, example } = this.open;
    const assigned = this.task?.id ?? null;
    // A first solution is often written inside the starter.
    const isFirst = this.example === STARTER && !this.own.length;
    if (isNew) [this.chosen, this.calling] = [null, null];
    if (isNew || isFirst) {
      this.open = { id: newId(), code, task: assigned, example: null };
    } else {
      // What another tab or another task has under this id is left as it is.
      const isTaken = savedDrafts().some((saved) => saved.id === id && saved.code !== before);
      const isMoved = !!task && !!assigned && task !== assigned;
      this.open = { id: isTaken || isMoved ? newId() : id, code, task: assigned ?? task, example };
    }
    this.recognised = recognise(code) ?? this.recognised;
    save(this.open);
  }

  /** Files her code under the task that it was found to solve. */
  solves({ id }: Task): void {
    if (this.task || this.example || this.open.task === id) return;
    this.open = { ...this.open, task: id };
    save(this.open);
  }

  /** Takes over what another tab has typed into the same draft. */
  refresh(): void {
    const saved = savedDrafts().find(({ id }) => id === this.open.id);
    if (saved && saved.code !== this.open.code) this.openSaved(saved);
  }

  get #saved(): Saved[] {
    return savedDrafts().filter(
      ({ task }) => !this.task || (task ?? this.task.id) === this.task.id,
    );
  }

  #openLatest(language?: Language): void {
    const suits = ({ code }: Saved): boolean =>
      !language || (recognise(code) ?? language) === language;
    const latest = [...this.own, ...this.edits].find(suits);
    if (latest) this.openSaved(latest);
    else this.openExample(STARTER);
  }
}
