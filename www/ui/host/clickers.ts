// The figures of a page that a presenter's remote steps through, one after another.

import type { Session } from '../../control/session.ts';
import { CLICKS, onClicker } from '../keys.ts';
import { isSeen } from './surroundings.ts';

const figures = new Map<HTMLElement, Session>();

const inPageOrder = (a: Node, b: Node): number =>
  a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

/** Forward goes to the first figure in sight that has a step left, and back to the last. */
export function onPageKey(event: KeyboardEvent): void {
  if (!(event.key in CLICKS)) return;
  const listening = [...figures]
    .filter(([host]) => host.ownerDocument.defaultView === event.currentTarget)
    .filter(([host, { state }]) => state.options.clicker && state.race && isSeen(host))
    .sort(([a], [b]) => inPageOrder(a, b));
  if (!CLICKS[event.key]) listening.reverse();
  listening.some(([, session]) => onClicker(session, event));
}

export function joinClickers(host: HTMLElement, session: Session, signal: AbortSignal): void {
  figures.set(host, session);
  signal.addEventListener('abort', () => figures.delete(host));
}
