// Problems that each make a point.

import type { Square } from '../base/geometry.ts';
import { type ProblemOptions, problemOf } from '../engine/index.ts';
import { DEFAULTS } from './options.ts';

const wall = [3, 4].flatMap((x) => Array.from({ length: 9 }, (_, row): Square => [x, row - 4]));

const CHANGES: Record<string, Partial<ProblemOptions>> = {
  classic: {},
  corner: { board: [8, 8], to: [1, 1] },
  mirror: { to: [-4, 2], blocked: [[-2, 1]] },
  camel: { leaper: [1, 3], to: [1, 0] },
  centre: { board: [3, 3], to: [1, 1] },
  detour: { leaper: [3, 4], to: [1, 0] },
  wall: { to: [7, 0], blocked: wall },
};

export const PRESETS = new Map<string, ProblemOptions>(
  Object.entries(CHANGES).map(([id, changes]) => [id, { ...problemOf(DEFAULTS), ...changes }]),
);
