// The text box for code.

import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import {
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { Language } from '../language.ts';

const MODES: Partial<Record<Language, Extension>> = {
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

/** A program that is pasted over all the text is shown from its beginning. */
const fromTheTop = EditorState.transactionFilter.of((change) => {
  const { from, to } = change.startState.selection.main;
  const isWhole = change.isUserEvent('input.paste') && to - from === change.startState.doc.length;
  return isWhole ? [change, { selection: { anchor: 0 }, sequential: true }] : change;
});

export interface EditorListeners {
  /** `isNew` says that the text took the place of all that was there. */
  onEdit(code: string, isNew: boolean): void;
  onSubmit(): void;
  /** Whether a program that is pasted should take the place of the text, and not join it. */
  isDisposable(): boolean;
}

export class Editor {
  readonly #view = new EditorView();
  readonly #mode = new Compartment();
  readonly #extensions: Extension;
  #language?: Language;

  constructor(label: string, { onEdit, onSubmit, isDisposable }: EditorListeners) {
    const submit = (): boolean => {
      onSubmit();
      return true;
    };
    const paste = ({ clipboardData }: ClipboardEvent, view: EditorView): void => {
      const isProgram = /\b(def|function|class)\b|=>|\).*\s*\{[^}]*\breturn\b/.test(
        clipboardData?.getData('text') ?? '',
      );
      if (isProgram && isDisposable() && view.state.selection.main.empty) {
        view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
      }
    };
    const report = ({ changes, docChanged, startState, state, transactions }: ViewUpdate): void => {
      const { from, to } = startState.selection.main;
      const isTyped = transactions.some(
        (one) => one.isUserEvent('input') || one.isUserEvent('delete'),
      );
      const isInPlace = transactions.some(
        (one) => one.isUserEvent('input.indent') || one.isUserEvent('delete.dedent'),
      );
      let replaced = to - from;
      changes.iterChangedRanges((first, last) => {
        replaced = Math.max(replaced, last - first);
      });
      // A selection by hand often misses a brace or a line's end.
      const wasAll = replaced >= 0.9 * startState.doc.toString().trim().length;
      if (docChanged) onEdit(state.doc.toString(), isTyped && !isInPlace && wasAll);
    };
    this.#extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      blamed,
      fromTheTop,
      this.#mode.of([]),
      // Tab is left alone, so that the keyboard can leave.
      keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.domEventHandlers({ paste }),
      EditorView.updateListener.of(report),
    ];
  }

  get dom(): HTMLElement {
    return this.#view.dom;
  }

  /** With a history of its own, so that Undo cannot bring another draft's text into it. */
  open(doc: string): void {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#language = undefined;
  }

  set language(language: Language) {
    if (language === this.#language) return;
    this.#language = language;
    this.#view.dispatch({
      effects: this.#mode.reconfigure(MODES[language] ?? indentUnit.of('    ')),
    });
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
