// Where a square falls in a picture.

import { type Area, clamp, type Point, type Square } from '../base/geometry.ts';
import type { Viewport } from '../engine/index.ts';
import type { Camera } from '../model/state.ts';
import type { Box } from './surface.ts';

export interface Framing {
  camera: Camera;
  width: number;
  height: number;
  /** Whether there is a margin at the left and the bottom for the axes' numbers. */
  hasAxes: boolean;
}

/** The side of a square, in pixels, from which it gets a shape of its own. */
const CLOSE_UP = 9;
/** From far out, thin things are thickened to about this many pixels. */
const THINNEST = 3;
/** More samples than this would make painting a large picture a long task. */
const MAX_SAMPLES = 100_000;
const MARKER_ROOM = 26;
const AXIS_HEIGHT = 19;
/** Outlines are cut this far outside the picture, since canvases mishandle huge ones. */
const OVERHANG = 9;

export class Projection {
  /** The side of a square. */
  readonly scale: number;
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
  readonly #camera: Camera;

  constructor({ camera, width, height, hasAxes }: Framing) {
    const digits = String(Math.round(Math.abs(camera.y) + camera.height / 2)).length;
    const longestLabel = Math.max(2, digits + Number(camera.y - camera.height / 2 < -9));
    [this.#camera, this.width, this.height] = [camera, width, height];
    this.left = hasAxes ? 8 + 6.5 * longestLabel : 0;
    this.bottom = height - (hasAxes ? AXIS_HEIGHT : 0);
    const fit = (margin: number): number =>
      Math.min((width - this.left - margin) / camera.width, (this.bottom - margin) / camera.height);
    // From far out, the markers at the frame's edge are larger than their squares.
    const margin = Math.min(MARKER_ROOM, height / 8) - 1.4 * fit(0);
    this.scale = Math.max(fit(Math.max(0, margin)), 1e-9);
  }

  get isClose(): boolean {
    // A small picture has few squares, so it can afford their shapes for longer.
    return this.scale >= Math.min(CLOSE_UP, Math.max(this.width, this.height) / 30);
  }

  /** Whether a point is on the board itself, and not on the axes or outside the picture. */
  shows([x, y]: Point): boolean {
    return x >= this.left && x <= this.width && y >= 0 && y <= this.bottom;
  }

  /** The centre of a square. */
  point([x, y]: Square): Point {
    return [
      (this.left + this.width) / 2 + (x - this.#camera.x) * this.scale,
      this.bottom / 2 - (y - this.#camera.y) * this.scale,
    ];
  }

  /** The place on the board, in fractions of a square, under a point of the picture. */
  place([px, py]: Point): Square {
    return [
      this.#camera.x + (px - (this.left + this.width) / 2) / this.scale,
      this.#camera.y - (py - this.bottom / 2) / this.scale,
    ];
  }

  square(point: Point): Square {
    // Adding 0 turns −0 into 0.
    return this.place(point).map((value) => Math.round(value) + 0) as Square;
  }

  /** The squares in view. */
  get area(): Area {
    return { min: this.square([this.left, this.bottom]), max: this.square([this.width, 0]) };
  }

  /** The squares of an area that are in view, if any are. */
  visible({ min, max }: Area): Area | undefined {
    const { area } = this;
    const low: Square = [Math.max(min[0], area.min[0]), Math.max(min[1], area.min[1])];
    const high: Square = [Math.min(max[0], area.max[0]), Math.min(max[1], area.max[1])];
    return low[0] <= high[0] && low[1] <= high[1] ? { min: low, max: high } : undefined;
  }

  box({ min, max }: Area): Box {
    const cut = ([x, y]: Point): Point => [
      clamp(x, -OVERHANG, this.width + OVERHANG),
      clamp(y, -OVERHANG, this.height + OVERHANG),
    ];
    const [left, top] = cut(this.point([min[0] - 0.5, max[1] + 0.5]));
    const [right, bottom] = cut(this.point([max[0] + 0.5, min[1] - 0.5]));
    return [left, top, right - left, bottom - top];
  }

  /** An area at no more than about one sample for each pixel. */
  viewport({ min, max }: Area): Viewport {
    const squares = (max[0] - min[0] + 1) * (max[1] - min[1] + 1);
    const stride = Math.ceil(Math.max(0.8 / this.scale, Math.sqrt(squares / MAX_SAMPLES)));
    const brush = Math.max(1, Math.round(THINNEST / (this.scale * stride)));
    // Samples stay on one lattice, so that the picture does not shimmer as it is panned.
    const left = Math.floor(min[0] / stride) * stride;
    const top = Math.ceil(max[1] / stride) * stride;
    const width = Math.floor((max[0] - left) / stride) + brush;
    const height = Math.floor((top - min[1]) / stride) + brush;
    return { corner: [left, top], stride, width, height, brush };
  }
}
