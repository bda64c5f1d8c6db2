// Which part of the board the panes show, and where a square falls on a canvas.

import type { Area } from '#bindings';
import type { Square } from '../api.d.ts';
import { Predict, Solve } from '../exercise.ts';
import type { Store } from '../store.ts';

/** A rectangle, in squares, that every pane fits into its own size. */
export interface Camera {
  x: number;
  y: number;
  width: number;
  height: number;
}

const NARROWEST = 4;
const WIDEST = 20_000_000;
/** Even a tiny search is framed with room to choose the next target. */
const SMALLEST_FRAME = 9;
const AXIS_HEIGHT = 20;

export function cameraOf(store: Store): Camera {
  // While a new search is being solved, clicks still land on the old picture.
  if (store.race || !store.framing) store.framing = framing(subjects(store));
  return store.camera ?? store.framing;
}

/** The squares that must be in view. They do not depend on the step, so the picture holds still. */
function subjects({ race, options, exercise }: Store): Square[] {
  const corners = (area: Area): Square[] => [area.min, area.max];
  const around = ([x, y]: Square, margin: number): Square[] => [
    [x - margin, y - margin],
    [x + margin, y + margin],
  ];
  const { from, to, board, leaper, blocked } = options;
  const wholeBoard: Square[] = board
    ? [
        [0, 0],
        [board[0] - 1, board[1] - 1],
      ]
    : [];
  if (board && Math.max(...board) <= 26) return wholeBoard;

  if (exercise instanceof Solve) {
    const ends = [from, to, exercise.here].flatMap((square) => around(square, leaper[1]));
    return [...ends, ...exercise.route, ...exercise.shortest];
  }
  const question = exercise instanceof Predict ? exercise.asked?.question : undefined;
  const lanes = exercise ? [exercise.lane] : (race?.lanes ?? []);
  const all = [
    from,
    to,
    ...lanes.flatMap(({ solved }) => (solved ? corners(solved.outline.bounds) : [])),
  ];
  const frame = framing(all);
  if (question && Math.max(frame.width, frame.height) > 20) {
    // From far out the squares of a question could be neither read nor clicked.
    const asked = [question.subject, ...question.choices.map((choice) => choice.square)];
    const near = asked.flatMap((square) => (square ? around(square, 3) : []));
    if (near.length) return near;
  }
  const isNear = ([x, y]: Square): boolean =>
    Math.abs(x - frame.x) < frame.width && Math.abs(y - frame.y) < frame.height;
  return [...all, ...blocked.filter(isNear)];
}

function framing(squares: Square[]): Camera {
  const span = (axis: 0 | 1): [centre: number, size: number] => {
    const low = squares.reduce((least, square) => Math.min(least, square[axis]), Infinity);
    const high = squares.reduce((most, square) => Math.max(most, square[axis]), -Infinity);
    return [(low + high) / 2, Math.max(SMALLEST_FRAME, (high - low) * 1.07 + 1.3)];
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return { x, y, width, height };
}

/** Zooms in by `factor`, keeping the point `about` where it is. */
export function zoomed(
  camera: Camera,
  factor: number,
  about: Square = [camera.x, camera.y],
): Camera {
  const size = Math.max(camera.width, camera.height);
  const ratio = Math.min(Math.max(size / factor, NARROWEST), WIDEST) / size;
  return {
    x: about[0] + (camera.x - about[0]) * ratio,
    y: about[1] + (camera.y - about[1]) * ratio,
    width: camera.width * ratio,
    height: camera.height * ratio,
  };
}

/** The store's camera, moved if need be to bring a square into view. */
export function revealing(store: Store, [x, y]: Square): Camera | undefined {
  const camera = cameraOf(store);
  const overshoot = (offset: number, size: number): number =>
    Math.sign(offset) * Math.max(0, Math.abs(offset) + 0.5 - size / 2);
  const [dx, dy] = [overshoot(x - camera.x, camera.width), overshoot(y - camera.y, camera.height)];
  return dx || dy ? { ...camera, x: camera.x + dx, y: camera.y + dy } : store.camera;
}

export function contains({ min, max }: Area, [x, y]: Square): boolean {
  return x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];
}

/** A camera's view on a canvas of some size, with room at the left and bottom for the axes. */
export class Projection {
  /** The side of a square. */
  readonly scale: number;
  readonly left: number;
  readonly bottom: number;

  constructor(
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
  ) {
    const longestLabel = String(Math.round(Math.abs(camera.y) + camera.height)).length + 1;
    this.left = 6 + 7 * longestLabel;
    this.bottom = height - AXIS_HEIGHT;
    const fit = Math.min((width - this.left) / camera.width, this.bottom / camera.height);
    this.scale = Math.max(fit, 1e-6);
  }

  /** The centre of a square. */
  point([x, y]: Square): Square {
    const { camera, scale } = this;
    return [
      (this.left + this.width) / 2 + (x - camera.x) * scale,
      this.bottom / 2 - (y - camera.y) * scale,
    ];
  }

  /** The place on the board, in fractions of a square, under a point of the canvas. */
  place([px, py]: Square): Square {
    const { camera, scale } = this;
    return [
      camera.x + (px - (this.left + this.width) / 2) / scale,
      camera.y - (py - this.bottom / 2) / scale,
    ];
  }

  square(point: Square): Square {
    // Adding 0 turns −0 into 0.
    return this.place(point).map((value) => Math.round(value) + 0) as Square;
  }

  /** The squares in view. */
  get area(): Area {
    return { min: this.square([this.left, this.bottom]), max: this.square([this.width, 0]) };
  }

  /** An area's outline on the canvas, cut down to just past the view. */
  rectangle({ min, max }: Area): [x: number, y: number, width: number, height: number] {
    const cut = ([x, y]: Square): Square => [
      Math.min(Math.max(x, -9), this.width + 9),
      Math.min(Math.max(y, -9), this.height + 9),
    ];
    const [left, top] = cut(this.point([min[0] - 0.5, max[1] + 0.5]));
    const [right, bottom] = cut(this.point([max[0] + 0.5, min[1] - 0.5]));
    return [left, top, right - left, bottom - top];
  }
}
