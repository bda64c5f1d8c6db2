// The target, and routes to it.

import { clamp, type Square, type Walk } from '../base/geometry.ts';
import type { Pen } from './pen.ts';

/** The ring's width across, in marker sizes. */
export const RING = 1.32;

export function drawTarget(pen: Pen, target: Square): void {
  const width = Math.max(2.75, pen.size / 9);
  pen.disc(target, RING, { stroke: pen.palette.target, width, halo: true });
}

/** The place on a route after so many moves, which may end in mid-air. */
export function along(route: Walk, moves: number): Square {
  const [share, from] = [moves % 1, route.at(Math.floor(moves)) as Square];
  const to = route.at(Math.ceil(moves)) as Square;
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

interface RouteStyle {
  colour: string;
  dash?: number[];
  /** What to write on each stop, in place of the number of its move. */
  costs?: number[];
}

/** The first so many moves of a route, numbered. No move is longer than `leg` on either axis. */
export function drawRoute(
  pen: Pen,
  route: Walk,
  moves: number,
  leg: number,
  { colour, dash = [], costs }: RouteStyle,
): void {
  const { view, palette } = pen;
  const { min, max } = view.area;
  const lines: Square[][] = [[]];
  const stops: [Square, number][] = [];
  // The cost is by the pixels: moves are passed over while they stay out of view, or within one.
  const grain = Math.max(1, Math.floor(1 / view.scale / leg));
  for (let move = 0; ; ) {
    const square = along(route, move);
    const [x, y] = square;
    const away =
      Math.floor(Math.max(min[0] - x, x - max[0], min[1] - y, y - max[1]) / leg) - 8 * grain;
    if (away > 0) lines.push([]);
    else lines.at(-1)?.push(square);
    if (!(move < moves)) break;
    if (away <= 0 && view.isClose) stops.push([square, move]);
    move = Math.min(moves, move + Math.max(grain, away));
  }
  const width = clamp(view.scale / 7, 2.75, 6);
  for (const line of lines) pen.line(line, { stroke: colour, width, dash, halo: !dash.length });
  for (const [square, move] of stops) {
    pen.disc(square, (0.84 * view.scale) / pen.size, { fill: colour, halo: true, width: 0 });
    pen.number(square, costs ? (costs[move] ?? '') : move, palette.surface, 700);
  }
}
