// A dialog of the page, which follows the element for as long as it is open.

import { html, render, type TemplateResult } from 'lit-html';
import type { Session } from '../control/session.ts';
import type { Screen } from '../ui/screen.ts';
import type { Words } from '../ui/view.ts';

export interface Opening {
  session: Session;
  screen: Screen;
  words: Words;
  refresh(): void;
  /** Aborted when the dialog closes. */
  signal: AbortSignal;
}

/** Called at each opening. Returns what to show, which is asked again whenever something changes. */
export type Dialog = (opening: Opening) => () => TemplateResult;

/** `name` is also the key of its title. */
export function openDialog(name: string, open: Dialog, session: Session, screen: Screen): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  const closing = new AbortController();
  // What is shared or exported is the step on screen, so that must hold still.
  session.playback.pause();
  const { menu } = session.state;
  session.viewing.openMenu();
  const { words } = screen.view;
  const refresh = (): void => {
    if (closing.signal.aborted) return;
    render(
      html`<div class="line"><h2>${words.say(name)}</h2><button @click=${() => dialog.close()}>${words.say('close')}</button></div>${content()}`,
      dialog,
    );
  };
  const content = open({ session, screen, words, refresh, signal: closing.signal });
  const unsubscribe = session.subscribe(() => queueMicrotask(refresh));
  dialog.onclose = () => {
    unsubscribe();
    closing.abort();
    dialog.remove();
    // The entry that opened it went when its menu closed.
    if (menu) screen.focusMenuButton(menu);
  };
  Object.assign(dialog, { className: name, ariaLabel: words.say(name) });
  refresh();
  dialog.showModal();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
