// What the learner adds to the picture: answers, their own route, and what they point at.

import type { Square } from '../base/geometry.ts';
import type { Pen } from './pen.ts';
import { drawRoute } from './route.ts';

export interface Tag {
  square: Square;
  text: string;
  colour: 'text' | 'muted' | 'target' | 'wrong';
  /** How far above the square it sits, in marker sizes. */
  lift: number;
  outline?: 'solid' | 'dashed';
}

export interface Attempt {
  route: Square[];
  /** The squares that the next move can reach. */
  moves: Square[];
  /** Shown once the attempt is over. */
  shortest: Square[];
}

export interface Pointers {
  /** Squares that are pointed at or inspected, each with its route. */
  squares: { square: Square; route: Square[]; isFirm: boolean }[];
}

export function drawTags(pen: Pen, tags: Tag[]): void {
  const ink = { stroke: pen.palette.text, width: 2.5, halo: true };
  for (const { square, outline } of tags) {
    if (outline) pen.box(square, 1.1, { ...ink, dash: outline === 'dashed' ? [5, 5] : [] });
  }
  for (const { square, text, colour, lift } of tags)
    pen.tag(square, text, pen.palette[colour], lift);
}

export function drawAttempt(pen: Pen, { route, moves, shortest }: Attempt): void {
  const { text, target, frontier } = pen.palette;
  const [here, end] = [route.at(-1) as Square, shortest.at(-1)];
  for (const move of moves) pen.disc(move, 0.42, { fill: frontier, stroke: text, width: 1 });
  if (end) drawRoute(pen, shortest.slice(0, -1), end, target);
  drawRoute(pen, route.slice(0, -1), here, text, end && [1, 11]);
  pen.knight(here);
}

export function drawPointers(pen: Pen, { squares }: Pointers): void {
  const { text } = pen.palette;
  for (const { square, route, isFirm } of squares) {
    pen.line(route, { stroke: text, width: 2, halo: true });
    if (pen.view.isClose) {
      for (const stop of route) pen.disc(stop, 0.3, { fill: text, halo: true, width: 0 });
    }
    pen.box(square, 1.04, { stroke: text, width: isFirm ? 3 : 1.5, halo: true });
  }
}
