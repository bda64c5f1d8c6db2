// Problems that each make a point.

import type { Cost } from '../api.d.ts';
import { pick } from '../base/equal.ts';
import type { Square } from '../base/geometry.ts';
import { PROBLEM } from '../engine/index.ts';
import { DEFAULTS, differ, type Options, PRESET } from './options.ts';

/** It sets the whole view, so that nothing of the one before is left over. */
type Preset = Pick<Options, (typeof PRESET)[number]>;

const wall = [3, 4].flatMap((x) => Array.from({ length: 9 }, (_, row): Square => [x, row - 4]));

const MAZE = [
  '...........',
  '.#.#.#.###.',
  '...#.......',
  '.#.#####.#.',
  '.#...#...#.',
  '####.#.###.',
  '.....#...#.',
  '.###.###.#.',
  '.#.........',
];
const hedges = MAZE.flatMap((row, fromTop) =>
  [...row].flatMap((symbol, x): Square[] =>
    symbol === '#' ? [[x, MAZE.length - 1 - fromTop]] : [],
  ),
).sort(([ax, ay], [bx, by]) => ax - bx || ay - by);

/** A digit is what a square costs to enter. */
const BOG = [
  '.........',
  '...333...',
  '..33533..',
  '..35953..',
  '..33533..',
  '...333...',
  '...33....',
];
const mud = BOG.flatMap((row, fromTop) =>
  [...row].flatMap((symbol, x): Cost[] =>
    symbol === '.' ? [] : [[x, BOG.length - 1 - fromTop, Number(symbol)]],
  ),
);

const CHANGES: Record<string, Partial<Preset>> = {
  classic: {},
  corner: { board: [8, 8], to: [1, 1] },
  mirror: { to: [-4, 2], blocked: [[-2, 1]] },
  camel: { leaper: [1, 3], to: [1, 0] },
  centre: { board: [3, 3], to: [1, 1] },
  detour: { leaper: [3, 4], to: [1, 0] },
  wall: { to: [7, 0], blocked: wall },
  maze: {
    leaper: [0, 1],
    board: [11, 9],
    from: [0, 4],
    to: [10, 4],
    blocked: hedges,
    algorithms: ['bfs', 'stack', 'astar'],
  },
  mud: {
    leaper: [0, 1],
    board: [9, 7],
    from: [0, 3],
    to: [8, 3],
    costs: mud,
    algorithms: ['bfs', 'dijkstra', 'astar'],
  },
  stack: { board: [8, 8], to: [3, 3], algorithms: ['bfs', 'stack'] },
  lie: { board: [8, 8], to: [3, 6], estimate: 'manhattan', algorithms: ['bfs', 'astar'] },
};

export const PRESETS = new Map<string, Preset>(
  Object.entries(CHANGES).map(([id, changes]) => [id, { ...pick(DEFAULTS, PRESET), ...changes }]),
);

export function presetOf(options: Options): string | undefined {
  const fits = (preset: Preset): boolean => !differ(preset, options, [...PROBLEM, 'algorithms']);
  return [...PRESETS].find(([, preset]) => fits(preset))?.[0];
}
