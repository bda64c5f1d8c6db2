// How resolved changes come on screen: the new state, and where the clock goes.

import { type At, PROBLEM } from '../engine/index.ts';
import type { Changes } from './changes.ts';
import { atOfExercise } from './exercise.ts';
import { differ, WRITING } from './options.ts';
import { resumeExercise } from './progress.ts';
import type { Resolution } from './resolve.ts';
import { isBrush, lanesOf, type PendingPlayback, type State } from './state.ts';

export interface Transition {
  change: Partial<State>;
  at: At;
  /** Unlike Play, `carry-on` does not rewind: a link to the end of a run must open there. */
  play: 'start' | 'carry-on' | 'no';
}

export function transition(
  state: State,
  changes: Changes,
  resolution: Resolution,
  { wasPlaying, mayAutoplay }: { wasPlaying: boolean; mayAutoplay: boolean },
): Transition {
  const { step: stepAsked, ...values } = changes.values;
  const { lineup, race = state.race, rejectedOptions, replacedAlgorithms, fault } = resolution;
  const options = { ...state.options, ...values, ...lineup };
  const faults = fault ? [...changes.faults, fault] : changes.faults;
  const isNewProblem = state.isBlank || differ(options, state.options, PROBLEM);
  const isNewRace = race !== state.race;
  const isStandIn = isNewRace && replacedAlgorithms && !fault;

  // A step or a start that came with a refused problem was not meant for the one that stays.
  const asked = fault && !state.isBlank ? {} : { step: stepAsked, ...state.pendingPlayback };
  const pending: PendingPlayback = isStandIn
    ? { ...asked, step: stepAsked ?? Infinity, play: false }
    : asked;
  // A loop that may not play would show only its empty start.
  const isStillLoop = options.loop && options.autoplay && !mayAutoplay;
  const step = pending.step ?? (isNewProblem ? (isStillLoop ? Infinity : 0) : undefined);
  const autoplays = isNewProblem || values.autoplay ? options.autoplay && mayAutoplay : wasPlaying;

  const restarts = isNewRace || differ(options, state.options, ['mode', 'seed']);
  const exercise = restarts ? race && resumeExercise(race, options) : state.exercise;
  const isReframed =
    (isNewProblem && !pending.keepsCamera) ||
    differ(options, state.options, ['view']) ||
    (exercise && exercise !== state.exercise);
  const tool =
    options.panels.includes('editor') || state.tool === 'inspect' ? state.tool : 'target';

  return {
    change: {
      phase: 'shown',
      isBlank: state.isBlank && !race,
      options,
      rejectedOptions,
      replacedAlgorithms,
      race,
      exercise,
      pendingPlayback: {},
      notice: faults.length ? { kind: 'refused', faults } : pending.notice,
      tool,
      heldLanes: isBrush(tool) ? lanesOf(state).map(({ id }) => id) : [],
      ...(isNewRace && {
        paths: undefined,
        distances: undefined,
        inspections: undefined,
        stepBeforeExplain: undefined,
      }),
      ...(isReframed && { camera: undefined, inspected: undefined }),
      ...(pending.notice && !faults.length && { menu: undefined }),
      ...(!faults.length &&
        [...PROBLEM, ...WRITING].some((name) => name in values) && { drafts: {} }),
    },
    at: exercise
      ? atOfExercise(exercise)
      : step === undefined
        ? { step: state.clock.step, tries: isNewRace ? undefined : state.clock.tries }
        : { step },
    play: pending.play ? 'start' : (pending.play ?? autoplays) ? 'carry-on' : 'no',
  };
}
