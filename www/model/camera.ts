// Which part of the board the panes show.

import { equal } from '../base/equal.ts';
import { type Area, boundsOf, clamp, type Square } from '../base/geometry.ts';
import { constants, type Question } from '../engine/index.ts';
import { positionOf, questionOf } from './exercise.ts';
import { type Camera, lanesOf, type State } from './state.ts';

const NARROWEST = 4;
/** How much larger a frame is than the distance between its outermost squares' centres. */
const FRAME_MARGIN = 1.4;
/** Even a tiny search is framed with room to choose the next target. */
const SMALLEST_FRAME = 9;
/** From farther out, the squares of a question could be neither read nor clicked. */
const WIDEST_QUESTION = 13;
/** The same for the moves of a route that is made by hand. The camera then follows the piece. */
const WIDEST_ROUTE = 24;
/** A finite board up to this size is shown whole. */
const WIDEST_BOARD = 26;

export function cameraOf(state: State): Camera {
  const { camera, options } = state;
  if (camera) return camera;
  if (options.view) return framing(options.view, 0);
  const isWhole = options.board?.every((side) => side <= WIDEST_BOARD);
  const shown: Square[] = isWhole
    ? [[0, 0], options.board?.map((side) => side - 1) as Square]
    : subjects(state);
  const smallest = isWhole ? 0 : SMALLEST_FRAME;
  const usual = framing(shown, smallest);
  const side = Math.max(usual.width, usual.height);
  const { exercise } = state;
  if (exercise?.mode === 'solve' && !exercise.ending && !isWhole && side > WIDEST_ROUTE) {
    return framing(around(positionOf(exercise), 2 * options.leaper[1]));
  }
  if (exercise?.mode !== 'predict') return usual;
  if (side > WIDEST_QUESTION) {
    const asked = squaresOf(questionOf(exercise));
    return asked.length ? framing(asked.flatMap((square) => around(square, 1))) : usual;
  }
  // A choice can lie outside the search's window. Those of all questions count, so the board holds still.
  const asked = exercise.questions.flatMap(({ question }) => squaresOf(question));
  return framing([...shown, ...asked], smallest);
}

function squaresOf(question?: Question): Square[] {
  const squares = [question?.subject, ...(question?.choices ?? []).map(({ square }) => square)];
  return squares.filter((square) => !!square);
}

export function corners(area?: Area | null): Square[] {
  return area ? [area.min, area.max] : [];
}

function around([x, y]: Square, margin: number): Square[] {
  return corners({ min: [x - margin, y - margin], max: [x + margin, y + margin] });
}

/** The squares that must be in view. They do not depend on the step, so the picture holds still. */
function subjects(state: State): Square[] {
  const { options, exercise, paths } = state;
  const { from, to, leaper, blocked } = options;
  if (exercise?.mode === 'solve') {
    const ends = [from, to, positionOf(exercise)].flatMap((square) => around(square, leaper[1]));
    return [...ends, ...exercise.route, ...(exercise.review?.shortest ?? [])];
  }
  const overlay = options.paths && !exercise ? corners(paths?.layer.bounds) : [];
  const all = [from, to, ...overlay, ...lanesOf(state).flatMap(({ run }) => corners(run?.bounds))];
  const frame = framing(all);
  return all.concat(wallsNear(frame, blocked));
}

/** A map can have a million walls, and the camera is asked for at every frame. */
const nearWalls = new WeakMap<Square[], [frame: Camera, corners: Square[]]>();

/** The corners of the walls that are in a frame or not far outside it. */
function wallsNear(frame: Camera, walls: Square[]): Square[] {
  const [knownFrame, known] = nearWalls.get(walls) ?? [];
  if (known && equal(knownFrame, frame)) return known;
  const near = walls.filter(
    ([x, y]) => Math.abs(x - frame.x) < frame.width && Math.abs(y - frame.y) < frame.height,
  );
  const found = near.length ? corners(boundsOf(near)) : [];
  nearWalls.set(walls, [frame, found]);
  return found;
}

export function framing(squares: Square[], smallest = SMALLEST_FRAME): Camera {
  const { min, max } = boundsOf(squares);
  const span = (axis: 0 | 1): [centre: number, size: number] => {
    const [low, high] = [min[axis], max[axis]];
    return [(low + high) / 2, Math.max(smallest, high - low + FRAME_MARGIN)];
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return { x, y, width, height };
}

/** The squares that a camera shows in a pane of any shape: the inverse of `framing`. */
export function cropOf({ x, y, width, height }: Camera, board: Square | null): [Square, Square] {
  const { maxCoordinate } = constants();
  const within = (place: Square): Square =>
    place.map((value, axis) => {
      const side = board?.[axis];
      // Adding 0 turns −0 into 0.
      return (
        clamp(Math.round(value), side ? 0 : -maxCoordinate, side ? side - 1 : maxCoordinate) + 0
      );
    }) as Square;
  const [across, up] = [width, height].map(
    (size) => Math.max(0, size - FRAME_MARGIN) / 2,
  ) as Square;
  return [within([x - across, y - up]), within([x + across, y + up])];
}

/** Zooms in by `factor`, keeping the place `about` where it is. */
export function zoomed(
  camera: Camera,
  factor: number,
  about: Square = [camera.x, camera.y],
): Camera {
  const size = Math.max(camera.width, camera.height);
  // Twice the width of all the squares that a problem can name.
  const widest = 4 * constants().maxCoordinate;
  const ratio = clamp(size / factor, Math.min(NARROWEST, size), widest) / size;
  return panned({ ...camera, width: camera.width * ratio, height: camera.height * ratio }, [
    (about[0] - camera.x) * (1 - ratio),
    (about[1] - camera.y) * (1 - ratio),
  ]);
}

/** The camera's centre stays on the squares that a problem can name. */
export function panned(camera: Camera, [dx, dy]: Square): Camera {
  const limit = constants().maxCoordinate;
  const within = (value: number): number => clamp(value, -limit, limit);
  return { ...camera, x: within(camera.x + dx), y: within(camera.y + dy) };
}

/** The state's camera, moved if need be to bring a square into view. */
export function revealing(state: State, [x, y]: Square): Camera | undefined {
  const camera = cameraOf(state);
  const overshoot = (offset: number, size: number): number =>
    Math.sign(offset) * Math.max(0, Math.abs(offset) + 0.5 - size / 2);
  const [dx, dy] = [overshoot(x - camera.x, camera.width), overshoot(y - camera.y, camera.height)];
  return dx || dy ? panned(camera, [dx, dy]) : state.camera;
}
