// The board itself: its squares, the search's window and the axes.

import { type Area, boardArea, type Point, type Square } from '../base/geometry.ts';
import type { Notation } from '../engine/index.ts';
import type { Pen } from './pen.ts';
import type { Box } from './surface.ts';

/** Finer than this, a chequering is only noise. */
const SMALLEST_CHECK = 4;
const LABEL_SIZE = 11;

export function drawGround({ surface, view, palette }: Pen, board: Square | null): void {
  const whole: Box = [0, 0, view.width, view.height];
  const box = board ? view.box(boardArea(board)) : whole;
  surface.rect(whole, { fill: palette.surface });
  surface.rect(box, { fill: palette['light-square'] });
  if (view.scale >= SMALLEST_CHECK) {
    // a1 is dark, as on a chessboard.
    const [x, y] = view.area.min.map((value) => value - (value % 2)) as Square;
    surface.chequer(box, view.point([x - 0.5, y + 0.5]), view.scale, palette['dark-square']);
  }
  if (board) surface.rect(box, { stroke: palette.muted, alpha: 0.6 });
}

function fadeOutside({ surface, view }: Pen, [x, y, width, height]: Box, fill: string): void {
  const outside = `M0 0V${view.height}H${view.width}V0zM${x} ${y}h${width}v${height}h${-width}z`;
  surface.figure(outside, [0, 0], 1, { fill, alpha: 0.7 });
}

export function drawWindow(pen: Pen, window: Area, hidesDistances: boolean): void {
  const { surface, view, palette } = pen;
  if (hidesDistances) fadeOutside(pen, view.box(window), palette['light-square']);
  surface.rect(view.box(window), { stroke: palette.muted, dash: [3, 4], alpha: 0.6 });
}

export function drawCrop(pen: Pen, [min, max]: [Square, Square]): void {
  const box = pen.view.box({ min, max });
  fadeOutside(pen, box, pen.palette.surface);
  pen.surface.rect(box, { stroke: pen.palette.text, width: 1.5 });
}

export function drawAxes(pen: Pen, board: Square | null, notation: Notation): void {
  const { isLettered, isByRow, zero } = notation;
  const { surface, view, palette } = pen;
  const margin = { fill: board ? palette.surface : palette['light-square'] };
  surface.rect([0, 0, view.left, view.height], margin);
  surface.rect([0, view.bottom, view.width, view.height - view.bottom], margin);

  const { min, max } = view.area;
  // On a finite board the labels hug its edges.
  const [edgeX, edgeY] = board ? view.point([-0.5, -0.5]) : [0, Infinity];
  for (const axis of [0, 1] as const) {
    const digits = Math.max(String(min[axis]).length, String(max[axis]).length);
    const room = board ? Math.max(16, 7 * digits * (1 - axis)) : axis ? 34 : 7 * digits + 20;
    const stride = roundStride(room / view.scale);
    // The ticks fall on numbers that are round as they are written.
    const base = isLettered ? 0 : zero[axis];
    const first = base + Math.ceil((min[axis] - base) / stride) * stride;
    for (let value = first; value <= max[axis]; value += stride) {
      const [x, y] = view.point([value, value]);
      const isCut = axis
        ? y < 7 || y > view.bottom - 4
        : x < Math.max(view.left + 2, 3.5 * digits) || x > view.width - 3.5 * digits - 2;
      if (isCut || (board && (value < 0 || value >= board[axis]))) continue;
      const letter = axis ? String(value + 1) : String.fromCharCode(97 + value);
      const number = axis && isByRow ? base - value : value - base;
      const at: Point = axis
        ? [Math.max(view.left, edgeX) - view.left / 2, y]
        : [x, Math.min(view.bottom, edgeY) + 9];
      surface.text(isLettered ? letter : String(number).replace('-', '−'), at, {
        size: LABEL_SIZE,
        colour: palette.muted,
        weight: number === 0 && !board ? 700 : 400,
      });
    }
  }
}

/** The first of 1, 2, 5, 10, 20, … that is at least `least`. */
function roundStride(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}
