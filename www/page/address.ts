// Keeps the page's URL on the view that it shows.

import { tabStorage } from '../base/storage.ts';
import type { Session } from '../control/session.ts';
import { NAMES, type Values } from '../model/options.ts';
import type { State } from '../model/state.ts';
import { toQuery, valuesOf } from './link.ts';

/** Safari allows only about three changes of the URL a second. */
const DELAY_MS = 350;

/** A place in the tab's history. A link has no use for the searches that a far target replaced. */
interface Entry extends Pick<State, 'replacedAlgorithms'> {
  query: string;
}

/** Where a view is left that the URL had not caught up with. */
const unwrittenKey = (): string => `knight-moves:unwritten:${location.href}`;

function replaceEntry({ query, replacedAlgorithms }: Entry): void {
  try {
    history.replaceState({ replacedAlgorithms }, '', query + location.hash);
  } catch {
    // A srcdoc frame has no URL of its own to keep.
  }
}

/** The view to open: the URL's or, after a reload or Back, the last one that was on screen. */
export function openingEntry(): Entry {
  const unwritten = tabStorage.get(unwrittenKey());
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (unwritten) tabStorage.set(unwrittenKey(), '');
  if (!unwritten || arrival?.type === 'navigate')
    return { ...history.state, query: location.search };
  const entry: Entry = JSON.parse(unwritten);
  replaceEntry(entry);
  return entry;
}

/** Returns a function to call when something other than the state has changed the link. */
export function keepAddress(session: Session, embed: boolean): () => void {
  const entryOf = (values: Values): Entry => ({
    query: toQuery(values, embed),
    replacedAlgorithms: session.state.replacedAlgorithms,
  });
  let written: string | undefined;
  let isWaiting = false;

  const write = (): void => {
    isWaiting = false;
    if (session.state.isBlank) return;
    const entry = entryOf(valuesOf(session.state));
    // The link that was opened stays as it is until the view moves on from it.
    written ??= entry.query;
    if (entry.query === written) return;
    [written, isWaiting] = [entry.query, true];
    setTimeout(write, DELAY_MS);
    replaceEntry(entry);
  };
  const request = (): void => {
    if (!isWaiting) queueMicrotask(write);
    isWaiting = true;
  };
  session.subscribe(request);
  addEventListener('pagehide', () => {
    // These include a problem that is still being solved.
    const asked = NAMES.map((name) => [name, session.requests.current(name)]);
    const entry = entryOf(Object.fromEntries(asked));
    const isBehind = written !== undefined && entry.query !== written;
    if (isBehind || tabStorage.get(unwrittenKey()))
      tabStorage.set(unwrittenKey(), isBehind ? JSON.stringify(entry) : '');
  });
  return request;
}
