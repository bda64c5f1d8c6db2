// From the state to the scene of one board.

import { equal } from '../../base/equal.ts';
import type { Square, Walk } from '../../base/geometry.ts';
import { type Paint, paintOf } from '../../draw/marks.ts';
import type { LearnerRoute, Pointers, Tag } from '../../draw/overlays.ts';
import type { Palette } from '../../draw/palette.ts';
import { type Framing, Projection } from '../../draw/projection.ts';
import type { Scene } from '../../draw/scene.ts';
import type { Search } from '../../draw/search.ts';
import { tokenOf } from '../../draw/tokens.ts';
import type { Board, Lane, Layer, Run } from '../../engine/index.ts';
import {
  answerOf,
  hidesDistances,
  openQuestion,
  positionOf,
  questionOf,
} from '../../model/exercise.ts';
import { hasParentArrows, isUnderMap, type State } from '../../model/state.ts';
import { atOf } from '../../model/timeline.ts';
import type { Words } from '../view.ts';

/** A layer's latest paints. It can be on a large board and on a small one at once. */
const paints = new WeakMap<Layer, { framing: Framing; palette: Palette; paint: Paint }[]>();

function painted(layer: Layer, framing: Framing, palette: Palette): Paint {
  const kept = paints.get(layer) ?? [];
  const known = kept.find((entry) => entry.palette === palette && equal(entry.framing, framing));
  if (known) return known.paint;
  const paint = paintOf(layer, new Projection(framing), palette);
  paints.set(layer, [{ framing, palette, paint }, ...kept.slice(0, 1)]);
  return paint;
}

function parentsIn(paint: Paint, run: Run): Search['parents'] {
  return ('marks' in paint ? paint.marks : []).flatMap(({ square }): Search['parents'] => {
    const parent = run.parentOf(square);
    return parent ? [[square, parent]] : [];
  });
}

/** A longer route goes without the costs of its stops, which take a look at each square. */
const LONGEST_PRICED = 2000;
const runningCosts = new WeakMap<Walk, number[]>();

/** What a route costs up to each of its squares. */
function costsAlong(route: Walk, board: Board): number[] {
  let costs = runningCosts.get(route);
  if (!costs) {
    let total = 0;
    costs = Array.from({ length: route.length > LONGEST_PRICED ? 0 : route.length }, (_, move) => {
      total += move && board.cost(route.at(move) as Square);
      return total;
    });
    runningCosts.set(route, costs);
  }
  return costs;
}

function searchOf(state: State, id: string, run: Run, paint: (layer: Layer) => Paint): Search {
  const at = atOf(state, run);
  const walked = state.clock.walks[id] ?? 1;
  const frame = { ...run.frame(at) };
  if (hidesDistances(state.exercise)) frame.value = frame.estimate = null;
  // The moves of the step before would run across the choices.
  if (openQuestion(state.exercise)?.choices[0]?.square) frame.shown = 0;
  const parents = hasParentArrows(state, run) ? parentsIn(paint(run.layer(at)), run) : [];
  const { route: path, isLonger } = run;
  const isByCost = run.numbers === 'cost' || run.numbers === 'cost-sum';
  const costs = isByCost && state.race ? costsAlong(path, state.race.board) : undefined;
  return { frame, isMidStep: at.tries !== undefined, path, isLonger, costs, walked, parents };
}

function learnerRouteOf({ exercise, race }: State): LearnerRoute | undefined {
  if (exercise?.mode !== 'solve' || !race) return undefined;
  const moves = exercise.ending ? [] : race.board.movesFrom(positionOf(exercise));
  const [{ board }, { route }, shortest] = [race, exercise, exercise.review?.shortest ?? []];
  if (!board.hasCosts) return { route, moves, shortest };
  const costs = { route: costsAlong(route, board), shortest: costsAlong(shortest, board) };
  return { route, moves, shortest, costs };
}

/** The squares that this step gave a better route and, at the end, one that was wrongly left waiting. */
function remarksOn({ frame }: Search, { overlooked }: Run, words: Words): Tag[] {
  if (frame.finished) {
    return overlooked
      ? [{ square: overlooked, kind: 'overlooked', text: words.say('key-overlooked') }]
      : [];
  }
  return frame.tried
    .slice(0, frame.shown)
    .flatMap(({ square, improvement }): Tag[] =>
      improvement ? [{ square, kind: 'improved', text: improvement.join(' → ') }] : [],
    );
}

function tagsOf({ exercise }: State, words: Words): Tag[] {
  if (exercise?.mode === 'solve') {
    const square = exercise.route[exercise.review?.slip ?? -1];
    return square ? [{ square, kind: 'slip', text: words.say('tag-slip') }] : [];
  }
  const [question, answer] = [questionOf(exercise), answerOf(exercise)];
  if (exercise?.mode !== 'predict' || !question) return [];
  const picked = (answer ?? exercise).picked ?? [];
  const tags = question.choices.flatMap(({ square, tag, correct }, index): Tag[] => {
    const isPicked = picked.includes(index);
    if (!square || (answer && !correct && !isPicked)) return [];
    if (answer) return [{ square, kind: correct ? 'right' : 'wrong' }];
    return [{ square, kind: isPicked ? 'picked' : 'offered', text: tag ? words.say(tag) : '' }];
  });
  const { subject } = question;
  return subject && !answer ? [...tags, { square: subject, kind: 'subject' }] : tags;
}

/** What the mouse, the keyboard and the inspector are on. */
export function pointersOf(state: State, { id, run }: Lane): Pointers {
  const { inspected, inspections, pointed, cursor, exercise, options } = state;
  const routeTo = (square: Square): Square[] =>
    run && !exercise && !equal(square, options.to)
      ? (run.routeTo(atOf(state, run), square)?.squares ?? [])
      : [];
  const squares = [
    inspected && { square: inspected, route: inspections?.[id]?.route ?? [], isFirm: true },
    pointed && { square: pointed.square, route: routeTo(pointed.square), isFirm: false },
    cursor && { square: cursor, route: routeTo(cursor), isFirm: true },
  ];
  return { squares: squares.flatMap((entry) => entry ?? []) };
}

export function sceneOf(
  state: State,
  lane: Lane,
  framing: Framing,
  palette: Palette,
  words: Words,
): Scene {
  const { options, race, exercise, paths } = state;
  const run = options.mode === 'solve' ? null : lane.run;
  const paint = (layer: Layer): Paint => painted(layer, framing, palette);
  const layers = [
    run && !isUnderMap(state, run) && run.layer(atOf(state, run)),
    race?.board.walls,
    run && options.paths && !exercise && paths?.layer,
  ];
  const search = run ? searchOf(state, lane.id, run, paint) : undefined;
  return {
    ...framing,
    palette,
    board: options.board,
    notation: race?.board.notation,
    start: options.from,
    target: options.to,
    token: tokenOf(race?.board.pieceId),
    leg: options.leaper[1],
    costs: race?.board.hasCosts ? paint(race.board.costs) : undefined,
    backdrop:
      options.distances && !exercise && state.distances ? paint(state.distances) : undefined,
    window: run?.window ?? null,
    paints: layers.flatMap((layer) => (layer ? paint(layer) : [])),
    hasNumbers: !hidesDistances(exercise) && !openQuestion(exercise)?.hidesNumbers,
    search,
    learnerRoute: learnerRouteOf(state),
    tags: search && run && !exercise ? remarksOn(search, run, words) : tagsOf(state, words),
  };
}
