// Sets of squares. Close up each has a shape; far out Rust has made them into pixels.

import type { Layer, Mark, Rgb, SquareState, Viewport } from '../engine/index.ts';
import { brightness, css, ON_BRIGHT, type Palette } from './palette.ts';
import type { Pen } from './pen.ts';
import type { Projection } from './projection.ts';

interface Pixels {
  pixels: ImageData;
  viewport: Viewport;
}

export type Paint = { marks: Mark[] } | Pixels;

/** Below this side, round corners and rims cost more than they show. */
const DETAILED = 14;
/** The side that a square needs for each character of a sum. */
const SUM_ROOM = 7.5;
/** The share of its side that a mark keeps on a square with a cost. */
const ON_COST = 0.78;
const CORNER = [
  [0.16, -0.44],
  [0.44, -0.44],
  [0.44, -0.16],
];
const UNDERLINE = [
  [-0.3, 0.36],
  [0.3, 0.36],
];

/** What is in view of a layer. */
export function paintOf(layer: Layer, view: Projection, { fillColours }: Palette): Paint {
  const area = layer.bounds && view.visible(layer.bounds);
  if (!area || view.isClose) return { marks: area ? layer.marks(area, fillColours) : [] };
  const viewport = view.viewport(area);
  return { pixels: layer.raster(viewport, fillColours), viewport };
}

/** Once there is a route, the squares that still wait step back, so that it stands out. */
export function drawPaint(pen: Pen, paint: Paint, isOver: boolean, costs?: Paint): void {
  if (!('marks' in paint)) {
    drawPixels(pen, paint);
    return;
  }
  const priced = costs && 'marks' in costs ? costs.marks : [];
  const squares = new Set(priced.map(({ square }) => String(square)));
  for (const mark of paint.marks) {
    drawMark(pen, mark, isOver, squares.size && squares.has(String(mark.square)) ? ON_COST : 1);
  }
}

export function drawPixels(pen: Pen, { pixels, viewport }: Pixels, alpha?: number): void {
  const { corner, stride, width, height } = viewport;
  const [x, y] = pen.view.point([corner[0] - 0.5, corner[1] + 0.5]);
  const side = pen.view.scale * stride;
  pen.surface.image(pixels, [x, y, width * side, height * side], alpha);
}

const WAITING: SquareState[] = ['frontier', 'back-frontier', 'on-stack', 'open-call', 'raised'];

const isWaiting = ({ state }: Mark): boolean => WAITING.includes(state);

export function drawMark(pen: Pen, mark: Mark, isOver = false, share = 1): void {
  const { surface, view, palette } = pen;
  const { square, state } = mark;
  if (state === 'on-path') {
    pen.box(square, 0.84, { stroke: palette.target, width: 2, halo: true });
    return;
  }
  const [[x, y], side] = [view.point(square), share * (view.scale - Math.max(1, view.scale / 13))];
  const isDetailed = view.scale >= DETAILED;
  const fill = css(mark.fill);
  // A waiting square has a rim as well, so that colour is not all that tells it from a done one.
  const rim = isDetailed ? `${ON_BRIGHT}44` : undefined;
  const ink = isWaiting(mark) ? { fill, stroke: rim, alpha: isOver ? 0.62 : 1 } : { fill };
  if (state === 'back-done' || state === 'back-frontier') surface.circle([x, y], side / 2, ink);
  else surface.rect([x - side / 2, y - side / 2, side, side], ink, isDetailed ? side / 7 : 0);

  if (state === 'exception')
    pen.box(square, (side - 2) / pen.size, { stroke: palette.wrong, width: 2.5 });
  if (state === 'memo-hit') pen.polygon(square, CORNER, { fill: palette.text, alpha: 0.7 });
  if (state === 'base-case') pen.polygon(square, UNDERLINE, { stroke: palette.text, width: 2 });
  if (state === 'wall' && isDetailed)
    pen.cross(square, 0.32, { stroke: palette.surface, alpha: 0.8 });
}

/** Whichever of dark and light can be read on a fill. */
export function inkOn(fill: Rgb): string {
  return brightness(fill) > 130 ? '#172033' : '#f5f7fa';
}

type Numbers = Pick<Mark, 'value' | 'estimate'>;

/** Whether every square in view has room for its estimate as well. If only some had, it would puzzle. */
export function fitsSums({ view }: Pen, paints: Paint[]): boolean {
  const fits = (mark: Mark): boolean => SUM_ROOM * numberText(mark, true).length <= view.scale;
  return paints.every(
    (paint) =>
      'marks' in paint && paint.marks.every((mark) => mark.estimate === null || fits(mark)),
  );
}

/** The number that the search goes by: with `asSum`, spelled out as its parts. */
export function numberText({ value, estimate }: Numbers, asSum: boolean): string {
  if (estimate === null) return String(value ?? '');
  if (value === null) return `${asSum ? '≈' : ''}${estimate}`;
  return asSum ? `${value}+${estimate}` : String(value + estimate);
}

export function drawNumbers(pen: Pen, paint: Paint, asSums = false): void {
  if (!('marks' in paint)) return;
  // In two passes, because changing the font is slow.
  for (const mark of paint.marks) {
    const text = isWaiting(mark) ? '' : numberText(mark, asSums);
    if (text) pen.number(mark.square, text, inkOn(mark.fill), 400);
  }
  for (const mark of paint.marks.filter(isWaiting)) {
    pen.number(
      mark.square,
      mark.state === 'open-call' ? '?' : numberText(mark, asSums),
      ON_BRIGHT,
      700,
    );
  }
}
