// The keyboard: shortcuts for the clock and the camera, and a cursor on the board.

import { choose, isFigure, ZOOM_STEP, zoom } from './actions.ts';
import type { Square } from './api.d.ts';
import { cameraOf, revealing } from './board/camera.ts';
import { Solve } from './exercise.ts';
import type { Session } from './session.ts';

const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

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
    ArrowRight: () => playback.advance(1),
    PageDown: () => playback.advance(1),
    ArrowLeft: () => playback.advance(-1),
    PageUp: () => playback.advance(-1),
    ArrowUp: () => playback.skip(true, false),
    ArrowDown: () => playback.skip(false, false),
    n: () => playback.skip(true, true),
    p: () => playback.skip(false, true),
    Home: () => playback.jump(0),
    End: () => playback.jump(store.dial.end),
  };
  return view[key] ?? (exercise ? undefined : clock[key]);
}
