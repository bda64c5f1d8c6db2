// The text box for code.

import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Runnable } from './protocol.ts';

const MODES = {
  javascript: [javascriptLanguage, indentUnit.of('  ')],
  typescript: [typescriptLanguage, indentUnit.of('  ')],
  python: [pythonLanguage, indentUnit.of('    ')],
};

/** Marks the line that starts at this position, or none. Any edit clears the mark. */
const blame = StateEffect.define<number | null>();
const blamed = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const at = effects.find((effect) => effect.is(blame))?.value;
    if (typeof at === 'number')
      return Decoration.set(Decoration.line({ class: 'blamed' }).range(at));
    return at === null || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorListeners {
  onEdit(): void;
  onSubmit(): void;
  /** Whether a program that is pasted should take the place of the text, and not join it. */
  isDisposable(): boolean;
}

export class Editor {
  readonly #view: EditorView;
  readonly #mode = new Compartment();
  #language?: Runnable;

  constructor(code: string, label: string, { onEdit, onSubmit, isDisposable }: EditorListeners) {
    const submit = (): boolean => {
      onSubmit();
      return true;
    };
    const paste = ({ clipboardData }: ClipboardEvent, view: EditorView): void => {
      const isProgram = /\b(def|function|class)\b|=>/.test(clipboardData?.getData('text') ?? '');
      if (isProgram && isDisposable() && view.state.selection.main.empty) {
        view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
      }
    };
    this.#view = new EditorView({
      doc: code,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        blamed,
        this.#mode.of([]),
        // Tab is left alone, so that the keyboard can leave.
        keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.domEventHandlers({ paste }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
      ],
    });
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Undo brings the old text back. */
  set code(insert: string) {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert },
      annotations: isolateHistory.of('full'),
      effects: EditorView.scrollIntoView(0),
    });
  }

  set language(language: Runnable) {
    if (language === this.#language) return;
    this.#language = language;
    this.#view.dispatch({ effects: this.#mode.reconfigure(MODES[language]) });
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }

  blame(line: number | null): void {
    this.#view.dispatch({ effects: blame.of(line && this.#startOf(line)) });
  }

  goTo(line: number): void {
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
  }
}
