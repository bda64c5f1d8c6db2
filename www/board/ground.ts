// The board itself: its squares, edges, obstacles and axes.

import type { Square } from '../api.d.ts';
import type { Area } from '../base/geometry.ts';
import type { Options } from '../options.ts';
import type { Outline } from '../race.ts';
import { contains } from './camera.ts';
import { scratch } from './palette.ts';
import type { Pen } from './pen.ts';

/** Finer than this, a chequering is only noise. */
const SMALLEST_CHECK = 5;

let tile: CanvasRenderingContext2D | undefined;

export function drawGround({ context, view, palette }: Pen, { board }: Options): void {
  const area: Area = board ? { min: [0, 0], max: [board[0] - 1, board[1] - 1] } : view.area;
  context.fillStyle = palette['light-square'];
  context.fillRect(...view.rectangle(area));
  if (view.scale < SMALLEST_CHECK) return;

  // One pixel for each square, scaled up. a1 is dark, as on a chessboard.
  tile ??= scratch(2, 2);
  tile.clearRect(0, 0, 2, 2);
  tile.fillStyle = palette['dark-square'];
  tile.fillRect(0, 0, 1, 1);
  tile.fillRect(1, 1, 1, 1);
  const [x, y] = view.area.min.map((value) => value & ~1) as Square;
  const [left, top] = view.point([x - 0.5, y + 0.5]);
  const pattern = context.createPattern(tile.canvas, 'repeat') as CanvasPattern;
  pattern.setTransform(new DOMMatrix([view.scale, 0, 0, view.scale, left, top]));
  context.fillStyle = pattern;
  context.fillRect(...view.rectangle(area));
}

export function drawBarriers(pen: Pen, { blocked }: Options, outline?: Outline): void {
  const { view, palette } = pen;
  if (outline && outline.edge.kind !== 'unbounded') {
    const inside = view.rectangle(outline.area);
    const isWindow = outline.edge.kind !== 'board';
    pen.shape({ fill: palette.surface, alpha: 0.6 }, (c) => {
      c.rect(view.width + 9, -9, -view.width - 18, view.height + 18);
      c.rect(...inside);
    });
    pen.shape({ stroke: palette.muted, width: 1.2, dash: isWindow ? [5, 5] : [] }, (c) =>
      c.rect(...inside),
    );
  }
  const { area } = view;
  const walls = blocked.filter((wall) => contains(area, wall));
  const side = Math.max(view.scale, 2);
  pen.shape({ fill: palette.muted }, (c) => {
    for (const [x, y] of walls.map((wall) => view.point(wall)))
      c.rect(x - side / 2, y - side / 2, side, side);
  });
  if (view.scale < pen.size) return;
  for (const wall of walls) pen.cross(wall, 0.36, { stroke: palette.surface, alpha: 0.8 });
}

export function drawAxes(pen: Pen, { board }: Options, chessNames: boolean): void {
  const { context, view, palette } = pen;
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, view.left, view.height);
  context.fillRect(0, view.bottom, view.width, view.height - view.bottom);

  const { min, max } = view.area;
  // On a finite board the labels hug its edges.
  const [edgeX, edgeY] = board ? view.point([-0.5, -0.5]) : [0, Infinity];
  for (const axis of [0, 1] as const) {
    const digits = Math.max(String(min[axis]).length, String(max[axis]).length);
    const stride = roundStride((axis || chessNames ? 17 : 7 * digits + 6) / view.scale);
    for (let value = Math.ceil(min[axis] / stride) * stride; value <= max[axis]; value += stride) {
      const [x, y] = view.point([value, value]);
      const isCut = axis
        ? y < 6 || y > view.bottom - 4
        : x < view.left + 2 || x > view.width - 3.5 * digits;
      if (isCut || (board && (value < 0 || value >= board[axis]))) continue;
      const chess = axis ? String(value + 1) : String.fromCharCode(97 + value);
      const label = chessNames ? chess : String(value).replace('-', '−');
      const at: Square = axis
        ? [Math.max(view.left, edgeX) - view.left / 2, y]
        : [x, Math.min(view.bottom, edgeY) + 10];
      pen.write(label, at, 11, palette.muted, value === 0 && !board ? 800 : 500);
    }
  }
}

/** The x and y axes themselves, which an infinite board is symmetric about. */
export function drawOrigin(pen: Pen): void {
  const { view, palette } = pen;
  const [x, y] = view.point([0, 0]);
  pen.shape({ stroke: palette.muted, width: 1, alpha: 0.35 }, (c) => {
    c.moveTo(x, 0);
    c.lineTo(x, view.height);
    c.moveTo(0, y);
    c.lineTo(view.width, y);
  });
}

/** The first of 1, 2, 5, 10, 20, … that is at least `least`. */
function roundStride(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}
