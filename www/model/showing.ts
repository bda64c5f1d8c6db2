// The state in which resolved changes come on screen.

import type { Race } from '../engine/index.ts';
import { atOfExercise } from './exercise.ts';
import { differ, PROBLEM, type Values } from './options.ts';
import { resumed } from './progress.ts';
import type { Resolution } from './resolve.ts';
import type { Cue, State } from './state.ts';

export interface Showing {
  change: Partial<State>;
  /** Where the clock goes. */
  at: { step: number; tries?: number };
  /** Unlike Play, `carry-on` does not rewind: a link to the end of a run must open there. */
  play: 'start' | 'carry-on' | 'no';
}

export interface Circumstances {
  /** The values that were set. */
  values: Partial<Values>;
  /** Absent if the race on screen still serves. */
  race?: Race;
  wasPlaying: boolean;
  mayAutoplay: boolean;
}

export function showing(
  state: State,
  { options, setAside, outcome, faults }: Resolution,
  { values, race, wasPlaying, mayAutoplay }: Circumstances,
): Showing {
  const isRefusal = outcome !== 'accepted';
  const isNew = state.isBlank || differ(options, state.options, PROBLEM);
  // A step or a start that came with a refused problem was not meant for the one that stays.
  const cue: Cue = isRefusal && !state.isBlank ? {} : { step: values.step, ...state.cue };
  const step = cue.step ?? (isNew ? 0 : undefined);

  const shown = race ?? state.race;
  const restarts = race || differ(options, state.options, ['mode', 'seed']);
  const exercise = restarts ? shown && resumed(shown, options) : state.exercise;
  const isReframed =
    (isNew && !cue.keepsCamera) ||
    differ(options, state.options, ['view']) ||
    (exercise && exercise !== state.exercise);
  const isEditing = options.panels.includes('editor');
  const autoplays = isNew || values.autoplay ? options.autoplay && mayAutoplay : wasPlaying;

  return {
    change: {
      phase: 'shown',
      isBlank: state.isBlank && !shown,
      options,
      setAside,
      race: shown,
      exercise,
      cue: {},
      notice: faults.length ? { kind: 'refused', faults } : cue.notice,
      tool: isEditing || state.tool === 'inspect' ? state.tool : 'target',
      ...(race && { paths: undefined, inspections: undefined }),
      ...(isReframed && { camera: undefined, inspected: undefined }),
      ...(cue.notice && !faults.length && { menu: undefined }),
      ...(!faults.length && PROBLEM.some((name) => name in values) && { drafts: {} }),
    },
    at: exercise
      ? atOfExercise(exercise)
      : step === undefined
        ? { step: state.clock.step, tries: race ? undefined : state.clock.tries }
        : { step },
    play: cue.play ? 'start' : (cue.play ?? autoplays) ? 'carry-on' : 'no',
  };
}
