// Squares of the board, and points of a picture.

/** x grows to the right and y upward. */
export type Square = [x: number, y: number];

/** A place in a picture, in pixels from its top left. */
export type Point = [x: number, y: number];

/** The squares from `min` to `max`, both included. */
export interface Area {
  min: Square;
  max: Square;
}

export function same(a: Square | null | undefined, b: Square | null | undefined): boolean {
  return !!a && !!b && a[0] === b[0] && a[1] === b[1];
}

export function contains({ min, max }: Area, [x, y]: Square): boolean {
  return x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];
}

/** A finite board of this width and height. */
export function boardArea([width, height]: Square): Area {
  return { min: [0, 0], max: [width - 1, height - 1] };
}

/** The smallest area that holds these squares. */
export function boundsOf(squares: Square[]): Area {
  const corner = (pick: (a: number, b: number) => number, seed: number): Square =>
    squares.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])], [seed, seed]);
  return { min: corner(Math.min, Infinity), max: corner(Math.max, -Infinity) };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** The squares of a route, by move number. Not always an array: a route can have a billion moves. */
export interface Walk {
  length: number;
  at(move: number): Square | undefined;
}
