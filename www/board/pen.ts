// Shapes on the board, placed by square and never too small to see.

import type { Square } from '../api.d.ts';
import type { Projection } from './camera.ts';
import type { Palette } from './palette.ts';

/** The knight, facing left in a box of 100 × 100. */
export const KNIGHT =
  'M22 93h60v-8c0-3-2-6-5-7 6-30 0-56-26-62L46 5l-7 12c-7 3-11 9-14 16L12 53c-2 4 1 8 5 10 ' +
  '4 2 7 0 9-2l5-5c7 1 13-1 17-6 0 11-16 15-18 28-5 1-8 3-8 7z';

/** Where a square gets less room than this, its markers stop shrinking. */
const SMALLEST_MARKER = 15;

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  alpha?: number;
  /** An outline in the surface colour, which lifts the mark off whatever is under it. */
  halo?: boolean;
}

export class Pen {
  /** The size of a marker: a square, or more from far out. */
  readonly size: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: Projection,
    readonly palette: Palette,
  ) {
    this.size = Math.max(view.scale, SMALLEST_MARKER);
  }

  /** Fills and strokes the path that `trace` makes. */
  shape(ink: Ink, trace: (context: CanvasRenderingContext2D) => void): void {
    const { context } = this;
    const { fill, stroke, width = 1.5, dash = [], alpha = 1, halo } = ink;
    context.globalAlpha = alpha;
    context.lineJoin = context.lineCap = 'round';
    context.beginPath();
    trace(context);
    if (halo) this.#stroke(this.palette.surface, width + 2.5, []);
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) this.#stroke(stroke, width, dash);
    context.globalAlpha = 1;
  }

  #stroke(colour: string, width: number, dash: number[]): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dash);
    this.context.stroke();
  }

  box(square: Square, share: number, ink: Ink): void {
    const [[x, y], side] = [this.view.point(square), this.size * share];
    this.shape(ink, (c) => c.roundRect(x - side / 2, y - side / 2, side, side, side / 7));
  }

  disc(square: Square, share: number, ink: Ink): void {
    const [x, y] = this.view.point(square);
    this.shape(ink, (c) => c.arc(x, y, (this.size * share) / 2, 0, 2 * Math.PI));
  }

  /** A closed outline through points given in marker sizes from the square's centre. */
  polygon(square: Square, points: Square[], ink: Ink): void {
    const [x, y] = this.view.point(square);
    this.shape(ink, (c) => {
      for (const [dx, dy] of points) c.lineTo(x + dx * this.size, y + dy * this.size);
      c.closePath();
    });
  }

  cross(square: Square, share: number, ink: Ink): void {
    const r = share / 2;
    this.polygon(
      square,
      [
        [-r, -r],
        [r, r],
        [0, 0],
        [r, -r],
        [-r, r],
        [0, 0],
      ],
      ink,
    );
  }

  line(squares: Square[], ink: Ink): void {
    // More corners than this cannot be told apart.
    const stride = Math.ceil(squares.length / 4000);
    this.shape(ink, (c) => {
      for (const [i, square] of squares.entries()) {
        if (i % stride === 0 || i === squares.length - 1) c.lineTo(...this.view.point(square));
      }
    });
  }

  /** Text at a point of the canvas. */
  write(text: string, [x, y]: Square, size: number, colour: string, weight = 600): void {
    const { context } = this;
    this.#font(size, weight);
    context.fillStyle = colour;
    context.fillText(text, x, y + size * 0.36);
  }

  /** A number in its square, if there is room to read it. */
  number(square: Square, value: number | string, colour: string, weight = 600): void {
    const [text, { scale }] = [String(value), this.view];
    const size = Math.min(scale * Math.min(0.62, 1.35 / text.length), 4 + scale * 0.38, 22);
    if (size >= 8) this.write(text, this.view.point(square), size, colour, weight);
  }

  /** A label on a plate, kept inside the canvas. `lift` is in marker sizes. */
  tag(square: Square, text: string, fill: string, lift = 0): void {
    const { view } = this;
    const [x, y] = view.point(square);
    if (x < view.left || x > view.width || y < 0 || y > view.bottom) return;
    this.#font(11, 700);
    const half = this.context.measureText(text).width / 2 + 4;
    const rise = lift && lift * this.size + Math.sign(lift) * 9;
    const middle = Math.min(Math.max(x, view.left + half), view.width - half);
    const level = y - rise < 9 || y - rise > view.bottom - 9 ? y + rise : y - rise;
    this.shape({ fill, halo: true, width: 0 }, (c) =>
      c.roundRect(middle - half, level - 8, 2 * half, 16, 5),
    );
    this.write(text, [middle, level], 11, this.palette.surface, 700);
  }

  knight(place: Square): void {
    const { context, palette } = this;
    const [[x, y], side] = [this.view.point(place), Math.max(this.size * 1.02, 24)];
    const outline = new Path2D(KNIGHT);
    context.save();
    context.translate(x - side / 2, y - side / 2);
    context.scale(side / 100, side / 100);
    Object.assign(context, {
      strokeStyle: palette.surface,
      lineWidth: 13,
      fillStyle: palette.text,
    });
    context.setLineDash([]);
    context.stroke(outline);
    context.fill(outline);
    this.shape({ fill: palette.surface }, (c) => c.arc(38, 33, 4, 0, 2 * Math.PI));
    context.restore();
  }

  #current = '';
  /** Setting a canvas's font is slow, even to the same one. */
  #font(size: number, weight: number): void {
    const font = `${weight} ${size.toFixed(1)}px ${this.palette.font}`;
    if (font !== this.#current) this.context.font = font;
    this.#current = font;
    this.context.textAlign = 'center';
  }
}
