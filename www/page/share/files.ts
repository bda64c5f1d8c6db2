// The page and the element's script as files, made with no request so that they can be made offline.

import packedModule from 'inline:module';
import translations from 'inline:translations';
import { strFromU8 } from 'fflate';
import { toQuery } from '../link.ts';
import { isPublic } from './hosting.ts';
import { type Caption, captionedValues, type Shared } from './snippets.ts';

/** The page's whole script, which the build wraps in this function. */
declare const site: () => void;
/** The text of knight-moves.js before and after its WebAssembly module, which this script has too. */
declare const ELEMENT_SCRIPT: [string, string];

/** The page as it was loaded. Elements of this other document do not load or run. */
const pristine = document.implementation
  .createHTMLDocument()
  .importNode(document.documentElement, true);

export function elementScript(): Blob {
  const { lang } = document.documentElement;
  const script = ELEMENT_SCRIPT.join(btoa(strFromU8(packedModule, true)));
  const given = JSON.stringify([lang, translations[lang]]);
  // Escaped, since a page that names no encoding would misread the script's.
  const ascii = given.replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const language = lang in translations ? `KnightMoves.addLocale(...${ascii});\n` : '';
  return new Blob([script, language], { type: 'text/javascript' });
}

export function captionElement([step, text]: Caption): HTMLElement {
  const caption = Object.assign(document.createElement('p'), { textContent: text });
  caption.dataset.step = String(step);
  return caption;
}

/** The whole page, opening on a view. In a SCORM package it is the exercise alone. */
export function singleFile(shared: Shared, isScorm = false): string {
  const page = pristine.cloneNode(true) as HTMLElement;
  page.dataset.view = toQuery(captionedValues(shared), isScorm);
  page.toggleAttribute('data-scorm', isScorm);
  const script = Object.assign(page.ownerDocument.createElement('script'), {
    textContent: `(${site})()`,
  });
  page.querySelector('body > script')?.replaceWith(script);
  for (const caption of page.querySelectorAll('[data-step]')) caption.remove();
  page.querySelector('knight-moves')?.append(...shared.captions.map(captionElement));
  // The site's other pages are files of their own, which will not be beside the download.
  for (const link of page.querySelectorAll('a[data-local]')) {
    const address = new URL(link.getAttribute('href') ?? '', document.baseURI);
    if (isPublic(address)) link.setAttribute('href', address.href);
    else link.remove();
  }
  return `<!doctype html>\n${page.outerHTML}`;
}
