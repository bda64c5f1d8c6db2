// From the state to the scene of one board.

import { equal } from '../../base/equal.ts';
import type { Square } from '../../base/geometry.ts';
import { type Paint, paintOf } from '../../draw/marks.ts';
import type { Attempt, Pointers, Tag } from '../../draw/overlays.ts';
import type { Palette } from '../../draw/palette.ts';
import { type Framing, Projection } from '../../draw/projection.ts';
import type { Scene } from '../../draw/scene.ts';
import type { Search } from '../../draw/search.ts';
import type { Lane, Layer, Run } from '../../engine/index.ts';
import { hereOf, openQuestion, questionOf } from '../../model/exercise.ts';
import type { State } from '../../model/state.ts';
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

function searchOf(state: State, id: string, run: Run): Search {
  const at = atOf(state, run);
  const walked = state.clock.walks[id] ?? 1;
  return {
    frame: run.frame(at),
    isMidStep: at.tries !== undefined,
    path: run.route,
    leg: state.options.leaper[1],
    walked,
  };
}

function attemptOf({ exercise, race }: State): Attempt | undefined {
  if (exercise?.mode !== 'solve' || !race) return undefined;
  const moves = exercise.ending ? [] : race.board.movesFrom(hereOf(exercise));
  return { route: exercise.route, moves, shortest: exercise.review?.shortest ?? [] };
}

function tagsOf({ exercise }: State, words: Words): Tag[] {
  if (exercise?.mode === 'solve') {
    const square = exercise.route[exercise.review?.slip ?? -1];
    return square ? [{ square, text: words.say('tag-slip'), colour: 'wrong', lift: 0.5 }] : [];
  }
  const question = questionOf(exercise);
  if (!exercise || !question) return [];
  const { subject, choices } = question;
  const tags = choices.flatMap(({ square, tag, correct }, index): Tag[] => {
    const isPicked = exercise.picked.includes(index);
    if (!square || (exercise.feedback && !correct && !isPicked)) return [];
    if (exercise.feedback) {
      return [
        { square, text: correct ? '✓' : '✗', colour: correct ? 'target' : 'wrong', lift: 0.3 },
      ];
    }
    const text = tag ? words.say(tag) : '?';
    const outline = isPicked ? 'solid' : undefined;
    return [{ square, text, colour: isPicked ? 'text' : 'muted', lift: 0, outline }];
  });
  if (!subject || exercise.feedback) return tags;
  const text = words.say('tag-subject');
  return [...tags, { square: subject, text, colour: 'text', lift: 0.6, outline: 'dashed' }];
}

/** What the mouse, the keyboard and the inspector are on. */
export function pointersOf(state: State, { id, run }: Lane): Pointers {
  const { inspected, inspections, pointed, cursor, exercise, options } = state;
  const routeTo = (square: Square): Square[] =>
    run && !exercise && !equal(square, options.to) ? run.routeTo(atOf(state, run), square) : [];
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
  const run = exercise?.mode === 'solve' ? null : lane.run;
  const layers = [
    run?.layer(atOf(state, run)),
    race?.board.walls,
    run && options.paths && !exercise && paths?.layer,
  ];
  return {
    ...framing,
    palette,
    board: options.board,
    isLettered: !!race?.board.isLettered,
    start: options.from,
    target: options.to,
    backdrop:
      options.distances && !exercise && state.distances
        ? painted(state.distances, framing, palette)
        : undefined,
    window: run?.window ?? null,
    paints: layers.flatMap((layer) => (layer ? painted(layer, framing, palette) : [])),
    hasNumbers: !openQuestion(exercise)?.hidesNumbers,
    search: run ? searchOf(state, lane.id, run) : undefined,
    attempt: attemptOf(state),
    tags: tagsOf(state, words),
  };
}
