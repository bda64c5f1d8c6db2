// A view as a PNG, and its run as a GIF.

import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { CanvasSurface, offscreenContext } from '../draw/canvas.ts';
import type { Drawable } from '../draw/poster.ts';
import type { Job } from '../engine/jobs.ts';
import { sliderOf } from '../model/timeline.ts';
import { measurePoster } from '../ui/poster.ts';
import type { View } from '../ui/view.ts';

/** A longer run is sampled evenly. */
export const MAX_FRAMES = 80;
const FRAME_MS = 250;
const LAST_FRAME_MS = 2500;
/** The longer side of each kind of picture, in pixels. */
const PNG_SIDE = 3840;
const GIF_SIDE = 1280;
/** The palette is chosen from every so many pixels, which is far quicker and looks the same. */
const SAMPLING = 7;
/** GIF's code for a frame that stays under the next. */
const KEEP = 1;

function paint(
  context: CanvasRenderingContext2D,
  drawable: Drawable,
  scale: number,
  { palette }: View,
): void {
  context.reset();
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.scale(scale, scale);
  drawable.draw(new CanvasSurface(context, palette.font));
}

export function png(view: View): Promise<Blob | null> {
  const drawable = measurePoster(view);
  const scale = PNG_SIDE / Math.max(drawable.width, drawable.height);
  const context = offscreenContext(
    Math.round(drawable.width * scale),
    Math.round(drawable.height * scale),
  );
  paint(context, drawable, scale, view);
  return new Promise((resolve) => context.canvas.toBlob(resolve));
}

export function* gif(view: View): Job<Blob> {
  const { start, end } = sliderOf(view.state);
  const last = Math.min(end - start, MAX_FRAMES - 1);
  const drawableOf = (frame: number, height?: number): Drawable => {
    const step = start + (last && Math.round((frame * (end - start)) / last));
    const clock = { step, playing: false, walks: {} };
    return measurePoster({ ...view, state: { ...view.state, clock } }, height);
  };
  // The frames differ in size with their sentences, and the largest sets the size of all.
  let [across, down] = [0, 0];
  for (let frame = 0; frame <= last; frame++) {
    const drawable = drawableOf(frame);
    [across, down] = [Math.max(across, drawable.width), Math.max(down, drawable.height)];
    yield (0.1 * frame) / (last + 1);
  }

  const scale = Math.min(1, GIF_SIDE / Math.max(across, down));
  const [width, height] = [Math.round(across * scale), Math.round(down * scale)];
  const context = offscreenContext(width, height);
  const encoder = GIFEncoder();
  let before = new Uint32Array();
  for (let frame = 0; frame <= last; frame++) {
    paint(context, drawableOf(frame, down), scale, view);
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
      delay: frame === last ? LAST_FRAME_MS : FRAME_MS,
    });
    yield 0.1 + (0.9 * (frame + 1)) / (last + 1);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}
