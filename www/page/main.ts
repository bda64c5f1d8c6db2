// The full page: the element, tied to the URL, with sharing, export and a chart around it.

import { sessions } from '../element.ts';
import { onKey } from '../keys.ts';
import type { Session } from '../session.ts';
import { setUpChart } from './chart.ts';
import { byId } from './dom.ts';
import { openExport } from './export.ts';
import { fromQuery, toQuery } from './link.ts';
import { openShare } from './share.ts';

export { search } from '../index.ts';

/** Safari allows only about three changes of the URL a second. */
const URL_DELAY_MS = 350;

const root = document.documentElement;
/** The page as it was loaded, which is what a download is made from. */
const pristine = root.cloneNode(true) as HTMLElement;
const element = document.querySelector('knight-moves') as HTMLElementTagNameMap['knight-moves'];
const session = sessions.get(element) as Session;
const { store } = session;

// A downloaded page carries its view with it.
const linked = fromQuery(location.search);
const saved = fromQuery(root.dataset.view ?? '');
const { given } = linked.given.length ? linked : saved;
const embed = linked.embed || saved.embed;
for (const [name, value] of given) element.setAttribute(name, value);
root.classList.toggle('embed', embed);
void element.ready;

let isResting = false;
let written: string | undefined;
function writeUrl(): void {
  isResting = false;
  const query = toQuery(store.options, embed);
  // The link that was opened stays as it is until the view moves on from it.
  written ??= query;
  if (query === written) return;
  [written, isResting] = [query, true];
  setTimeout(writeUrl, URL_DELAY_MS);
  try {
    history.replaceState(null, '', query + location.hash);
  } catch {
    // A srcdoc frame has no URL of its own to keep.
  }
}

store.listeners.add(() => {
  for (const name of ['theme', 'mode'] as const) {
    if (root.dataset[name] !== store.options[name]) root.dataset[name] = store.options[name];
  }
  if (store.race && !isResting) writeUrl();
});

// A clicker should work as soon as the page is up, before anything has the focus.
addEventListener('keydown', (event) => {
  if (event.target === document.body && /^(Page|Arrow(Left|Right))/.test(event.key))
    onKey(session, event);
});

element.addEventListener('knight-score', ({ type, detail }) => {
  // Any course page may frame this one, and a score is no secret from it.
  if (parent !== window) parent.postMessage({ type, ...detail }, '*');
});

byId('open-share').onclick = () => openShare(store, pristine);
byId('open-export').onclick = () => openExport(session);
setUpChart(store);
