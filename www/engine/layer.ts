// A set of squares to draw. What each looks like is decided in Rust.

import type { Layer as RustLayer } from '#bindings';
import { constants } from './constants.ts';
import type { At, Layer, Look, Mark } from './types.ts';

/** x, y, look, value, red, green, blue. */
const PACKED = 7;

function unpack(numbers: Int32Array): Mark[] {
  const { looks } = constants();
  const marks: Mark[] = [];
  for (let i = 0; i < numbers.length; i += PACKED) {
    const field = (offset: number): number => numbers[i + offset] as number;
    marks.push({
      square: [field(0), field(1)],
      look: looks[field(2)] as Look,
      value: field(3) < 0 ? null : field(3),
      fill: [field(4), field(5), field(6)],
    });
  }
  return marks;
}

/** `at` must be a point of the run, if the layer is a run's. */
export function layerOf(layer: RustLayer, { step, tries }: At = { step: 0 }): Layer {
  return {
    bounds: layer.bounds(),
    marks: (area, inks) => unpack(layer.marks(step, tries, area, inks)),
    raster: (viewport, inks) => layer.raster(step, tries, viewport, inks),
  };
}
