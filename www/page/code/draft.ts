// What is in the editor: her own code or an example, and its language. Her own is kept.

import { browserStorage } from '../../base/storage.ts';
import { Editor } from './editor.ts';
import { exampleCode, STARTER } from './examples.ts';
import { isRunnable, type Language, recognise } from './language.ts';
import type { Runnable } from './protocol.ts';

const KEY = 'knight-moves-code';

export class Draft {
  readonly editor: Editor;
  /** The last code that she wrote or pasted. Looking at an example does not lose it. */
  own = browserStorage.get(KEY);
  /** The example in the editor, until it is edited. */
  example: string | null = this.own ? null : STARTER;
  /** Her choice of language, which overrules ours. */
  chosen: Runnable | null = null;
  recognised: Language = 'javascript';

  constructor(
    label: string,
    readonly onChange: () => void,
    onSubmit: () => void,
  ) {
    this.editor = new Editor(this.own || exampleCode(STARTER, 'javascript'), label, {
      onEdit: () => this.#edited(),
      onSubmit,
      isDisposable: () => this.example !== null,
    });
    this.#recognise();
  }

  get language(): Language {
    return this.chosen ?? this.recognised;
  }

  /** The language for colours and examples. */
  get #nearest(): Runnable {
    return isRunnable(this.language) ? this.language : 'javascript';
  }

  /** Shows an example, or with null her own code. */
  open(example: string | null): void {
    this.example = example;
    this.editor.code = example ? exampleCode(example, this.#nearest) : this.own;
  }

  choose(language: Runnable | null): void {
    this.chosen = language;
    if (this.example) this.open(this.example);
    this.#recognise();
    this.onChange();
  }

  #edited(): void {
    const { code } = this.editor;
    if (!this.example || code !== exampleCode(this.example, this.#nearest)) {
      // She chose a language to see the examples in, or for code that has now gone.
      if (this.example && recognise(code)) this.chosen = null;
      this.example = null;
      this.own = code;
      browserStorage.set(KEY, code);
    }
    this.#recognise();
    this.onChange();
  }

  #recognise(): void {
    this.recognised = recognise(this.editor.code) ?? this.recognised;
    // The editor takes no change while it is reporting one.
    queueMicrotask(() => {
      this.editor.language = this.#nearest;
    });
  }
}
