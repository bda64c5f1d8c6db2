// Shapes on the board, placed by square and never too small to see.

import { clamp, type Point, type Square } from '../base/geometry.ts';
import type { Palette } from './palette.ts';
import type { Projection } from './projection.ts';
import type { Box, ShapeStyle, Surface, TextStyle } from './surface.ts';
import type { Token } from './tokens.ts';

/** Where a square gets less room than this, its markers stop shrinking. */
const SMALLEST_MARKER = 15;
/** More corners than this cannot be told apart. */
const MOST_CORNERS = 4000;
const TAG: Omit<TextStyle, 'colour'> = { size: 11, weight: 700 };

/** `halo` is an outline in the surface's colour, which lifts a mark off whatever is under it. */
export type Stroke = ShapeStyle & { halo?: boolean };

export class Pen {
  /** The size of a marker: a square, or more from far out. */
  readonly size: number;

  constructor(
    readonly surface: Surface,
    readonly view: Projection,
    readonly palette: Palette,
    readonly token: Token,
  ) {
    // In a small picture, markers that large would hide the search.
    const smallest = Math.min(SMALLEST_MARKER, Math.min(view.width, view.height) / 12);
    this.size = Math.max(view.scale, smallest);
  }

  /** How thick strokes are drawn, as a share of their usual width. */
  get weight(): number {
    return Math.min(1, this.size / SMALLEST_MARKER);
  }

  box(square: Square, share: number, stroke: Stroke): void {
    const [[x, y], side] = [this.view.point(square), this.size * share];
    const box: Box = [x - side / 2, y - side / 2, side, side];
    for (const ink of this.#inks(stroke)) this.surface.rect(box, ink, side / 7);
  }

  disc(square: Square, share: number, stroke: Stroke): void {
    for (const ink of this.#inks(stroke)) {
      this.surface.circle(this.view.point(square), (this.size * share) / 2, ink);
    }
  }

  /** A closed outline through points given in marker sizes from the square's centre. */
  polygon(square: Square, offsets: number[][], stroke: Stroke): void {
    const [x, y] = this.view.point(square);
    const points = offsets.map(
      ([dx = 0, dy = 0]): Point => [x + dx * this.size, y + dy * this.size],
    );
    for (const ink of this.#inks(stroke)) this.surface.line(points, ink, true);
  }

  cross(square: Square, share: number, stroke: Stroke): void {
    for (const slope of [1, -1]) {
      const ends = [-share / 2, share / 2].map((offset) => [offset, offset * slope]);
      this.polygon(square, ends, stroke);
    }
  }

  line(squares: Square[], stroke: Stroke): void {
    const stride = Math.ceil(squares.length / MOST_CORNERS);
    const points = squares
      .filter((_, index) => index % stride === 0 || index === squares.length - 1)
      .map((square) => this.view.point(square));
    if (points.length > 1) for (const ink of this.#inks(stroke)) this.surface.line(points, ink);
  }

  arrow(from: Square, to: Square, stroke: Stroke): void {
    const angle = Math.atan2(from[1] - to[1], from[0] - to[0]);
    const barb = (turn: number): Square => [
      to[0] + 0.2 * Math.cos(angle + turn),
      to[1] + 0.2 * Math.sin(angle + turn),
    ];
    this.line([from, to], stroke);
    this.line([barb(-0.45), to, barb(0.45)], stroke);
  }

  /** A number in its square, if there is room to read it. */
  number(square: Square, value: number | string, colour: string, weight = 600): void {
    const [text, { scale }] = [String(value), this.view];
    // A plus sign is wider than a digit.
    const widest = text.includes('+') ? 1.08 : 1.35;
    const size = Math.min(scale * Math.min(0.6, widest / text.length), 4 + scale * 0.34, 22);
    if (size >= 8) this.surface.text(text, this.view.point(square), { size, colour, weight });
  }

  /** A label on a plate above a square, kept inside the picture. */
  tag(square: Square, text: string, fill: string): void {
    const { view, surface } = this;
    const [x, y] = view.point(square);
    if (!view.shows([x, y])) return;
    const textStyle = { ...TAG, colour: this.palette.surface };
    const half = surface.measure(text, textStyle) / 2 + 4;
    const rise = this.size / 2 + 9;
    const middle = clamp(x, view.left + half, view.width - half);
    const level = y - rise < 9 ? y + rise : y - rise;
    for (const ink of this.#inks({ fill, halo: true, width: 0 })) {
      surface.rect([middle - half, level - 8, 2 * half, 16], ink, 5);
    }
    surface.text(text, [middle, level], textStyle);
  }

  piece(place: Square, { outline, eye } = this.token): void {
    const { surface, palette } = this;
    const side = Math.max(this.view.scale, this.size * 1.4 * Number(this.size > this.view.scale));
    const [[x, y], scale] = [this.view.point(place), side / 100];
    const origin: Point = [x - side / 2, y - side / 2];
    surface.figure(outline, origin, scale, { stroke: palette.surface, width: 16 });
    surface.figure(outline, origin, scale, { fill: palette.text });
    if (!eye) return;
    const centre: Point = [origin[0] + eye[0] * scale, origin[1] + eye[1] * scale];
    surface.circle(centre, 4 * scale, { fill: palette.surface });
  }

  #inks({ halo, width = 1.5, ...rest }: Stroke): ShapeStyle[] {
    const ink = { ...rest, width: width * this.weight };
    if (!halo) return [ink];
    return [
      { stroke: this.palette.surface, width: (width + 2.5) * this.weight, alpha: ink.alpha },
      ink,
    ];
  }
}
