// The share dialog. Markup is made by the DOM's own serialiser, so users' text stays text.

import { html, nothing, type TemplateResult } from 'lit-html';
import { copy } from '../actions.ts';
import type { Options } from '../options.ts';
import type { Store } from '../store.ts';
import { byId, download, showDialog } from './dom.ts';
import { stated, toQuery } from './link.ts';

const SCRIPT = 'knight-moves.js';
const PAGE = 'knight-moves.html';

const isServed = /^https?:$/.test(location.protocol);

/** Elements made in this document do not load or run. */
const inert = document.implementation.createHTMLDocument();

function tag(name: string, attributes: [string, string][]): string {
  const element = inert.createElement(name);
  for (const [key, value] of attributes) element.setAttribute(key, value);
  return element.outerHTML;
}

function snippets(options: Options): { link: string; element: string; iframe: string } {
  const page = location.href.replace(/[?#].*/, '');
  const script = tag('script', [['src', isServed ? new URL(SCRIPT, page).href : SCRIPT]]);
  const iframe = tag('iframe', [
    ['src', (isServed ? page : PAGE) + toQuery(options, true)],
    ['title', 'knight-moves'],
    ['width', '100%'],
    ['height', '640'],
    ['style', 'border: 0'],
    ['allow', 'fullscreen; clipboard-write'],
  ]);
  return {
    link: page + toQuery(options),
    element: `${script}\n${tag('knight-moves', stated(options))}`,
    iframe,
  };
}

function singleFile(pristine: HTMLElement, options: Options): Blob {
  const page = inert.importNode(pristine, true);
  page.dataset.view = toQuery(options);
  // The lesson is a file of its own, which will not be beside the download.
  const lesson = page.querySelector('#lesson');
  if (isServed) lesson?.setAttribute('href', byId<HTMLAnchorElement>('lesson').href);
  else lesson?.remove();
  return new Blob([`<!doctype html>\n${page.outerHTML}`], { type: 'text/html' });
}

export function openShare(store: Store, pristine: HTMLElement): void {
  const { options } = store;
  const { link, element, iframe } = snippets(options);

  const offer = (
    id: string,
    title: string,
    text: string,
    rows: number,
    note: string,
  ): TemplateResult => {
    const outcome = store.copied?.text === text ? store.copied.ok : undefined;
    const onCopy = async (): Promise<void> => {
      await copy(store, text);
      byId<HTMLTextAreaElement>(id).select();
      show();
    };
    const label =
      outcome === undefined
        ? `Copy ${title.toLowerCase()}`
        : outcome
          ? 'Copied'
          : 'Selected: copy it by hand';
    return html`<div class="line"><label for=${id}>${title}</label><button @click=${onCopy}>${label}</button></div>
      <textarea id=${id} readonly rows=${rows} .value=${text}></textarea>${isServed ? nothing : html`<p>${note}</p>`}`;
  };
  const show = (): void =>
    showDialog(
      byId('share'),
      html`${offer('share-link', 'Link', link, 2, 'This page is a file on your computer, so the link works only here.')}
        ${offer('share-element', 'Element snippet', element, 3, `Put the file ${SCRIPT} beside your page.`)}
        ${offer('share-iframe', 'Iframe snippet', iframe, 3, `Put the file ${PAGE} beside your page.`)}
        <div class="line"><b>One file</b><button @click=${() => download(PAGE, singleFile(pristine, options))}>Download HTML</button></div>
        <p>The whole page, opening on this view. It works offline.</p>`,
    );
  show();
}
