// Keeps each pane's canvas the right size, and paints it.

import type { Store } from '../store.ts';
import { cameraOf, Projection } from './camera.ts';
import { drawPointers } from './overlays.ts';
import { readPalette } from './palette.ts';
import { Pen } from './pen.ts';
import { drawScene } from './scene.ts';

/** The largest canvas side that every phone supports. */
const MAX_BACKING = 4096;
/** The font size that the picture's measures are written for. Larger type scales them all. */
const BASE_FONT = 14;
const MS_PER_MOVE = 350;
const LONGEST_WALK_MS = 2000;

export function projectionOf(store: Store, canvas: HTMLCanvasElement): Projection {
  const zoom = Number.parseFloat(getComputedStyle(canvas).fontSize) / BASE_FONT;
  return new Projection(cameraOf(store), canvas.clientWidth / zoom, canvas.clientHeight / zoom);
}

const painted = new WeakMap<HTMLCanvasElement, unknown[]>();

/** Whether a picture's inputs have changed. A pane that has finished need not be painted again. */
function isNews(canvas: HTMLCanvasElement, inputs: unknown[]): boolean {
  const last = painted.get(canvas);
  painted.set(canvas, inputs);
  return inputs.some((input, index) => input !== last?.[index]);
}

export function paintBoards(store: Store, root: ShadowRoot): void {
  const palette = readPalette(root);
  const panes = root.querySelector('.panes')?.children;
  for (const [index, lane] of store.lanes.entries()) {
    const canvas = panes?.[index]?.querySelector('canvas');
    // The rectangle, unlike the layout size, includes the scaling of a slide.
    const box = canvas?.getBoundingClientRect();
    if (!canvas || !box?.width || !box.height) continue;
    const density = Math.min(devicePixelRatio, MAX_BACKING / Math.max(box.width, box.height));
    const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const duration = Math.min(MS_PER_MOVE * (lane.solved?.result.moves ?? 0), LONGEST_WALK_MS);
    const elapsed = performance.now() - (store.walks.get(lane) ?? -Infinity);
    const walked = Math.min(1, elapsed / (duration || 1));
    if (walked < 1) store.set();

    const view = projectionOf(store, canvas);
    const { camera, pointed, cursor, inspected, exercise, options } = store;
    const at = store.at(lane.solved);
    const inputs = [
      lane,
      at.step,
      at.tries,
      walked,
      palette,
      width,
      height,
      view.width,
      options.paths,
    ];
    const pointers = [camera, pointed, cursor, inspected];
    // An exercise changes in place, so its picture is never taken for unchanged.
    if (!isNews(canvas, [...inputs, ...pointers, exercise && {}])) continue;

    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(width / view.width, 0, 0, height / view.height, 0, 0);
    const pen = new Pen(context, view, palette);
    drawScene(pen, store, lane, at, walked);
    drawPointers(pen, store, lane);
  }
}
