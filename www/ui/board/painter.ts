// Keeps each board's canvas the right size, and paints it when its scene has changed.

import { equal } from '../../base/equal.ts';
import { CanvasSurface } from '../../draw/canvas.ts';
import type { Framing } from '../../draw/projection.ts';
import { draw, type Scene } from '../../draw/scene.ts';
import { cameraOf, cropOf } from '../../model/camera.ts';
import type { Camera, State } from '../../model/state.ts';
import type { View } from '../view.ts';
import { pointersOf, sceneOf } from './scenes.ts';

/** The largest canvas side that every phone supports. */
const MAX_BACKING = 4096;
/** The font size that the picture's measures are written for. Larger type scales them all. */
const BASE_FONT = 14;

/** A canvas keeps the scene that it shows under this key, where tests can find it too. */
const SCENE = Symbol.for('knight-moves.scene');
type BoardCanvas = HTMLCanvasElement & { [SCENE]?: Scene };

export const isSmall = (canvas: HTMLCanvasElement): boolean => 'small' in canvas.dataset;

export function framingOf(
  state: State,
  canvas: HTMLCanvasElement,
  camera: Camera = cameraOf(state),
): Framing {
  const zoom = Number.parseFloat(getComputedStyle(canvas).fontSize) / BASE_FONT;
  return {
    camera,
    width: canvas.clientWidth / zoom,
    height: canvas.clientHeight / zoom,
    hasAxes: !isSmall(canvas) && !state.options.hide.includes('axes'),
  };
}

export function paintBoards({ state, palette, words, showsCrop }: View, root: ShadowRoot): void {
  const camera = cameraOf(state);
  const pixelRatio = root.ownerDocument.defaultView?.devicePixelRatio ?? 1;
  for (const canvas of root.querySelectorAll<BoardCanvas>('canvas')) {
    const lane = state.race?.lanes.find(({ id }) => id === canvas.dataset.lane);
    // The rectangle, unlike the layout size, includes the scaling of a slide.
    const box = canvas.getBoundingClientRect();
    if (!lane || !canvas.clientWidth || !canvas.clientHeight) continue;
    const density = Math.min(pixelRatio, MAX_BACKING / Math.max(box.width, box.height));
    const [width, height] = [Math.round(box.width * density), Math.round(box.height * density)];
    const isResized = canvas.width !== width || canvas.height !== height;
    if (isResized) Object.assign(canvas, { width, height });

    const scene = sceneOf(state, lane, framingOf(state, canvas, camera), palette, words);
    if (isSmall(canvas)) scene.hasNumbers = false;
    else scene.pointers = pointersOf(state, lane);
    if (showsCrop && state.camera) scene.crop = cropOf(camera, state.options.board);
    const last = canvas[SCENE];
    // A new palette can look like the old one, as when its font has only now been loaded.
    if (!isResized && last?.palette === palette && equal(scene, last)) continue;
    canvas[SCENE] = scene;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(width / scene.width, 0, 0, height / scene.height, 0, 0);
    draw(scene, new CanvasSurface(context, palette.font));
  }
}
