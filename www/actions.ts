// What the learner's clicks and keys do.

import type { Panel, Square } from './api.d.ts';
import { cameraOf, revealing, zoomed } from './board/camera.ts';
import { same } from './engine.ts';
import { Solve } from './exercise.ts';
import type { Session } from './session.ts';
import type { Store, Tool } from './store.ts';

export const ZOOM_STEP = 1.6;

const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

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

/** Handles a key pressed inside the element. Keys that it uses go no further. */
export function onKey(session: Session, event: KeyboardEvent): void {
  const { store } = session;
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || !store.race || isFigure(store)) return;

  const isPaging = event.key.startsWith('Page');
  const isNative =
    target.matches('select, input[type=text]') ||
    (target.matches('[type=range], .scroll') && /^(Arrow|Home|End)/.test(event.key)) ||
    (target.matches('button, [type=checkbox]') && [' ', 'Enter'].includes(event.key));
  if (isNative && !isPaging) {
    // A slide deck cannot see that the focus is in a control, and would turn the slide.
    if (!['Tab', 'Escape'].includes(event.key)) event.stopPropagation();
    return;
  }
  const action =
    (target.matches('canvas') ? boardKey(session, event) : undefined) ??
    shortcut(session, event.key);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** The keyboard's cursor on a board. Arrows step the search until Enter or Shift brings it out. */
function boardKey(session: Session, event: KeyboardEvent): (() => void) | undefined {
  const { store } = session;
  const { cursor, exercise } = store;
  const centre = cameraOf(store);
  const inExercise: Square = [Math.round(centre.x), Math.round(centre.y)];
  const start =
    exercise instanceof Solve ? exercise.here : exercise ? inExercise : store.options.to;
  const [x, y] = cursor ?? start;
  const arrow = ARROWS[event.key];
  const moveTo = (square: Square) => () =>
    store.set({ cursor: square, camera: revealing(store, square) });

  if (arrow && (cursor || event.shiftKey || exercise)) return moveTo([x + arrow[0], y + arrow[1]]);
  if (event.key === 'Enter') return cursor ? () => choose(session, cursor) : moveTo(start);
  if (event.key === 'Escape' && cursor) return () => store.set({ cursor: undefined });
  return undefined;
}

function shortcut({ store, playback }: Session, key: string): (() => void) | undefined {
  const { step } = store.options;
  const { exercise, inspected } = store;
  const view: Record<string, (() => void) | undefined> = {
    '+': () => zoom(store, ZOOM_STEP),
    '=': () => zoom(store, ZOOM_STEP),
    '-': () => zoom(store, 1 / ZOOM_STEP),
    '0': () => store.set({ camera: undefined }),
    Escape: inspected && (() => store.set({ inspected: undefined })),
    Backspace: exercise instanceof Solve ? () => exercise.undo() : undefined,
  };
  const clock: Record<string, () => void> = {
    ' ': () => playback.toggle(),
    ArrowRight: () => playback.jump(step + 1),
    PageDown: () => playback.jump(step + 1),
    ArrowLeft: () => playback.jump(step - 1),
    PageUp: () => playback.jump(step - 1),
    ArrowUp: () => playback.skip(true, false),
    ArrowDown: () => playback.skip(false, false),
    n: () => playback.skip(true, true),
    p: () => playback.skip(false, true),
    Home: () => playback.jump(0),
    End: () => playback.jump(store.steps),
  };
  return view[key] ?? (exercise ? undefined : clock[key]);
}
