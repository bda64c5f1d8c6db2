// The tasks that learners are set. No other file knows one by name.

import { type Area, boardArea, type Square } from '../../base/geometry.ts';
import { type Case, nearestFirst } from './cases.ts';
import { CHESS_SIDE, type Way } from './ways.ts';

/** One start, and a rectangle of targets. */
export interface CaseMap extends Omit<Case, 'to'> {
  targets: Area;
}

export interface Task {
  id: string;
  /** The most usual first, since that one is taken where several do equally well. */
  ways: Way[];
  /** A function with this name and these parameters is taken without trying it. */
  signature?: RegExp;
  /** One like this is taken if trying it shows nothing. */
  resembles?: RegExp;
  /** The numbers that name a case in a driver's output. */
  line: Way['order'];
  /** Quick cases with differing answers, which tell the ways of calling apart. */
  probes: Case[];
  /** A case whose run is long enough to read, and whose ends are not mistaken for each other. */
  specimen: Case;
  /** The case that is shown of a right solution. It is on a map. */
  sight: Case;
  /** These are all tried, and then the ladder, until a rung is too slow. */
  maps: CaseMap[];
  ladder: Case[];
  /** Tried if nothing has failed, for up to so many seconds. */
  sample: { cases: Case[]; seconds: number };
}

/** A task, and one of its ways of calling. */
export interface Form {
  task: Task;
  way: Way;
}

/** The targets as a board shows them, from the top left. */
export function rowsOf({ board, from, targets: { min, max } }: CaseMap): Case[] {
  const cases: Case[] = [];
  for (let y = max[1]; y >= min[1]; y--) {
    for (let x = min[0]; x <= max[0]; x++) cases.push({ board, from, to: [x, y] });
  }
  return cases;
}

export const casesOf = (map: CaseMap): Case[] => rowsOf(map).sort(nearestFirst);

/** Every target of a finite board. */
export function wholeBoard(board: Square, from: Square): CaseMap {
  return { board, from, targets: boardArea(board) };
}

/** Numbers from 0 up to 1, the same for everyone. This is Lehmer's generator. */
function seeded(): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 20_240_229;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

const endless = (x: number, y: number): Case => ({ board: null, from: [0, 0], to: [x, y] });

/** Beyond the map, and within the usual statement's |x| + |y| ≤ 300. Most are cheap to reach. */
function farTargets(): Case[] {
  const random = seeded();
  const signed = (value: number): number => (random() < 0.5 ? value : 0 - value);
  const targets = new Map<string, Case>();
  while (targets.size < 300) {
    const walk = 14 + Math.floor(286 * random() ** 3);
    const x = Math.floor(walk * random());
    const asked = endless(signed(x), signed(walk - x));
    targets.set(`${asked.to}`, asked);
  }
  return [...targets.values()].sort(nearestFirst);
}

const infinite: Task = {
  id: 'infinite',
  ways: [{ order: ['to'], form: 'numbers', origin: 0 }],
  signature: /^min_?knight_?moves\(\w*x\w*, \w*y\w*\)$/i,
  resembles: /^min_?knight_?moves\(|(knight|move|step)\w*\(x, y\)/i,
  line: ['to'],
  probes: [
    endless(2, 1),
    endless(3, 3),
    endless(3, 0),
    endless(2, 2),
    endless(4, 5),
    endless(-1, 3),
  ],
  specimen: endless(13, 8),
  sight: endless(6, 5),
  maps: [{ board: null, from: [0, 0], targets: { min: [-6, -6], max: [6, 6] } }],
  ladder: [
    endless(9, 6),
    endless(-13, 8),
    endless(20, 20),
    endless(-17, -40),
    endless(70, -33),
    endless(2, 112),
    endless(150, 150),
    endless(300, 0),
  ],
  sample: { cases: farTargets(), seconds: 1 },
};

const CHESS: Square = [CHESS_SIDE, CHESS_SIDE];
const chess = (from: Square, to: Square): Case => ({ board: CHESS, from, to });
const squaresOf = (board: Square): Square[] =>
  casesOf(wholeBoard(board, [0, 0])).map(({ to }) => to);
const allPairs = (board: Square): Case[] =>
  squaresOf(board).flatMap((from) => casesOf(wholeBoard(board, from)));

/** The corners tell code that counts from 0 from code that counts from 1. */
const CHESS_PROBES = [
  chess([2, 5], [4, 4]),
  chess([2, 5], [6, 5]),
  chess([3, 3], [4, 3]),
  chess([1, 1], [0, 0]),
  chess([6, 6], [7, 7]),
  chess([3, 3], [0, 0]),
  chess([5, 6], [7, 7]),
];

const chessboard: Task = {
  id: 'chessboard',
  ways: [
    { order: ['from', 'to'], form: 'pair', origin: 0 },
    { order: ['from', 'to'], form: 'pair', origin: 1 },
    { order: ['from', 'to'], form: 'name', origin: 0 },
    { order: ['from', 'to'], form: 'index', origin: 0 },
    { order: ['from', 'to'], form: 'numbers', origin: 0 },
    { order: ['from', 'to'], form: 'numbers', origin: 1 },
  ],
  line: ['from', 'to'],
  probes: CHESS_PROBES,
  specimen: chess([2, 5], [7, 0]),
  sight: chess([0, 0], [7, 7]),
  maps: [
    wholeBoard(CHESS, [0, 0]),
    wholeBoard(CHESS, [3, 3]),
    wholeBoard(CHESS, [7, 7]),
    wholeBoard(CHESS, [6, 1]),
  ],
  ladder: [],
  sample: { cases: allPairs(CHESS), seconds: 5 },
};

const across = (width: number, height: number): Case => ({
  board: [width, height],
  from: [0, 0],
  to: [width - 1, height - 1],
});

/** Every pair on the small boards, where routes are scarce, and some on larger ones. */
function otherBoards(): Case[] {
  const random = seeded();
  const below = (limit: number): number => Math.floor(limit * random());
  const larger = Array.from({ length: 200 }, (_, index): Case => {
    const width = 5 + Math.floor(index / 8);
    const height = index % 2 ? width : 2 + below(width);
    const square = (): Square => [below(width), below(height)];
    return { board: [width, height], from: square(), to: square() };
  });
  return [...allPairs([3, 3]), ...allPairs([4, 4]), ...allPairs([4, 3]), ...larger];
}

const board: Task = {
  id: 'board',
  ways: (
    [
      { order: ['from', 'to', 'size'], form: 'pair' },
      { order: ['size', 'from', 'to'], form: 'pair' },
      { order: ['size', 'from', 'to'], form: 'numbers' },
      { order: ['from', 'to', 'size'], form: 'numbers' },
      { order: ['sides', 'from', 'to'], form: 'numbers' },
    ] satisfies Omit<Way, 'origin'>[]
  ).flatMap((way) => ([1, 0] as const).map((origin) => ({ ...way, origin }))),
  line: ['sides', 'from', 'to'],
  probes: CHESS_PROBES,
  specimen: chessboard.specimen,
  sight: chessboard.sight,
  maps: [
    wholeBoard(CHESS, [0, 0]),
    wholeBoard([6, 6], [5, 5]),
    wholeBoard([4, 4], [1, 2]),
    wholeBoard([3, 3], [0, 0]),
    wholeBoard([2, 2], [0, 0]),
    wholeBoard([1, 1], [0, 0]),
    wholeBoard([7, 2], [0, 0]),
    wholeBoard([3, 7], [1, 3]),
  ],
  ladder: [across(20, 20), across(40, 9), across(60, 60), across(200, 200)],
  sample: { cases: otherBoards(), seconds: 2 },
};

export const TASKS = [infinite, chessboard, board];

/** What the page asked before it had other tasks, and so what older hosts and drafts mean. */
export const FIRST_TASK = infinite;

export const taskNamed = (id: string | null | undefined): Task | undefined =>
  TASKS.find((task) => task.id === id);
