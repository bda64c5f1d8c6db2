// The target, and routes to it.

import { clamp, contains, type Square } from '../base/geometry.ts';
import type { Pen } from './pen.ts';

/** The ring's width across, in marker sizes. */
export const RING = 1.32;

export function drawTarget(pen: Pen, target: Square): void {
  const width = Math.max(2.75, pen.size / 9);
  pen.disc(target, RING, { stroke: pen.palette.target, width, halo: true });
}

/** A numbered route, which goes on to a loose end. */
export function drawRoute(
  pen: Pen,
  route: Square[],
  end: Square,
  colour: string,
  dash?: number[],
): void {
  const { view, palette } = pen;
  const width = clamp(view.scale / 7, 2.75, 6);
  pen.line([...route, end], { stroke: colour, width, dash, halo: !dash });
  if (!view.isClose) return;
  const { area } = view;
  for (const [move, square] of route.entries()) {
    if (!contains(area, square)) continue;
    pen.disc(square, (0.84 * view.scale) / pen.size, { fill: colour, halo: true, width: 0 });
    pen.number(square, move, palette.surface, 700);
  }
}
