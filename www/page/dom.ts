// What the page's dialogs have in common.

import { html, render, type TemplateResult } from 'lit-html';

export function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Fills a dialog, and opens it if it is not open yet. */
export function showDialog(dialog: HTMLDialogElement, content: TemplateResult): void {
  const heading = html`<div class="line"><h2>${dialog.ariaLabel}</h2><button @click=${() => dialog.close()}>Close</button></div>`;
  render([heading, content], dialog);
  if (!dialog.open) dialog.showModal();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
