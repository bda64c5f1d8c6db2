// What a search is doing at this step and, once it has ended, the route that it found.

import { type Square, same, type Walk } from '../base/geometry.ts';
import type { Frame } from '../engine/index.ts';
import { numberText } from './marks.ts';
import type { Pen } from './pen.ts';
import { along, drawRoute } from './route.ts';

export interface Search {
  frame: Pick<
    Frame,
    'finished' | 'current' | 'value' | 'estimate' | 'tried' | 'shown' | 'meeting' | 'chain'
  >;
  /** Whether the moves are being walked through one by one, so that the last one stands out. */
  isMidStep: boolean;
  path: Walk;
  /** Whether that is longer than the shortest. */
  isLonger: boolean;
  /** What it costs up to each of its squares, if the search goes by costs. */
  costs?: number[];
  /** The share of the path that the piece has covered. */
  walked: number;
  /** The squares that are to have an arrow to their parents. */
  parents: [square: Square, parent: Square][];
}

const DIAMOND = [
  [0, -0.82],
  [0.82, 0],
  [0, 0.82],
  [-0.82, 0],
];

/** The lines that go under the numbers: parents, tried moves, and the chain of a stack. */
export function drawWork(pen: Pen, { frame, isMidStep, parents }: Search): void {
  const { finished, current, tried, shown, chain } = frame;
  if (!pen.view.isClose) return;
  for (const [square, parent] of parents) drawParent(pen, square, parent);
  if (finished || !current) return;
  for (const [index, { square, line }] of tried.slice(0, shown).entries()) {
    const isLatest = isMidStep && index === shown - 1;
    // A move that adds a square would cover the arrow back from it.
    if (isLatest || line !== 'add' || !parents.length)
      drawTry(pen, current, square, line, isLatest);
  }
  for (const [index, above] of chain.slice(1).entries()) {
    const ends = between(chain[index] as Square, above);
    pen.line(ends, { stroke: pen.palette.text, width: 1.8, alpha: 0.75 });
  }
}

export function drawParent(pen: Pen, square: Square, parent: Square): void {
  pen.arrow(...between(square, parent), { stroke: pen.palette.text, width: 1.4, alpha: 0.65 });
}

export function drawTry(
  pen: Pen,
  from: Square,
  to: Square,
  line: Frame['tried'][0]['line'],
  isLatest = false,
): void {
  const { text } = pen.palette;
  const isKept = line === 'add' || line === 'meet';
  const [tail, tip] = between(from, to);
  const ink = { stroke: text, alpha: isKept || isLatest ? 0.85 : 0.4 };
  const width = isLatest ? 3 : isKept ? 1.6 : 1;
  pen.line([tail, tip], { ...ink, width, dash: isKept ? [] : [2, 4] });
  if (line === 'outside') pen.cross(to, 0.26, ink);
  else if (isKept) pen.disc(tip, 0.2, { fill: text });
  if (isLatest) pen.box(to, 1.05, { stroke: text, width: 2.5 });
}

/** The piece, and the current square or the route. */
export function drawFocus(
  pen: Pen,
  { frame, path, isLonger, costs, walked }: Search,
  start: Square,
  leg: number,
  asSum: boolean,
): void {
  if (frame.meeting) drawMeeting(pen, frame.meeting);
  if (!frame.finished || !path.length) {
    if (!same(frame.current, start)) pen.piece(start);
    if (frame.current)
      drawCurrent(pen, frame.current, numberText(frame, asSum) || (frame.chain.length ? '?' : ''));
    return;
  }
  const covered = walked * (path.length - 1);
  const place = along(path, covered);
  const colour = isLonger ? pen.palette.wrong : pen.palette.target;
  drawRoute(pen, path, covered, leg, { colour, costs });
  // The number under the piece would peep out round it.
  if (covered % 1 === 0) pen.disc(place, 1.1, { fill: pen.palette.surface });
  pen.piece(place);
}

export function drawMeeting(pen: Pen, square: Square): void {
  pen.polygon(square, DIAMOND, { stroke: pen.palette.text, width: 2, halo: true });
}

export function drawCurrent(pen: Pen, square: Square, value: number | string): void {
  const { text, surface } = pen.palette;
  pen.box(square, pen.view.isClose ? pen.view.scale / pen.size : 0.6, {
    fill: text,
    halo: true,
    width: 0,
  });
  pen.number(square, value, surface, 700);
  if (!pen.view.isClose) pen.disc(square, 1.4, { stroke: text, width: 1.8 });
}

/** The ends of a line between two squares that stops short of the numbers in them. */
function between([x0, y0]: Square, [x1, y1]: Square): [Square, Square] {
  const share = Math.min(0.37, 0.4 / Math.hypot(x1 - x0, y1 - y0));
  const [dx, dy] = [(x1 - x0) * share, (y1 - y0) * share];
  return [
    [x0 + dx, y0 + dy],
    [x1 - dx, y1 - dy],
  ];
}
