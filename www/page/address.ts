// Keeps the page's URL on the view that it shows.

import { tabStorage } from '../base/storage.ts';
import type { Session } from '../control/session.ts';
import { toQuery, valuesOf } from './link.ts';

/** Safari allows only about three changes of the URL a second. */
const DELAY_MS = 350;
const UNWRITTEN = 'knight-moves:unwritten';

function replaceQuery(query: string): void {
  try {
    history.replaceState(null, '', query + location.hash);
  } catch {
    // A srcdoc frame has no URL of its own to keep.
  }
}

/** The URL's query, unless this is a reload that came before the URL had caught up. */
export function openingQuery(): string {
  const [href, query] = tabStorage.get(UNWRITTEN).split(' ');
  if (href) tabStorage.set(UNWRITTEN, '');
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!query || href !== location.href || arrival?.type !== 'reload') return location.search;
  replaceQuery(query);
  return query;
}

/** Returns a function to call when something other than the state has changed the link. */
export function keepAddress(session: Session, embed: boolean): () => void {
  const present = (): string => toQuery(valuesOf(session.state), embed);
  let written: string | undefined;
  let isWaiting = false;

  const write = (): void => {
    isWaiting = false;
    if (session.state.isBlank) return;
    const query = present();
    // The link that was opened stays as it is until the view moves on from it.
    written ??= query;
    if (query === written) return;
    [written, isWaiting] = [query, true];
    setTimeout(write, DELAY_MS);
    replaceQuery(query);
  };
  const request = (): void => {
    if (!isWaiting) queueMicrotask(write);
    isWaiting = true;
  };
  session.subscribe(request);
  addEventListener('pagehide', () => {
    if (present() === written) return;
    tabStorage.set(UNWRITTEN, `${location.href} ${present()}`);
  });
  return request;
}
