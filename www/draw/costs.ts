// What squares cost to enter. It is ground: a search is drawn on it, and leaves its rim in view.

import type { Mark } from '../engine/index.ts';
import { drawPixels, inkOn, type Paint } from './marks.ts';
import { css } from './palette.ts';
import type { Pen } from './pen.ts';

/** The side that a square needs to show its cost beside a search's number. */
const SMALLEST_LABELLED = 19;
/** From far out there is no rim to leave, so the ground shows through the search by this much. */
const SHOW_THROUGH = 0.45;

export function drawCost({ surface, view }: Pen, { square, fill }: Mark): void {
  surface.rect(view.box({ min: square, max: square }), { fill: css(fill) });
}

/** What goes under a search. */
export function drawCosts(pen: Pen, costs: Paint): void {
  if ('marks' in costs) for (const mark of costs.marks) drawCost(pen, mark);
  else drawPixels(pen, costs);
}

/** What goes over it. A cost stands in its square's corner, since the middle is for the search. */
export function drawCostLabels(pen: Pen, costs: Paint): void {
  const { surface, view } = pen;
  if (!('marks' in costs)) {
    drawPixels(pen, costs, SHOW_THROUGH);
    return;
  }
  const size = Math.min(Math.max(8, view.scale * 0.27), 13);
  for (const { square, value, fill } of costs.marks) {
    const [x, y] = view.point([square[0] - 0.5, square[1] + 0.5]);
    const width = size * (0.6 * String(value).length + 0.3);
    if (view.scale < Math.max(SMALLEST_LABELLED, width)) continue;
    surface.rect([x, y, width, size * 1.1], { fill: css(fill) });
    const style = { size, colour: inkOn(fill), weight: 700 };
    surface.text(String(value), [x + width / 2, y + size * 0.58], style);
  }
}
