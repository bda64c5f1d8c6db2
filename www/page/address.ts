// Keeps the page's URL on the view that it shows.

import type { Session } from '../control/session.ts';
import { toQuery, valuesOf } from './link.ts';

/** Safari allows only about three changes of the URL a second. */
const DELAY_MS = 350;
const UNWRITTEN = 'knight-moves:unwritten';

/** A sandboxed frame has no storage, and a srcdoc frame no URL of its own. Neither loses much. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The URL's query, unless this is a reload that came before the URL had caught up. */
export function openingQuery(): string {
  const [href, query] = attempt(() => sessionStorage.getItem(UNWRITTEN))?.split(' ') ?? [];
  attempt(() => sessionStorage.removeItem(UNWRITTEN));
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!query || href !== location.href || arrival?.type !== 'reload') return location.search;
  attempt(() => history.replaceState(null, '', query + location.hash));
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
    attempt(() => history.replaceState(null, '', query + location.hash));
  };
  const request = (): void => {
    if (!isWaiting) queueMicrotask(write);
    isWaiting = true;
  };
  session.subscribe(request);
  addEventListener('pagehide', () => {
    if (present() === written) return;
    attempt(() => sessionStorage.setItem(UNWRITTEN, `${location.href} ${present()}`));
  });
  return request;
}
