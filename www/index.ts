// The package's entry point.

import { defineElement } from './element.ts';

export { search } from './search.ts';

// There is no registry on a server, and a page may load this script twice.
if (globalThis.customElements && !customElements.get('knight-moves')) defineElement();
