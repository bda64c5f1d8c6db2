// The target, and routes to it.

import { type Area, clamp, type Square } from '../base/geometry.ts';
import type { Pen } from './pen.ts';

/** The ring's width across, in marker sizes. */
export const RING = 1.32;

export function drawTarget(pen: Pen, target: Square): void {
  const width = Math.max(2.75, pen.size / 9);
  pen.disc(target, RING, { stroke: pen.palette.target, width, halo: true });
}

/** The shares of the way from one square to another between which it is in view, if it ever is. */
function inView({ min, max }: Area, from: Square, to: Square): [number, number] | undefined {
  let [first, last] = [0, 1];
  for (const axis of [0, 1] as const) {
    const shares = [min[axis] - 1.5, max[axis] + 1.5].map(
      (edge) => (edge - from[axis]) / (to[axis] - from[axis]),
    );
    [first, last] = [Math.max(first, Math.min(...shares)), Math.min(last, Math.max(...shares))];
  }
  return first <= last ? [first, last] : undefined;
}

/** A numbered route, which goes on to a loose end. A stretch longer than `leg` is several jumps. */
export function drawRoute(
  pen: Pen,
  route: Square[],
  end: Square,
  colour: string,
  dash: number[] = [],
  leg = Infinity,
): void {
  const { view, palette } = pen;
  const { area } = view;
  // Only what is in view is drawn, since a canvas misplaces lines whose ends are millions away.
  const lines: Square[][] = [];
  const stops: [Square, number][] = [];
  let [moves, isJoined] = [0, false];
  for (const [index, from] of route.entries()) {
    const to = route[index + 1] ?? end;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const jumps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)) / leg);
    const along = (share: number): Square => [from[0] + dx * share, from[1] + dy * share];
    const [first = 1, last = 0] = inView(area, from, to) ?? [];
    if (first <= last && !(isJoined && first === 0)) lines.push([along(first)]);
    if (first <= last) lines.at(-1)?.push(along(last));
    for (let jump = Math.ceil(first * jumps); view.isClose && jump < last * jumps; jump++) {
      stops.push([along(jump / jumps), moves + jump]);
    }
    [moves, isJoined] = [moves + jumps, last === 1];
  }
  const width = clamp(view.scale / 7, 2.75, 6);
  for (const line of lines) pen.line(line, { stroke: colour, width, dash, halo: !dash.length });
  for (const [square, move] of stops) {
    pen.disc(square, (0.84 * view.scale) / pen.size, { fill: colour, halo: true, width: 0 });
    pen.number(square, move, palette.surface, 700);
  }
}
