// A small picture of a problem that has not been applied.

import { boardArea } from '../../base/geometry.ts';
import { draw } from '../../draw/scene.ts';
import { SvgSurface } from '../../draw/svg.ts';
import { finish, type Lane, solve } from '../../engine/index.ts';
import { corners, framing } from '../../model/camera.ts';
import type { Options } from '../../model/options.ts';
import { INITIAL } from '../../model/state.ts';
import type { View } from '../view.ts';
import { sceneOf } from './scenes.ts';

const SIDE = 220;
const NO_SEARCH = { run: null } as Lane;

/** It is the scene of a race with no searches, so it shows what the boards will. */
export function preview({ palette, words }: View, options: Options): SVGElement {
  const { board, from, to } = options;
  const race = finish(solve(options, []));
  try {
    const walls = race.board.walls.bounds;
    const camera = board
      ? framing(corners(boardArea(board)), 0)
      : framing([from, to, ...(walls ? corners(walls) : [])]);
    const frame = { camera, width: SIDE, height: SIDE, hasAxes: true };
    const surface = new SvgSurface(SIDE, SIDE, palette.font);
    draw(sceneOf({ ...INITIAL, options, race }, NO_SEARCH, frame, palette, words), surface);
    return surface.root;
  } finally {
    race.free();
  }
}
