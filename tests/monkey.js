// What a monkey may set an element's attributes to.

import fc from 'fast-check';

const ATTRIBUTES = {
  to: ['3,3', '-6,2', '0,0', '60,10', 'e4', '9000,0', 'oops'],
  from: ['0,0', '2,1', '-3,4'],
  board: ['8x8', '3x3', '40x9', 'infinite', 'infinite'],
  leaper: ['knight', 'knight', 'camel', '0,1', '3,4'],
  blocked: ['', '2,1 1,2', '5,5'],
  window: ['true', 'false'],
  memo: ['true', 'false'],
  estimate: ['bound', 'manhattan', 'zero'],
  returns: ['moves', 'route'],
  algorithms: [
    'bfs',
    'dfs astar',
    'formula bfs',
    'stack greedy',
    'greedy dfs astar stack',
    'bfs bidirectional dfs',
    'astar bidirectional bfs dfs',
  ],
  panels: ['none', 'structure moves code', 'editor cost legend narration'],
  spotlight: ['none', 'bfs', 'dfs'],
  step: ['0', '7', 'end', '-1'],
  theme: ['light', 'dark'],
  paths: ['true', 'false'],
  hide: ['none', 'axes', 'title counts'],
  view: ['none', 'none', '-2,-2 6,6'],
  range: ['none', 'none', '3-12', '40-end'],
  stride: ['step', 'level', 'moment'],
  distances: ['true', 'false'],
  loop: ['true', 'false'],
};

/** A name and a value. */
export const attribute = fc.constantFrom(
  ...Object.entries(ATTRIBUTES).flatMap(([name, values]) => values.map((value) => [name, value])),
);
