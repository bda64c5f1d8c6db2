// Slides as files: a PNG, a zip of them, or a GIF.

import { type Zippable, zipSync } from 'fflate';
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { CanvasSurface, offscreenContext } from '../../draw/canvas.ts';
import type { Job, Slicing } from '../../engine/jobs.ts';
import { SLIDE_RATIO, type Slide } from './slide.ts';

/** The width of each kind of picture, in pixels. */
export const WIDTHS = { still: 3840, series: 1920, gif: 1280 };
const FRAME_MS = 250;
const LAST_FRAME_MS = 2500;
/** The palette is chosen from every so many pixels, which is far quicker and looks the same. */
const SAMPLING = 7;
/** GIF's code for a frame that stays under the next. */
const KEEP = 1;

export const slideContext = (width: number): CanvasRenderingContext2D =>
  offscreenContext(width, width / SLIDE_RATIO);

export function paint(context: CanvasRenderingContext2D, { view, compose }: Slide): void {
  const poster = compose();
  const scale = context.canvas.width / poster.width;
  context.reset();
  context.scale(scale, scale);
  poster.draw(new CanvasSurface(context, view.palette.font), [0, 0]);
}

export function png(slide: Slide, context = slideContext(WIDTHS.still)): Promise<Blob> {
  paint(context, slide);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('toBlob')))),
  );
}

/** The names are numbered with leading zeros, so that they sort in order. */
export async function series(slides: Slide[], { signal, onProgress }: Slicing): Promise<Blob> {
  const context = slideContext(WIDTHS.series);
  const files: Zippable = {};
  for (const [index, slide] of slides.entries()) {
    const number = `${index + 1}`.padStart(Math.max(2, `${slides.length}`.length), '0');
    const bytes = await (await png(slide, context)).arrayBuffer();
    signal?.throwIfAborted();
    files[`knight-moves-${number}-step-${slide.view.state.clock.step}.png`] = new Uint8Array(bytes);
    onProgress?.((index + 1) / slides.length);
  }
  // A PNG is compressed already.
  return new Blob([zipSync(files, { level: 0 })], { type: 'application/zip' });
}

export function* gif(slides: Slide[]): Job<Blob> {
  const context = slideContext(WIDTHS.gif);
  const { width, height } = context.canvas;
  const encoder = GIFEncoder();
  let before = new Uint32Array();
  for (const [frame, slide] of slides.entries()) {
    paint(context, slide);
    const { data } = context.getImageData(0, 0, width, height);
    const pixels = new Uint32Array(data.buffer);
    const sample = new Uint32Array(pixels.length / SAMPLING).map(
      (_, i) => pixels[i * SAMPLING] ?? 0,
    );
    const palette = quantize(new Uint8ClampedArray(sample.buffer), 127);
    const indexed = applyPalette(data, palette);
    // What has not changed is left clear, which makes the file many times smaller.
    for (let i = 0; i < before.length; i++)
      if (pixels[i] === before[i]) indexed[i] = palette.length;
    before = pixels;
    encoder.writeFrame(indexed, width, height, {
      palette: [...palette, [0, 0, 0]],
      transparent: true,
      transparentIndex: palette.length,
      dispose: KEEP,
      delay: frame === slides.length - 1 ? LAST_FRAME_MS : FRAME_MS,
    });
    yield (frame + 1) / slides.length;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}
