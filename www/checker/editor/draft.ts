// What is in the editor: one of the learner's drafts or an example, with its task and its language.
// Typing changes only the draft that is open. Text that takes the place of all of it is a new one.

import type { Choice } from '../call/program.ts';
import type { Task } from '../engine.ts';
import { type Language, recognise } from '../language.ts';
import { exampleCode, exampleFile, exampleId, STARTER } from './examples.ts';
import { type Saved, save, savedDrafts } from './storage.ts';

const newId = (): string => Math.random().toString(36).slice(2);

const isIn =
  (wanted?: Language) =>
  ({ code, language }: Saved): boolean =>
    !wanted || (language ?? recognise(code) ?? wanted) === wanted;

export class Draft {
  /** As this page last saw it. An example is saved only once it is edited. */
  open!: Saved;
  /** The learner's choices for this code, which overrule ours. */
  chosen: Language | null = null;
  choice: Choice = {};
  /** The browser would not keep the last change. */
  isUnsaved = false;
  /** The draft that was deleted last, until something is typed. */
  removed: Saved | null = null;
  recognised: Language;

  /**
   * With no task, it is found by trying the code. `onOpen` hears of text that was not typed.
   * `usual` is the starter's language, where none is asked for and there is no draft.
   */
  constructor(
    public task: Task | undefined,
    language: Language | undefined,
    private readonly onOpen: (code: string) => void,
    usual: Language = 'javascript',
  ) {
    this.recognised = language ?? usual;
    this.#openLatest(language);
  }

  get language(): Language {
    return this.chosen ?? this.recognised;
  }

  /** The learner's solutions to this task, the latest first. */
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
    [this.open, this.chosen, this.choice] = [saved, null, {}];
    this.recognised = recognise(saved.code) ?? saved.language ?? this.recognised;
    this.onOpen(saved.code);
  }

  /** As we wrote it. Edits of it stay a draft of their own. */
  openExample(id: string): void {
    const [task, { language }] = [this.task ?? 'infinite', this];
    const example = exampleFile(task, id, language);
    this.recognised = language;
    this.openSaved({ id: newId(), code: exampleCode(example), task, example });
  }

  chooseLanguage(language: Language | null): void {
    this.chosen = language;
    if (!language || !this.example || this.isEdited) return;
    const exists = exampleCode(exampleFile(this.task ?? 'infinite', this.example, language));
    this.openExample(exists ? this.example : STARTER);
    this.chosen = language;
  }

  /** The code stays if only the task that was found for it is overruled. */
  chooseTask(task: Task | undefined): void {
    const wasFound = !this.task;
    [this.task, this.choice] = [task, {}];
    const belongs = !task || (this.open.task ?? task) === task;
    const stays = belongs || (wasFound && !this.#saved.length);
    if (!(stays && (!this.example || this.isEdited))) this.#openLatest();
  }

  get isEdited(): boolean {
    return !!this.open.example && this.open.code !== exampleCode(this.open.example);
  }

  edit(code: string, isNew: boolean): void {
    const { id, code: before, task, example } = this.open;
    const assigned = this.task ?? null;
    this.removed = null;
    // A first solution is often written inside the starter.
    const isFirst = this.example === STARTER && !this.own.some(isIn(this.language));
    if (isNew) [this.chosen, this.choice] = [null, {}];
    if (isNew || isFirst) {
      this.open = { id: newId(), code, task: assigned, example: null };
    } else {
      // What another tab or another task has under this id is left as it is.
      const isTaken = savedDrafts().some((saved) => saved.id === id && saved.code !== before);
      const isMoved = !!task && !!assigned && task !== assigned;
      this.open = { id: isTaken || isMoved ? newId() : id, code, task: assigned ?? task, example };
    }
    this.recognised = recognise(code) ?? this.recognised;
    this.open.language = this.recognised;
    this.isUnsaved = !save(this.open);
  }

  /** Files the code under the task that it was found to solve. */
  solves(task: Task): void {
    if (this.task || this.example || this.open.task === task) return;
    this.open = { ...this.open, task };
    this.isUnsaved = !save(this.open);
  }

  /** Deletes the open draft, and opens the latest that is left. */
  remove(): void {
    const { language } = this;
    this.removed = this.open;
    this.isUnsaved = !save({ ...this.open, code: '' });
    this.#openLatest(language);
  }

  restore(): void {
    if (!this.removed) return;
    this.isUnsaved = !save(this.removed);
    this.openSaved(this.removed);
    this.removed = null;
  }

  /** Takes over what another tab has typed into the same draft. */
  refresh(): void {
    const saved = savedDrafts().find(({ id }) => id === this.open.id);
    if (saved && saved.code !== this.open.code) this.openSaved(saved);
  }

  get #saved(): Saved[] {
    return savedDrafts().filter(({ task }) => !this.task || (task ?? this.task) === this.task);
  }

  #openLatest(language?: Language): void {
    const latest = [...this.own, ...this.edits].find(isIn(language));
    if (latest) this.openSaved(latest);
    else this.openExample(STARTER);
  }
}
