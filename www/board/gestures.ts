// Mouse, pen and touch on a board: tap, hover, drag and pinch.

import { createGesture, dragAction, pinchAction } from '@use-gesture/vanilla';
import { noChange } from 'lit-html';
import { AsyncDirective, directive, type ElementPart } from 'lit-html/async-directive.js';
import { block, choose, isBlocked, isFigure, toolOf } from '../actions.ts';
import type { Square } from '../api.d.ts';
import { same } from '../engine.ts';
import { Predict, Solve } from '../exercise.ts';
import type { Session } from '../session.ts';
import { cameraOf, zoomed } from './camera.ts';
import { projectionOf } from './canvas.ts';

/** From far out, a tap this many pixels from a square on offer counts as a tap on it. */
const SNAP = 12;

function listen(session: Session, canvas: HTMLCanvasElement): () => void {
  const { store } = session;
  const isLive = (): boolean => !isFigure(store) && (!!store.race || store.working);
  const pointOf = ([x, y]: Square): Square => {
    const [box, view] = [canvas.getBoundingClientRect(), projectionOf(store, canvas)];
    return [((x - box.left) / box.width) * view.width, ((y - box.top) / box.height) * view.height];
  };
  const placeOf = (client: Square): Square => projectionOf(store, canvas).place(pointOf(client));
  const squareOf = (client: Square): Square => projectionOf(store, canvas).square(pointOf(client));

  /** Moves the camera so that the place under `from` comes under `to`. */
  const pan = (from: Square, to: Square): void => {
    const [camera, [x0, y0], [x1, y1]] = [cameraOf(store), placeOf(from), placeOf(to)];
    store.set({ camera: { ...camera, x: camera.x + x0 - x1, y: camera.y + y0 - y1 } });
  };

  const tapped = (client: Square): Square => {
    const [view, [x, y], { exercise }] = [projectionOf(store, canvas), pointOf(client), store];
    const choices = exercise instanceof Predict ? exercise.asked?.question.choices : [];
    const offered =
      exercise instanceof Solve ? exercise.moves : (choices ?? []).map((c) => c.square);
    const gap = (square: Square): number =>
      Math.hypot(view.point(square)[0] - x, view.point(square)[1] - y);
    const near = offered.filter((square): square is Square => !!square && gap(square) < SNAP);
    return (view.scale < SNAP && near.sort((a, b) => gap(a) - gap(b))[0]) || squareOf(client);
  };

  /** Blocks or frees every square that the pointer passed over, sparing the start and target. */
  const paint = (from: Square, to: Square, on: boolean): void => {
    const [[x0, y0], [x1, y1]] = [placeOf(from), placeOf(to)];
    const count = Math.min(Math.ceil(2 * Math.hypot(x1 - x0, y1 - y0)), 500);
    const squares = Array.from({ length: count + 1 }, (_, i): Square => {
      const share = count ? i / count : 0;
      return [Math.round(x0 + (x1 - x0) * share), Math.round(y0 + (y1 - y0) * share)];
    });
    const { from: start, to: target } = store.options;
    const changing = squares.filter(
      (s) => isBlocked(store, s) !== on && !same(s, start) && !same(s, target),
    );
    if (changing.length) block(session, changing, on);
  };

  /** What a drag does depends on the tool, and is settled when it begins. */
  const beginDrag = (origin: Square): ((to: Square) => void) => {
    const tool = store.exercise ? 'inspect' : toolOf(store);
    const on = !isBlocked(store, squareOf(origin));
    let last = origin;
    return (to) => {
      if (tool === 'block') paint(last, to, on);
      else if (tool !== 'start') pan(last, to);
      else if (!same(squareOf(to), store.options.from)) choose(session, squareOf(to));
      last = to;
    };
  };

  let drag: ((to: Square) => void) | undefined;
  let pinched = false;
  const gesture = createGesture([dragAction, pinchAction])(
    canvas,
    {
      onDrag({ event, tap, first, last, xy }) {
        if (!isLive() || pinched || event.type === 'pointercancel') return;
        if (tap) return choose(session, tapped(xy));
        if (!first && !last) drag?.(xy);
      },
      onPinch({ event, first, origin, movement: [scale], memo }) {
        if (!isLive()) return undefined;
        event.preventDefault();
        pinched = true;
        const [lastOrigin, lastScale] = first || !memo ? [origin, 1] : (memo as [Square, number]);
        store.set({ camera: zoomed(cameraOf(store), scale / lastScale, placeOf(lastOrigin)) });
        pan(lastOrigin, origin);
        return [origin, scale];
      },
    },
    {
      eventOptions: { passive: false },
      drag: { filterTaps: true, tapsThreshold: 5, pointer: { keys: false } },
      pinch: { from: [1, 0] },
    },
  );

  canvas.onpointerdown = ({ isPrimary, clientX, clientY }) => {
    if (!isPrimary || !isLive()) return;
    pinched = false;
    drag = beginDrag([clientX, clientY]);
  };
  // A click focuses the element as a whole, so that the board's keyboard hint stays away.
  canvas.onmousedown = (event) => {
    if (isFigure(store)) return;
    event.preventDefault();
    canvas.closest<HTMLElement>('.app')?.focus({ preventScroll: true });
  };
  canvas.onpointermove = ({ pointerType, clientX, clientY }) => {
    if (pointerType === 'touch' || !store.race) return;
    const pointed = squareOf([clientX, clientY]);
    if (!same(pointed, store.pointed)) store.set({ pointed });
  };
  canvas.onpointerleave = () => store.set({ pointed: undefined });
  return () => gesture.destroy();
}

/** Attaches the gestures to a canvas, for as long as it is in the view. */
export const gestures = directive(
  class extends AsyncDirective {
    #stop?: () => void;

    render(_session: Session): typeof noChange {
      return noChange;
    }

    override update(part: ElementPart, [session]: [Session]): typeof noChange {
      this.#stop ??= listen(session, part.element as HTMLCanvasElement);
      return noChange;
    }

    override disconnected(): void {
      this.#stop?.();
    }
  },
);
