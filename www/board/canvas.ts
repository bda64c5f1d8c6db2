// Keeps each pane's canvas the right size, and paints it.

import type { Square } from '../api.d.ts';
import type { Store } from '../store.ts';
import { cameraOf, Projection } from './camera.ts';
import { type Palette, readPalette } from './palette.ts';
import { Pen } from './pen.ts';
import { drawPointers, drawScene } from './scene.ts';

/** The largest canvas side that every phone supports. */
const MAX_BACKING = 4096;
/** The font size that the picture's measures are written for. Larger type scales them all. */
const BASE_FONT = 14;
const MS_PER_MOVE = 350;
const LONGEST_WALK_MS = 2000;

/** What painting needs from the page. It is free to read while the layout is clean. */
export interface Measures {
  palette: Palette;
  boards: { canvas: HTMLCanvasElement; size: Square; backing: Square }[];
}

function sizeOf(canvas: HTMLCanvasElement): Square {
  const zoom = Number.parseFloat(getComputedStyle(canvas).fontSize) / BASE_FONT;
  return [canvas.clientWidth / zoom, canvas.clientHeight / zoom];
}

export function projectionOf(store: Store, canvas: HTMLCanvasElement): Projection {
  return new Projection(cameraOf(store), ...sizeOf(canvas));
}

export function measure(root: ShadowRoot): Measures {
  const boards = [...root.querySelectorAll('canvas')].map((canvas) => {
    // The rectangle, unlike the layout size, includes the scaling of a slide.
    const { width, height } = canvas.getBoundingClientRect();
    const density = Math.min(devicePixelRatio, MAX_BACKING / Math.max(width, height));
    const backing: Square = [Math.round(width * density), Math.round(height * density)];
    return { canvas, size: sizeOf(canvas), backing };
  });
  return { palette: readPalette(root), boards };
}

export function paintBoards(store: Store, { palette, boards }: Measures): void {
  for (const [index, { canvas, size, backing }] of boards.entries()) {
    const [lane, [width, height]] = [store.lanes[index], backing];
    if (!lane || !width || !height) continue;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const duration = Math.min(MS_PER_MOVE * (lane.solved?.result.moves ?? 0), LONGEST_WALK_MS);
    const elapsed = performance.now() - (store.walks.get(lane) ?? -Infinity);
    const walked = Math.min(1, elapsed / (duration || 1));
    if (walked < 1) store.set();

    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(width / size[0], 0, 0, height / size[1], 0, 0);
    const pen = new Pen(context, new Projection(cameraOf(store), ...size), palette);
    drawScene(pen, store, lane, { step: store.options.step, tries: store.tries }, walked);
    drawPointers(pen, store, lane);
  }
}
