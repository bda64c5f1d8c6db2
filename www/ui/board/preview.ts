// A small picture of a problem that has not been solved.

import { boardArea, same } from '../../base/geometry.ts';
import type { Palette } from '../../draw/palette.ts';
import { draw } from '../../draw/scene.ts';
import { SvgSurface } from '../../draw/svg.ts';
import { tokenOf } from '../../draw/tokens.ts';
import { constants, type Notation, type ProblemOptions } from '../../engine/index.ts';
import { corners, framing } from '../../model/camera.ts';

const SIDE = 220;

export function preview(problem: ProblemOptions, notation: Notation, palette: Palette): SVGElement {
  const { board, from, to, blocked, leaper } = problem;
  const camera = board ? framing(corners(boardArea(board)), 0) : framing([from, to, ...blocked]);
  const fill = palette.fillColours.wall;
  const marks = blocked.map((square) => ({
    square,
    state: 'wall' as const,
    fill,
    value: null,
    estimate: null,
  }));
  const surface = new SvgSurface(SIDE, SIDE, palette.font);
  draw(
    {
      camera,
      width: SIDE,
      height: SIDE,
      hasAxes: true,
      palette,
      board,
      notation,
      start: from,
      target: to,
      token: tokenOf(constants().pieces.find(([, legs]) => same(legs, leaper))?.[0]),
      leg: leaper[1],
      window: null,
      paints: [{ marks }],
      hasNumbers: false,
      tags: [],
    },
    surface,
  );
  return surface.root;
}
