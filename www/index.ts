// The package's entry point.

import { defineElement } from './element.ts';

export { addLocale } from './base/messages.ts';
export { search } from './engine/search.ts';

// A server has no document, even where a library lends it a registry. A page may load this twice.
if (globalThis.document?.adoptedStyleSheets && !customElements.get('knight-moves')) defineElement();
