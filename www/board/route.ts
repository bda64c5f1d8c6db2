// The target, and routes to it.

import type { Square } from '../api.d.ts';
import { contains } from './camera.ts';
import { CLOSE_UP } from './marks.ts';
import type { Pen } from './pen.ts';

export function drawTarget(pen: Pen, target: Square): void {
  pen.disc(target, 1.22, {
    stroke: pen.palette.target,
    width: Math.max(3, pen.size / 8),
    halo: true,
  });
}

/** A numbered route, with an optional loose end. */
export function drawRoute(
  pen: Pen,
  route: Square[],
  colour: string,
  end?: Square,
  dash?: number[],
): void {
  const width = Math.min(Math.max(2.5, pen.view.scale / 7), 6);
  pen.line(end ? [...route, end] : route, { stroke: colour, width, dash, halo: !dash });
  if (pen.view.scale < CLOSE_UP) return;
  const { area } = pen.view;
  for (const [move, square] of route.entries()) {
    if (!contains(area, square)) continue;
    pen.disc(square, (0.8 * pen.view.scale) / pen.size, { fill: colour, halo: true, width: 0 });
    pen.number(square, move, pen.palette.surface, 700);
  }
}
