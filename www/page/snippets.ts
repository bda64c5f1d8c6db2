// A view as a link, as markup and as a file. The DOM's own serialiser writes them, so text stays text.

import type { Values } from '../model/options.ts';
import { linkParameters, toQuery } from './link.ts';

/** The page's whole script, which the build wraps in this function. */
declare const site: () => void;

const SCRIPT = 'knight-moves.js';
export const PAGE = 'knight-moves.html';

export const isServed = /^https?:$/.test(location.protocol);

export const SHAPES = ['app', 'figure', 'loop'] as const;
export type Shape = (typeof SHAPES)[number];

/** Elements made in this document do not load or run. */
const inert = document.implementation.createHTMLDocument();

export function shaped(values: Values, shape: Shape): Values {
  if (shape === 'app') return values;
  const panels = values.panels.filter((panel) => panel !== 'editor');
  const figure: Values = { ...values, panels, locked: true, controls: 'steps' };
  if (shape === 'figure') return figure;
  return { ...figure, mode: 'watch', step: 0, controls: false, autoplay: true, loop: true };
}

export function scriptsNeeded(): string[] {
  const { lang } = document.documentElement;
  return lang === 'en' ? [SCRIPT] : [SCRIPT, `locales/${lang}.js`];
}

function tag(name: string, attributes: [string, string][]): string {
  const element = inert.createElement(name);
  for (const [key, value] of attributes) element.setAttribute(key, value);
  return element.outerHTML;
}

export function snippets(values: Values): Record<'link' | 'element' | 'iframe', string> {
  const page = location.href.replace(/[?#].*/, '');
  const scripts = scriptsNeeded().map((file) =>
    tag('script', [['src', isServed ? new URL(file, page).href : file]]),
  );
  const iframe = tag('iframe', [
    ['src', (isServed ? page : PAGE) + toQuery(values, true)],
    ['title', 'knight-moves'],
    ['width', '100%'],
    ['height', values.controls === true || values.mode !== 'watch' ? '640' : '480'],
    ['style', 'border: 0'],
    ['allow', 'fullscreen; clipboard-write'],
  ]);
  return {
    link: page + toQuery(values),
    element: [...scripts, tag('knight-moves', linkParameters(values))].join('\n'),
    iframe,
  };
}

export function singleFile(pristine: HTMLElement, values: Values): Blob {
  const page = inert.importNode(pristine, true);
  page.dataset.view = toQuery(values);
  const script = Object.assign(inert.createElement('script'), { textContent: `(${site})()` });
  page.querySelector('body > script')?.replaceWith(script);
  // The site's other pages are files of their own, which will not be beside the download.
  for (const link of page.querySelectorAll('nav a')) {
    if (isServed)
      link.setAttribute('href', new URL(link.getAttribute('href') ?? '', location.href).href);
    else link.remove();
  }
  return new Blob([`<!doctype html>\n${page.outerHTML}`], { type: 'text/html' });
}
