// One board's picture as plain data, and the order in which it is drawn.

import type { Area, Square } from '../base/geometry.ts';
import type { Notation } from '../engine/index.ts';
import { drawCostLabels, drawCosts } from './costs.ts';
import { drawAxes, drawCrop, drawGround, drawWindow } from './ground.ts';
import { drawNumbers, drawPaint, fitsSums, type Paint } from './marks.ts';
import {
  drawLearnerRoute,
  drawPointers,
  drawTags,
  type LearnerRoute,
  type Pointers,
  type Tag,
} from './overlays.ts';
import type { Palette } from './palette.ts';
import { Pen } from './pen.ts';
import { type Framing, Projection } from './projection.ts';
import { drawTarget } from './route.ts';
import { drawFocus, drawWork, type Search } from './search.ts';
import type { Surface } from './surface.ts';
import type { Token } from './tokens.ts';

export interface Scene extends Framing {
  palette: Palette;
  /** The size of a finite board. */
  board: Square | null;
  /** Absent until there is a race. */
  notation?: Notation;
  start: Square;
  target: Square;
  token: Token;
  /** The piece's longer leg. */
  leg: number;
  window: Area | null;
  /** The squares that cost other than 1, if any does. */
  costs?: Paint;
  /** The map of distances, which everything else covers. */
  backdrop?: Paint;
  /** Sets of squares, from the bottom up. */
  paints: Paint[];
  hasNumbers: boolean;
  search?: Search;
  learnerRoute?: LearnerRoute;
  tags: Tag[];
  pointers?: Pointers;
  /** Two corners, outside which the board is faded. */
  crop?: [Square, Square];
}

export function draw(scene: Scene, surface: Surface): void {
  const { search, learnerRoute, pointers, paints, costs } = scene;
  const pen = new Pen(surface, new Projection(scene), scene.palette, scene.token);
  drawGround(pen, scene.board);
  if (costs) drawCosts(pen, costs);
  if (scene.backdrop) {
    drawPaint(pen, scene.backdrop, false, costs);
    if (scene.hasNumbers) drawNumbers(pen, scene.backdrop);
  }
  if (scene.window) drawWindow(pen, scene.window, !scene.backdrop);
  for (const paint of paints)
    drawPaint(pen, paint, !!search?.frame.finished && search.path.length > 0, costs);
  if (search) drawWork(pen, search);
  const asSums = fitsSums(pen, paints);
  if (scene.hasNumbers) for (const paint of paints) drawNumbers(pen, paint, asSums);
  drawTarget(pen, scene.target);
  if (learnerRoute) drawLearnerRoute(pen, learnerRoute, scene.leg);
  else if (search) drawFocus(pen, search, scene.start, scene.leg, asSums);
  else pen.piece(scene.start);
  if (costs) drawCostLabels(pen, costs);
  drawTags(pen, scene.tags);
  if (pointers) drawPointers(pen, pointers);
  if (scene.crop) drawCrop(pen, scene.crop);
  if (scene.hasAxes && scene.notation) drawAxes(pen, scene.board, scene.notation);
}
