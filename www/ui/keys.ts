// The keyboard: shortcuts for the clock and the camera, and a cursor on the board.

import type { Square } from '../base/geometry.ts';
import type { Session } from '../control/session.ts';
import { cameraOf } from '../model/camera.ts';
import { positionOf } from '../model/exercise.ts';
import { isFigure } from '../model/state.ts';
import { sliderOf } from '../model/timeline.ts';

type Action = (() => void) | undefined;

const ARROWS: Record<string, Square> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** What a presenter's remote sends, and whether it means forward. */
export const CLICKS: Record<string, boolean> = {
  PageDown: true,
  ArrowRight: true,
  PageUp: false,
  ArrowLeft: false,
};

function isPlain(event: KeyboardEvent): boolean {
  return !(event.ctrlKey || event.metaKey || event.altKey);
}

function isUndo({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  return key.toLowerCase() === 'z' && (ctrlKey || metaKey) && !shiftKey && !altKey;
}

/** Whether a key would push a slider past one of its ends. */
function isAtEnd(slider: HTMLElement, key: string): boolean {
  const { value, min, max } = slider as HTMLInputElement;
  return key in CLICKS && value === (CLICKS[key] ? max : min);
}

/** Whether the control that has the focus has a use of its own for the key. */
function isNative(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  if (!target.matches || event.key.startsWith('Page') || event.key === 'Escape') return false;
  return (
    target.isContentEditable ||
    target.matches('select, textarea, input:not([type=range], [type=checkbox])') ||
    (target.matches('.scroll') && /^(Arrow|Home|End)/.test(event.key)) ||
    (target.matches('[type=range]') &&
      /^(Arrow|Home|End)/.test(event.key) &&
      !isAtEnd(target, event.key)) ||
    (target.matches('a, button, summary, input:not([type=range])') &&
      [' ', 'Enter'].includes(event.key))
  );
}

function take(event: KeyboardEvent, action: Action): void {
  if (!action) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  action();
}

/** A host cannot see that the focus is in one of our controls, and would take the key for its own. */
export function keepKeyFromHost(event: KeyboardEvent): void {
  if (isPlain(event) && event.key !== 'Tab' && isNative(event)) event.stopPropagation();
}

/** Handles a key that is meant for the element. Keys that it uses go no further. */
export function onKey(session: Session, event: KeyboardEvent): void {
  const { state } = session;
  if (!state.race || isFigure(state)) return;
  const target = event.composedPath()[0] as Element;
  if (isUndo(event)) take(event, undo(session, target));
  if (!isPlain(event) || isNative(event)) return;
  // At its end a slider has no use for these, and the browser would scroll the host.
  if (target.matches('[type=range]') && event.key.startsWith('Page')) event.preventDefault();
  const isOnBoard = target.localName === 'canvas';
  take(event, (isOnBoard ? boardKey(session, event) : undefined) ?? shortcut(session, event.key));
}

/** Whether a key is one that a presenter's remote sends, and is not meant for a control. */
export function isClick(event: KeyboardEvent): boolean {
  return event.key in CLICKS && isPlain(event) && !event.shiftKey && !isNative(event);
}

/** Handles a key pressed anywhere in the page, for an element with `clicker`. True if it was used. */
export function onClicker(session: Session, event: KeyboardEvent): boolean {
  const { cursor, exercise } = session.state;
  const action = isClick(event) && !cursor && !exercise ? click(session, event.key) : undefined;
  take(event, action);
  return !!action;
}

/** While something is being typed, the key is the text box's. */
function undo({ state, editing, exercising }: Session, target: Element): Action {
  const isTyping = target.matches('textarea') && Object.keys(state.drafts).length > 0;
  if (isTyping || target.matches('.other, [type=text]')) return undefined;
  if (state.exercise?.mode === 'solve') return () => exercising.undo();
  return editing.canUndo ? () => editing.undo() : undefined;
}

/** A press past either end is left to the host, so that a deck turns its slide. */
function click({ state, playback }: Session, key: string): Action {
  const [forward, { start, step, end }] = [CLICKS[key], sliderOf(state)];
  if (forward === undefined) return undefined;
  const isLooping = state.options.clicker && state.clock.playing && state.options.loop;
  return isLooping || step === (forward ? end : start)
    ? undefined
    : () => playback.advance(forward);
}

/** The keyboard's cursor on a board. Arrows step the search until Enter or Shift brings it out. */
function boardKey(session: Session, event: KeyboardEvent): Action {
  const { state, viewing } = session;
  const { cursor, exercise } = state;
  const camera = cameraOf(state);
  const centre: Square = [Math.round(camera.x), Math.round(camera.y)];
  const start =
    exercise?.mode === 'solve' ? positionOf(exercise) : exercise ? centre : state.options.to;
  const [[x, y], arrow] = [cursor ?? start, ARROWS[event.key]];

  if (arrow && (cursor || event.shiftKey || exercise)) {
    return () => viewing.moveCursor([x + arrow[0], y + arrow[1]]);
  }
  if (event.key === 'Enter')
    return () => (cursor ? session.choose(cursor) : viewing.moveCursor(start));
  return event.key === 'Escape' && cursor ? () => viewing.moveCursor() : undefined;
}

function shortcut(session: Session, key: string): Action {
  const { state, playback, viewing, editing, exercising } = session;
  const closers: Action[] = [
    state.menu && (() => viewing.openMenu()),
    state.inspected && (() => viewing.inspect()),
    (state.notice || Object.keys(state.drafts).length > 0 || undefined) &&
      (() => editing.dismiss()),
  ];
  const view: Record<string, Action> = {
    '+': () => viewing.zoomIn(),
    '=': () => viewing.zoomIn(),
    '-': () => viewing.zoomOut(),
    '0': () => viewing.fit(),
    Escape: closers.find(Boolean),
    Backspace: state.exercise?.mode === 'solve' ? () => exercising.undo() : undefined,
  };
  const clock: Record<string, Action> = {
    ' ': () => playback.toggle(),
    ArrowUp: () => playback.advance(true, 'level'),
    ArrowDown: () => playback.advance(false, 'level'),
    n: () => playback.advance(true, 'moment'),
    p: () => playback.advance(false, 'moment'),
    Home: () => playback.toStart(),
    End: () => playback.toEnd(),
  };
  return view[key] ?? (state.exercise ? undefined : (clock[key] ?? click(session, key)));
}
