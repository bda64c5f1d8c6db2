// What the search has made of each square. Close up they are drawn here; far out Rust paints them.

import type { Area } from '../base/geometry.ts';
import type { Layer, Look, Mark } from '../engine/index.ts';
import type { At, Problem, Solved } from '../race.ts';
import { scratch } from './palette.ts';
import type { Pen } from './pen.ts';

/** The side of a square, in pixels, from which it gets a shape of its own. */
export const CLOSE_UP = 11;
/** From far out the frontier is thickened to about this many pixels. */
const FRONTIER_WIDTH = 3;
/** The frontier's colours are bright in both themes, so the numbers on them are always dark. */
const ON_FRONTIER = '#1a1405';

/** As `Viewport` in src/view/raster.rs. */
type Viewport = [
  left: number,
  top: number,
  stride: number,
  width: number,
  height: number,
  brush: number,
];

let raster: CanvasRenderingContext2D | undefined;

/** The part of `within` that is in view, at no more than one sample for each pixel. */
function viewport({ view }: Pen, within: Area = view.area): Viewport | undefined {
  const stride = Math.ceil(0.8 / view.scale);
  const brush = Math.max(1, Math.round(FRONTIER_WIDTH / (view.scale * stride)));
  const { min, max } = view.area;
  // Samples stay on one lattice, so that the picture does not shimmer as it is panned.
  const left = Math.floor(Math.max(min[0], within.min[0]) / stride) * stride;
  const top = Math.ceil(Math.min(max[1], within.max[1]) / stride) * stride;
  const width = Math.floor((Math.min(max[0], within.max[0]) - left) / stride) + brush;
  const height = Math.floor((top - Math.max(min[1], within.min[1])) / stride) + brush;
  return width > 0 && height > 0 ? [left, top, stride, width, height, brush] : undefined;
}

/** Has `paint` fill the viewport's pixels, and lays them over their squares. */
function blit(pen: Pen, port: Viewport, layer: Layer): void {
  const [left, top, stride, width, height, brush] = port;
  if (!raster || raster.canvas.width < width || raster.canvas.height < height) {
    raster = scratch(
      Math.max(width, raster?.canvas.width ?? 0),
      Math.max(height, raster?.canvas.height ?? 0),
    );
  }
  raster.putImageData(
    layer.raster({ left, top, stride, width, height, brush }, pen.palette.inks),
    0,
    0,
  );
  const [[x, y], side] = [pen.view.point([left - 0.5, top + 0.5]), pen.view.scale * stride];
  pen.context.drawImage(raster.canvas, 0, 0, width, height, x, y, width * side, height * side);
}

/** Draws the squares, and returns those that can carry a number. */
export function drawMarks(pen: Pen, { source, outline }: Solved, at: At): Mark[] {
  const { context, view, palette } = pen;
  const port = viewport(pen, outline.bounds);
  if (!port) return [];
  if (view.scale < CLOSE_UP) {
    blit(pen, port, source.layer(at));
    return [];
  }

  const marks = source.layer(at).marks(view.area, palette.inks);
  const side = view.scale - Math.max(1, view.scale / 14);
  for (const { square, look: state, fill } of marks) {
    const [x, y] = view.point(square);
    context.fillStyle = `rgb(${fill})`;
    if (state === 'back-done' || state === 'back-frontier') {
      context.beginPath();
      context.arc(x, y, side / 2, 0, 2 * Math.PI);
      context.fill();
    } else {
      context.fillRect(x - side / 2, y - side / 2, side, side);
    }
    // A frontier square has a rim as well, so that colour is not all that tells it from a done one.
    if (isWaiting(state)) {
      const rim = { stroke: ON_FRONTIER, width: 1, alpha: 0.65 };
      pen[state === 'back-frontier' ? 'disc' : 'box'](square, (side - 1) / pen.size, rim);
    } else if (state === 'memo-hit') {
      pen.polygon(
        square,
        [
          [0.08, -0.46],
          [0.46, -0.46],
          [0.46, -0.08],
        ],
        { fill: palette.text },
      );
    } else if (state === 'base-case') {
      pen.polygon(
        square,
        [
          [-0.36, 0.36],
          [0.36, 0.36],
        ],
        { stroke: palette.text, width: 2.5 },
      );
    }
  }
  return marks;
}

function isWaiting(state: Look): boolean {
  return state === 'frontier' || state === 'back-frontier' || state === 'open-call';
}

export function drawNumbers(pen: Pen, marks: Mark[]): void {
  // In two passes, because changing the font is slow.
  for (const { square, value } of marks.filter(({ look: state }) => !isWaiting(state))) {
    pen.number(square, value ?? '', pen.palette.text, 400);
  }
  for (const { square, value } of marks.filter(({ look: state }) => isWaiting(state))) {
    pen.number(square, value ?? '?', ON_FRONTIER, 700);
  }
}

/** Marks every square that lies on some shortest path. */
export function drawAllPaths(pen: Pen, problem: Problem): void {
  const port = viewport(pen);
  if (!port || !problem.paths) return;
  const ink = { stroke: pen.palette.target, width: 2.5, halo: true };
  if (pen.view.scale < CLOSE_UP) blit(pen, port, problem.paths);
  else
    for (const { square } of problem.paths.marks(pen.view.area, pen.palette.inks))
      pen.box(square, 0.86, ink);
}
