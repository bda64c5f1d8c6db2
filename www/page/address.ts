// Keeps the page's URL on the view that it shows.

import { tabStorage } from '../base/storage.ts';
import type { Session } from '../control/session.ts';
import { NAMES, type Values } from '../model/options.ts';
import { toQuery, valuesOf } from './link.ts';

/** Safari allows only about three changes of the URL a second. */
const DELAY_MS = 350;

/** Where a view is left that the URL had not caught up with. */
const unwrittenKey = (): string => `knight-moves:unwritten:${location.pathname}${location.search}`;

function replaceQuery(query: string): void {
  try {
    history.replaceState(null, '', query);
  } catch {
    // A srcdoc frame has no URL of its own to keep.
  }
}

/** The view to open: the URL's or, after a reload or Back, the last one that was on screen. */
export function openingQuery(): string {
  const unwritten = tabStorage.get(unwrittenKey());
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (unwritten) tabStorage.set(unwrittenKey(), '');
  if (!unwritten || arrival?.type === 'navigate') return location.search + location.hash;
  replaceQuery(unwritten);
  return unwritten;
}

/** Returns a function to call when something other than the state has changed the link. */
export function keepAddress(session: Session, embed: boolean): () => void {
  let written: string | undefined;
  let isWaiting = false;

  const write = (): void => {
    isWaiting = false;
    if (session.state.isBlank) return;
    const query = toQuery(valuesOf(session.state), embed);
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
  // A browser does not load a link that differs only in its fragment, which holds a large maze.
  addEventListener('hashchange', () => {
    written = undefined;
    location.reload();
  });
  addEventListener('pagehide', () => {
    // These include a problem that is still being solved.
    const asked = Object.fromEntries(NAMES.map((name) => [name, session.requests.current(name)]));
    const algorithms = session.state.replacedAlgorithms ?? asked.algorithms;
    const query = toQuery({ ...asked, algorithms } as Values, embed);
    const isBehind = written !== undefined && query !== written;
    if (isBehind || tabStorage.get(unwrittenKey()))
      tabStorage.set(unwrittenKey(), isBehind ? query : '');
  });
  return request;
}
