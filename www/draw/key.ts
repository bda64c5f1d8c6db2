// A mark of the key, drawn as it is on the board.

import type { Square } from '../base/geometry.ts';
import { constants, type FillColours, type SquareState } from '../engine/index.ts';
import type { KeyEntry } from '../model/key.ts';
import { drawCost, drawCostLabels } from './costs.ts';
import { drawMark } from './marks.ts';
import { drawTags } from './overlays.ts';
import { css, over, type Palette } from './palette.ts';
import { Pen } from './pen.ts';
import { Projection } from './projection.ts';
import { drawRoute, drawTarget } from './route.ts';
import { drawCurrent, drawMeeting, drawParent, drawTry } from './search.ts';
import type { Surface } from './surface.ts';
import { KNIGHT, WALKER } from './tokens.ts';

/** The side of a mark's picture. */
export const KEY_SIZE = 20;

const HERE: Square = [0, 0];
const LEFT: Square = [-0.9, 0];
const RIGHT: Square = [0.85, 0];
const ACROSS = [-2, 2].map((x): Square => [x, 0]);

const filled =
  (state: SquareState, ink: keyof FillColours) =>
  (pen: Pen): void =>
    drawMark(pen, {
      square: HERE,
      state,
      value: null,
      estimate: null,
      fill: pen.palette.fillColours[ink],
    });

/** Ground that is so many percent of the way to a colour. */
const priced =
  (value: number, ink: keyof FillColours, percent: number) =>
  (pen: Pen): void => {
    const { ground, [ink]: colour } = pen.palette.fillColours;
    const fill = over(ground, [...colour, percent / 100]);
    const mark = { square: HERE, state: 'mud', value, estimate: null, fill } as const;
    drawCost(pen, mark);
    drawCostLabels(pen, { marks: [mark] });
  };

const routed =
  (ink: 'target' | 'wrong') =>
  (pen: Pen): void =>
    drawRoute(pen, ACROSS, 1, 4, { colour: pen.palette[ink] });

/** From near to far. */
function drawScale({ surface }: Pen): void {
  for (const [index, colour] of constants().distanceScale.entries()) {
    surface.rect([4 * index, 1, 4, KEY_SIZE - 2], { fill: css(colour), alpha: 0.5 });
  }
}

const MARKS: Record<KeyEntry, [squares: number, draw: (pen: Pen) => void]> = {
  frontier: [1.1, filled('frontier', 'frontier')],
  'on-stack': [1.1, filled('on-stack', 'frontier')],
  'open-call': [1.1, filled('open-call', 'frontier')],
  done: [1.1, filled('done', 'done')],
  again: [1.1, filled('again', 'wrong')],
  'back-frontier': [1.1, filled('back-frontier', 'back-frontier')],
  'back-done': [1.1, filled('back-done', 'back-done')],
  'base-case': [1.1, filled('base-case', 'done')],
  'memo-hit': [1.1, filled('memo-hit', 'done')],
  bound: [1.1, filled('bound', 'done')],
  raised: [1.1, filled('raised', 'frontier')],
  distance: [3, drawScale],
  'least-cost': [3, drawScale],
  exception: [1.1, filled('exception', 'ground')],
  wall: [1.1, filled('wall', 'wall')],
  'on-path': [1.1, filled('on-path', 'target')],
  now: [1.18, (pen) => drawCurrent(pen, HERE, '')],
  meeting: [1.9, (pen) => drawMeeting(pen, HERE)],
  start: [1, (pen) => pen.piece(HERE)],
  walker: [1, (pen) => pen.piece(HERE, WALKER)],
  target: [1.6, (pen) => drawTarget(pen, HERE)],
  path: [1.2, routed('target')],
  longer: [1.2, routed('wrong')],
  cheapest: [1.2, routed('target')],
  dearer: [1.2, routed('wrong')],
  mud: [1, priced(5, 'mud', 62)],
  free: [1, priced(0, 'target', 22)],
  improved: [1.3, (pen) => drawTags(pen, [{ square: HERE, kind: 'improved' }])],
  overlooked: [1.3, (pen) => drawTags(pen, [{ square: HERE, kind: 'overlooked' }])],
  parent: [0.8, (pen) => drawParent(pen, [0.7, 0], [-0.7, 0])],
  added: [1.2, (pen) => drawTry(pen, LEFT, RIGHT, 'add')],
  skipped: [1.2, (pen) => drawTry(pen, LEFT, RIGHT, 'seen')],
  window: [1.2, (pen) => pen.box(HERE, 1, { stroke: pen.palette.muted, width: 1, dash: [3, 4] })],
};

export function drawKeyMark(entry: KeyEntry, surface: Surface, palette: Palette): void {
  const [squares, draw] = MARKS[entry];
  const camera = { x: 0, y: 0, width: squares, height: squares };
  const view = new Projection({ camera, width: KEY_SIZE, height: KEY_SIZE, hasAxes: false });
  draw(new Pen(surface, view, palette, KNIGHT));
}
