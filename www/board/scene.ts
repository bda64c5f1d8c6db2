// One pane's picture, layer by layer.

import type { Square } from '../api.d.ts';
import { same } from '../engine.ts';
import { Predict, Solve } from '../exercise.ts';
import type { At, Frame, Lane, Solved } from '../race.ts';
import type { Store } from '../store.ts';
import { drawAxes, drawBarriers, drawGround, drawOrigin } from './ground.ts';
import { CLOSE_UP, drawAllPaths, drawMarks, drawNumbers } from './marks.ts';
import { drawAttempt, drawQuestion } from './overlays.ts';
import type { Pen } from './pen.ts';
import { drawRoute, drawTarget } from './route.ts';

const DIAMOND: Square[] = [
  [0, -0.8],
  [0.8, 0],
  [0, 0.8],
  [-0.8, 0],
];

/** `walked` is the share of its path that the knight has covered, if the search has ended. */
export function drawScene(pen: Pen, store: Store, lane: Lane, at: At, walked = 1): void {
  const { context, view, palette } = pen;
  const { options, exercise, race } = store;
  context.imageSmoothingEnabled = false;
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, view.width, view.height);
  drawGround(pen, options);
  if (!options.board) drawOrigin(pen);

  if (exercise instanceof Solve) {
    drawBarriers(pen, options);
    drawAttempt(pen, store, exercise);
  } else if (lane.solved) {
    drawSearch(pen, store, lane.solved, at, walked);
    if (exercise instanceof Predict) drawQuestion(pen, exercise);
  }
  drawAxes(pen, options, !!race?.problem.hasChessNames);
}

function drawSearch(pen: Pen, store: Store, solved: Solved, at: At, walked: number): void {
  const { palette } = pen;
  const { options, race, exercise } = store;
  const { outline, result } = solved;
  const frame = solved.frame(at);
  const marks = drawMarks(pen, solved, at);
  drawBarriers(pen, options, outline);
  if (race && options.paths && !exercise) drawAllPaths(pen, race.problem);

  if (!frame.finished && pen.view.scale >= CLOSE_UP) {
    drawTries(pen, frame, at);
    const ink = { stroke: palette.text, width: 2, alpha: 0.8 };
    for (const [index, callee] of frame.chain.slice(1).entries()) {
      pen.line(between(frame.chain[index] as Square, callee), ink);
    }
  }
  // Beside a question's own tags, "1" would read as "1st".
  const isTagged = exercise instanceof Predict && exercise.asked?.question.topic === 'next';
  if (!isTagged || exercise.judgement) drawNumbers(pen, marks);
  if (outline.folded) {
    pen.disc(outline.goal, 1.15, { stroke: palette.target, width: 2, dash: [3, 4.5], halo: true });
    pen.tag(outline.goal, 'mirror image', palette.target, 0.6);
  }
  drawTarget(pen, options.to);
  if (frame.meeting) {
    pen.polygon(frame.meeting, DIAMOND, { stroke: palette.text, width: 2.5, halo: true });
  }

  if (frame.finished && result.path.length) {
    const covered = walked * (result.path.length - 1);
    const [index, share] = [Math.floor(covered), covered % 1];
    const [[x, y], [nextX, nextY] = [x, y]] = result.path.slice(index, index + 2) as [
      Square,
      Square?,
    ];
    const place: Square = [x + (nextX - x) * share, y + (nextY - y) * share];
    drawRoute(pen, result.path.slice(0, Math.ceil(covered)), palette.target, place);
    pen.knight(place);
  } else {
    if (!same(frame.current, options.from)) pen.knight(options.from);
    drawCurrent(pen, frame);
  }
  if (frame.meeting) pen.tag(frame.meeting, 'meet', palette.text, -0.8);
}

/** The ends of a line between two squares that stops short of the numbers in them. */
function between([x0, y0]: Square, [x1, y1]: Square): [Square, Square] {
  const share = 0.4 / Math.hypot(x1 - x0, y1 - y0);
  const [dx, dy] = [(x1 - x0) * share, (y1 - y0) * share];
  return [
    [x0 + dx, y0 + dy],
    [x1 - dx, y1 - dy],
  ];
}

function drawCurrent(pen: Pen, { current, value }: Frame): void {
  if (!current) return;
  const { text, surface } = pen.palette;
  const isClose = pen.view.scale >= CLOSE_UP;
  pen.box(current, isClose ? 1.08 : 0.7, { fill: text, halo: true });
  pen.number(current, value ?? '?', surface, 700);
  if (!isClose) pen.disc(current, 1.6, { stroke: text, width: 2 });
}

function drawTries(pen: Pen, { current, tried, shown }: Frame, at: At): void {
  const { text } = pen.palette;
  if (!current) return;
  for (const [index, { square, line }] of tried.slice(0, shown).entries()) {
    const isKept = line === 'add' || line === 'meet';
    const isLatest = at.tries === index + 1;
    const [tail, tip] = between(current, square);
    const ink = { stroke: text, alpha: isKept || isLatest ? 0.9 : 0.45 };
    pen.line([tail, tip], {
      ...ink,
      width: isLatest ? 3 : isKept ? 1.8 : 1,
      dash: isKept ? [] : [2, 4],
    });
    if (line === 'outside') pen.cross(square, 0.3, ink);
    else if (isKept) pen.disc(tip, 0.2, { fill: text });
    if (isLatest) pen.box(square, 1.05, { stroke: text, width: 2.5 });
  }
}
