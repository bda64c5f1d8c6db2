// A set of squares to draw. What each looks like is decided in Rust.

import type { Layer as RustLayer } from '#bindings';
import { constants } from './constants.ts';
import type { At, Layer, Mark, SquareState } from './types.ts';

/** x, y, state, value, estimate, red, green, blue. */
const PACKED = 8;

function unpack(numbers: Float64Array): Mark[] {
  const { states } = constants();
  const marks: Mark[] = [];
  for (let i = 0; i < numbers.length; i += PACKED) {
    const field = (offset: number): number => numbers[i + offset] as number;
    marks.push({
      square: [field(0), field(1)],
      state: states[field(2)] as SquareState,
      value: field(3) < 0 ? null : field(3),
      estimate: field(4) < 0 ? null : field(4),
      fill: [field(5), field(6), field(7)],
    });
  }
  return marks;
}

/** `at` must be a point of the run, if the layer is a run's. */
export function layerOf(layer: RustLayer, { step, tries }: At = { step: 0 }): Layer {
  return {
    bounds: layer.bounds(),
    marks: (area, fillColours) => unpack(layer.marks(step, tries, area, fillColours)),
    raster: (viewport, fillColours) => layer.raster(step, tries, viewport, fillColours),
  };
}
