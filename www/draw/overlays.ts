// What the learner adds to the picture: answers, their own route, and what they point at.

import type { Square } from '../base/geometry.ts';
import { ON_BRIGHT } from './palette.ts';
import type { Pen } from './pen.ts';
import { drawRoute } from './route.ts';

/** A remark on a square, or a mark of an exercise. Those of a question keep to their own square, and leave it in view. */
export interface Tag {
  square: Square;
  kind: 'offered' | 'picked' | 'subject' | 'right' | 'wrong' | 'slip' | 'improved' | 'overlooked';
  text?: string;
}

/** There and back, since a polygon is closed. */
const TICK = [
  [-0.12, 0],
  [-0.03, 0.1],
  [0.12, -0.1],
  [-0.03, 0.1],
];

export interface LearnerRoute {
  route: Square[];
  /** The squares that the next move can reach. */
  moves: Square[];
  /** Shown once the attempt is over. */
  shortest: Square[];
  /** What each of the two costs up to each of its squares, on a board with costs. */
  costs?: Record<'route' | 'shortest', number[]>;
}

export interface Pointers {
  /** Squares that are pointed at or inspected, each with its route. */
  squares: { square: Square; route: Square[]; isFirm: boolean }[];
}

export function drawTags(pen: Pen, tags: Tag[]): void {
  const { text: ink, target, wrong, surface } = pen.palette;
  for (const { square, kind, text = '' } of tags) {
    if (kind === 'slip' || kind === 'improved' || kind === 'overlooked') {
      const colour = kind === 'improved' ? target : wrong;
      if (kind !== 'slip') pen.box(square, 1, { stroke: colour, width: 3, halo: true });
      if (text) pen.tag(square, text, colour);
      continue;
    }
    const stroke = kind === 'right' ? target : kind === 'wrong' ? wrong : ink;
    const [width, dash] = [kind === 'offered' ? 2 : 3, kind === 'subject' ? [4, 4] : []];
    pen.box(square, 1, { stroke, width, dash, halo: kind !== 'offered' });
    pen.number(square, text, ON_BRIGHT, 700);
    if (kind === 'offered' || kind === 'subject') continue;
    const corner: Square = [square[0] + 0.42, square[1] + 0.42];
    pen.disc(corner, 0.5, { fill: stroke });
    if (kind === 'wrong') pen.cross(corner, 0.2, { stroke: surface });
    else pen.polygon(corner, TICK, { stroke: surface });
  }
}

export function drawLearnerRoute(
  pen: Pen,
  { route, moves, shortest, costs }: LearnerRoute,
  leg: number,
): void {
  const { text, target, frontier } = pen.palette;
  for (const move of moves) pen.disc(move, 0.42, { fill: frontier, stroke: text, width: 1 });
  if (shortest.length) {
    drawRoute(pen, shortest, shortest.length - 1, leg, { colour: target, costs: costs?.shortest });
  }
  const dash = shortest.length ? [1, 11] : [];
  drawRoute(pen, route, route.length - 1, leg, { colour: text, dash, costs: costs?.route });
  pen.piece(route.at(-1) as Square);
}

export function drawPointers(pen: Pen, { squares }: Pointers): void {
  const { text } = pen.palette;
  for (const { square, route, isFirm } of squares) {
    pen.line(route, { stroke: text, width: 2, halo: true });
    if (pen.view.isClose) {
      for (const stop of route.filter((stop) => pen.view.shows(pen.view.point(stop))))
        pen.disc(stop, 0.3, { fill: text, halo: true, width: 0 });
    }
    pen.box(square, 1.04, { stroke: text, width: isFirm ? 3 : 1.5, halo: true });
  }
}
