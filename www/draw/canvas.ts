// A surface on a canvas.

import type { Point } from '../base/geometry.ts';
import { BASELINE, type Box, type ShapeStyle, type Surface, type TextStyle } from './surface.ts';

export function offscreenContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** Pixels pass through this on their way to being stretched. */
let spare: CanvasRenderingContext2D | undefined;

function holding(pixels: ImageData): HTMLCanvasElement {
  const { width = 0, height = 0 } = spare?.canvas ?? {};
  if (!spare || width < pixels.width || height < pixels.height) {
    spare = offscreenContext(Math.max(width, pixels.width), Math.max(height, pixels.height));
  }
  spare.putImageData(pixels, 0, 0);
  return spare.canvas;
}

let chequer: { colour: string; pattern: CanvasPattern } | undefined;

function chequerOf(colour: string): CanvasPattern {
  if (chequer?.colour !== colour) {
    const tile = offscreenContext(2, 2);
    tile.fillStyle = colour;
    tile.fillRect(0, 0, 1, 1);
    tile.fillRect(1, 1, 1, 1);
    chequer = { colour, pattern: tile.createPattern(tile.canvas, 'repeat') as CanvasPattern };
  }
  return chequer.pattern;
}

export class CanvasSurface implements Surface {
  readonly #context: CanvasRenderingContext2D;
  readonly #family: string;
  #font = '';

  constructor(context: CanvasRenderingContext2D, family: string) {
    [this.#context, this.#family] = [context, family];
    context.imageSmoothingEnabled = false;
    context.lineJoin = context.lineCap = 'round';
  }

  rect(box: Box, ink: ShapeStyle, radius = 0): void {
    this.#context.beginPath();
    if (radius) this.#context.roundRect(...box, radius);
    else this.#context.rect(...box);
    this.#ink(ink);
  }

  circle([x, y]: Point, radius: number, ink: ShapeStyle): void {
    this.#context.beginPath();
    this.#context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#ink(ink);
  }

  line(points: Point[], ink: ShapeStyle, isClosed = false): void {
    this.#context.beginPath();
    for (const [x, y] of points) this.#context.lineTo(x, y);
    if (isClosed) this.#context.closePath();
    this.#ink(ink);
  }

  figure(path: string, [x, y]: Point, scale: number, ink: ShapeStyle): void {
    this.#context.save();
    this.#context.transform(scale, 0, 0, scale, x, y);
    this.#ink(ink, new Path2D(path));
    this.#context.restore();
  }

  text(text: string, [x, y]: Point, textStyle: TextStyle): void {
    this.#letter(textStyle);
    this.#context.textAlign = textStyle.align ?? 'center';
    this.#context.fillStyle = textStyle.colour;
    this.#context.fillText(text, x, y + textStyle.size * BASELINE);
  }

  chequer(box: Box, [x, y]: Point, side: number, colour: string): void {
    const pattern = chequerOf(colour);
    pattern.setTransform(new DOMMatrix([side, 0, 0, side, x, y]));
    this.#context.fillStyle = pattern;
    this.#context.fillRect(...box);
  }

  image(pixels: ImageData, box: Box, alpha = 1): void {
    this.#context.globalAlpha = alpha;
    this.#context.drawImage(holding(pixels), 0, 0, pixels.width, pixels.height, ...box);
    this.#context.globalAlpha = 1;
  }

  within([x, y, width, height]: Box, draw: () => void): void {
    const context = this.#context;
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    draw();
    context.restore();
    this.#font = '';
  }

  measure(text: string, textStyle: TextStyle): number {
    this.#letter(textStyle);
    return this.#context.measureText(text).width;
  }

  #ink(
    { fill, stroke, width = 1, dash = [], alpha = 1 }: ShapeStyle,
    ...path: [Path2D] | []
  ): void {
    const context = this.#context;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill(...(path as []));
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke(...(path as []));
    }
    context.globalAlpha = 1;
  }

  /** Setting a canvas's font is slow, even to the same one. */
  #letter({ size, weight, family = this.#family }: TextStyle): void {
    const font = `${weight} ${size.toFixed(1)}px ${family}`;
    if (font !== this.#font) this.#context.font = font;
    this.#font = font;
  }
}
