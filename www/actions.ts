// What the learner's clicks do.

import type { Panel, Square } from './api.d.ts';
import { cameraOf, zoomed } from './board/camera.ts';
import { same } from './engine.ts';
import type { Session } from './session.ts';
import type { Store, Tool } from './store.ts';

export const ZOOM_STEP = 1.6;

/** A locked figure without controls is only a picture: it takes no focus, keys or clicks. */
export function isFigure({ options, exercise }: Store): boolean {
  return options.locked && !options.controls && !exercise;
}

export function toolOf({ options, tool }: Store): Tool {
  return options.locked ? 'inspect' : tool;
}

/** A click, a tap or Enter on a square. */
export function choose(session: Session, square: Square): void {
  const { store } = session;
  const tool = toolOf(store);
  if (store.exercise) store.exercise.click(square);
  else if (tool === 'target') {
    // The arrow keys go back to stepping the search.
    store.cursor = undefined;
    session.aim(square);
  } else if (tool === 'start') session.edit({ from: square }, holdCamera(store));
  else if (tool === 'block') block(session, [square], !isBlocked(store, square));
  else store.set({ inspected: same(square, store.inspected) ? undefined : square });
}

export function isBlocked(store: Store, square: Square): boolean {
  return store.options.blocked.some((wall) => same(wall, square));
}

export function block(session: Session, squares: Square[], on: boolean): void {
  const others = session.current('blocked').filter((wall) => !squares.some((s) => same(s, wall)));
  session.edit({ blocked: on ? [...others, ...squares] : others }, holdCamera(session.store));
}

/** The board must not move under the hand that is editing it. */
function holdCamera(store: Store): true {
  store.camera = cameraOf(store);
  return true;
}

export function zoom(store: Store, factor: number): void {
  store.set({ camera: zoomed(cameraOf(store), factor) });
}

export function togglePanel(session: Session, panel: Panel): void {
  const { panels } = session.store.options;
  const others = panels.filter((open) => open !== panel);
  session.change({ panels: panels.includes(panel) ? others : [...panels, panel] });
}

export function toggleFullScreen({ host }: Store): void {
  // Refusal needs no message: the view simply stays as it is.
  (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen()).catch(
    () => {},
  );
}

export async function copy(store: Store, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    store.set({ copied: { text, ok: true } });
  } catch {
    store.set({ copied: { text, ok: false } });
  }
}
