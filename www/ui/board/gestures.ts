// Mouse, pen and touch on a board: tap, hover, drag, pinch and Ctrl + wheel.

import { clamp, type Point, type Square } from '../../base/geometry.ts';
import type { Session } from '../../control/session.ts';
import { Projection } from '../../draw/projection.ts';
import { openQuestion, positionOf } from '../../model/exercise.ts';
import { isBrush, isFigure, type State, toolOf } from '../../model/state.ts';
import { framingOf } from './painter.ts';

/** A press that moves less than this many pixels is a tap. */
const TAP = 5;
/** A square on offer, or an end of the route, can be hit from this far however small it is. */
const REACH = 14;
/** The second tap of a double one comes this soon, and this near. */
const DOUBLE = { ms: 500, pixels: 16 };
/** In Solve the camera follows the piece, so a brisk run of moves taps one place again and again. */
const DOUBLE_MOVE_MS = 280;
/** The most squares that one move of the pointer can paint. */
const LONGEST_STROKE = 500;

type Located = Pick<PointerEvent, 'clientX' | 'clientY'>;

interface Drag {
  move(from: Point, to: Point): void;
  end?(): void;
}

const gap = ([x0, y0]: Point, [x1, y1]: Point): number => Math.hypot(x1 - x0, y1 - y0);
const middle = ([x0, y0]: Point, [x1, y1]: Point): Point => [(x0 + x1) / 2, (y0 + y1) / 2];

/** The squares that an exercise offers. */
function offers({ exercise, race }: State): Square[] {
  if (exercise?.mode === 'solve') return race?.board.movesFrom(positionOf(exercise)) ?? [];
  return openQuestion(exercise)?.choices.flatMap(({ square }) => (square ? [square] : [])) ?? [];
}

function squaresAlong([x0, y0]: Square, [x1, y1]: Square): Square[] {
  const count = clamp(Math.ceil(2 * Math.hypot(x1 - x0, y1 - y0)), 1, LONGEST_STROKE);
  return Array.from({ length: count + 1 }, (_, i) => [
    Math.round(x0 + ((x1 - x0) * i) / count) + 0,
    Math.round(y0 + ((y1 - y0) * i) / count) + 0,
  ]);
}

export class Gestures implements EventListenerObject {
  readonly #session: Session;
  #canvas!: HTMLCanvasElement;
  /** Where each pointer that is down was last. */
  readonly #down = new Map<number, Point>();
  /** Unset while the press could still be a tap. */
  #drag?: Drag;
  /** The board as it was when pressed. The press itself can move it, by sending a typed target. */
  #pressed?: Projection;
  #ignored?: Event;
  #lastTap?: { time: number; at: Point; square: Square };

  constructor(session: Session) {
    this.#session = session;
  }

  handleEvent(event: Event): void {
    const { state, viewing } = this.#session;
    if (!state.race || isFigure(state)) return;
    this.#canvas = event.currentTarget as HTMLCanvasElement;
    const pointer = event as PointerEvent;
    if (event.type === 'pointerdown') this.#press(pointer);
    else if (event.type === 'pointermove') this.#move(pointer);
    else if (event.type === 'pointerleave') viewing.point();
    else if (event.type === 'wheel') this.#wheel(event as WheelEvent);
    else if (event.type === 'touchmove') this.#claimTouch(event as TouchEvent);
    else this.#release(pointer);
  }

  get #view(): Projection {
    return new Projection(framingOf(this.#session.state, this.#canvas));
  }

  #pointOf({ clientX, clientY }: Located): Point {
    const [box, { width, height }] = [this.#canvas.getBoundingClientRect(), this.#view];
    return [((clientX - box.x) / box.width) * width, ((clientY - box.y) / box.height) * height];
  }

  /** The end of the route that a press here would take hold of. */
  #endAt(point: Point): 'from' | 'to' | undefined {
    const [{ state }, view] = [this.#session, this.#view];
    if (toolOf(state) !== 'target' || !view.shows(point)) return undefined;
    const away = (end: 'from' | 'to'): number => gap(view.point(state.options[end]), point);
    const nearest = away('to') <= away('from') ? 'to' : 'from';
    return away(nearest) < Math.max(REACH, view.scale * 0.75) ? nearest : undefined;
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0 || event === this.#ignored) return;
    if (event.isPrimary) this.#down.clear();
    this.#pressed = this.#view;
    this.#down.set(event.pointerId, this.#pointOf(event));
    // A second finger makes it a pinch, which is neither a tap nor a drag.
    this.#drag = event.isPrimary ? undefined : { move() {} };
    if (event.isTrusted) this.#canvas.setPointerCapture(event.pointerId);
    // The element as a whole takes the focus, so that the board's keyboard hint stays away.
    event.preventDefault();
    this.#canvas.closest<HTMLElement>('.app')?.focus({ preventScroll: true });
  }

  #move(event: PointerEvent): void {
    const [from, to] = [this.#down.get(event.pointerId), this.#pointOf(event)];
    if (!from) {
      if (event.pointerType !== 'touch') this.#hover(to);
      return;
    }
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const centre = middle(from, other);
      this.#session.viewing.zoom(gap(to, other) / gap(from, other) || 1, this.#view.place(centre));
      this.#pan(centre, middle(to, other));
    } else if (this.#drag || gap(from, to) >= TAP) {
      this.#drag ??= this.#dragFrom(from);
      this.#drag.move(from, to);
    } else {
      return;
    }
    this.#down.set(event.pointerId, to);
  }

  #release(event: PointerEvent): void {
    const at = this.#down.get(event.pointerId);
    if (!at) return;
    this.#down.delete(event.pointerId);
    if (this.#drag) this.#drag.end?.();
    else if (event.type === 'pointerup') this.#tap(at, event.timeStamp);
    this.#session.editing.endDrag();
  }

  #hover(point: Point): void {
    const view = this.#view;
    const square = view.shows(point) ? view.square(point) : undefined;
    const isOff = square && this.#session.state.race?.board.barrier(square) === 'off-board';
    this.#session.viewing.point(isOff ? undefined : square, this.#canvas.dataset.lane);
    this.#canvas.style.cursor = !square || isOff ? 'default' : this.#endAt(point) ? 'grab' : '';
  }

  /** A press that has done its job elsewhere, such as closing a menu, does nothing on a board. */
  ignore(press: Event): void {
    this.#ignored = press;
  }

  /** Two taps with a press of something else between them are no double tap. */
  interrupt(): void {
    this.#lastTap = undefined;
  }

  #tap(at: Point, time: number): void {
    const [view, last, { state }] = [this.#pressed ?? this.#view, this.#lastTap, this.#session];
    // The board may have moved after the first tap of a double one, which has said it all.
    const soon = state.exercise?.mode === 'solve' ? DOUBLE_MOVE_MS : DOUBLE.ms;
    const isDouble = last && time - last.time < soon && gap(last.at, at) < DOUBLE.pixels;
    const hasMoved = last && gap(view.point(last.square), last.at) > Math.max(view.scale, 2) * 0.71;
    const isRepeat = isDouble && (hasMoved || gap(last.at, at) < Math.min(TAP, view.scale));
    if ((isRepeat && !isBrush(toolOf(state))) || !view.shows(at)) return;

    const away = (square: Square): number => gap(view.point(square), at);
    const [offer] = offers(state).sort((a, b) => away(a) - away(b));
    const square = offer && away(offer) < REACH ? offer : view.square(at);
    this.#lastTap = { time, at, square };
    this.#session.choose(square);
  }

  /** What a drag does is settled when it begins. */
  #dragFrom(origin: Point): Drag {
    const { state, editing, viewing } = this.#session;
    const tool = toolOf(state);
    const end = tool === 'start' ? 'from' : this.#endAt(origin);
    viewing.point();
    if (end) {
      return {
        move: (_, to) => this.#view.shows(to) && editing.dragEnd(end, this.#view.square(to)),
        end: () => editing.dropEnd(state.camera),
      };
    }
    if (!isBrush(tool)) return { move: (from, to) => this.#pan(from, to) };
    const isAdding = !editing.isPainted(this.#view.square(origin));
    return {
      move: (from, to) => {
        const view = this.#view;
        const passed = squaresAlong(view.place(from), view.place(to));
        const seen = passed.filter((square) => view.shows(view.point(square)));
        editing.paint(seen, isAdding);
      },
    };
  }

  /** Moves the camera so that the place under `from` comes under `to`. */
  #pan([x0, y0]: Point, [x1, y1]: Point): void {
    const { scale } = this.#view;
    this.#session.viewing.pan([(x0 - x1) / scale, (y1 - y0) / scale]);
  }

  /** A pinch on a touchpad arrives as this too, in many small turns. */
  #wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const turn = clamp(event.deltaMode ? event.deltaY * 30 : event.deltaY, -40, 40);
    this.#session.viewing.zoom(Math.exp(-turn / 100), this.#view.place(this.#pointOf(event)));
  }

  /** One finger scrolls the page up and down, unless it has hold of an end. */
  #claimTouch(event: TouchEvent): void {
    const [first] = this.#down.values();
    const isHolding = !!this.#drag?.end || (!this.#drag && first && this.#endAt(first));
    if (event.cancelable && (isHolding || this.#down.size > 1)) event.preventDefault();
  }
}
