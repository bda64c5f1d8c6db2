// Work that the state calls for beside the race. It starts and stops with the state alone.

import { equal } from '../base/equal.ts';
import { type Area, clamp, type Square } from '../base/geometry.ts';
import type { Inspection, Layer, Race } from '../engine/index.ts';
import type { Job } from '../engine/jobs.ts';
import { cameraOf } from '../model/camera.ts';
import type { Fault } from '../model/resolve.ts';
import type { Camera, State } from '../model/state.ts';
import type { Errand, Errands } from './errands.ts';
import type { Store } from './store.ts';

function* inspectAll({ lanes }: Race, square: Square): Job<Record<string, Inspection>> {
  const inspections: Record<string, Inspection> = {};
  for (const { id, run } of lanes) if (run) inspections[id] = yield* run.inspect(square);
  return inspections;
}

const MAX_COORDINATE = 1e9;

/** An area that holds what a wide pane shows around a camera, and changes only now and then. */
function surroundings({ x, y, width, height }: Camera): Area {
  const step = 2 ** Math.ceil(Math.log2(Math.max(width, height, 32) / 2));
  const corner = (steps: number): Square =>
    [x, y].map((at) =>
      clamp((Math.round(at / step) + steps) * step, -MAX_COORDINATE, MAX_COORDINATE),
    ) as Square;
  return { min: corner(-4), max: corner(4) };
}

export function refuse(
  store: Store,
  { refusal, changed }: Fault,
  change: Partial<State> = {},
): void {
  const { notice } = store.state;
  const faults = [...(notice?.kind === 'refused' ? notice.faults : []), { refusal, changed }];
  store.update({ ...change, notice: { kind: 'refused', faults } });
  store.emit('knight-error', { message: refusal.message });
}

export function followState(store: Store, errands: Errands): void {
  /** The race whose paths could not be counted, so that it is not tried again and again. */
  let uncounted: Race | undefined;

  const paths = ({ race, options, exercise, paths }: State): Errand<State['paths']> | undefined => {
    if (!options.paths || race !== uncounted) uncounted = undefined;
    if (!race || !options.paths || exercise || paths || uncounted) return undefined;
    return {
      subject: race,
      job: () => race.shortestPaths(),
      done: (paths) => store.update({ paths }),
      refused(refusal) {
        uncounted = race;
        refuse(store, { refusal, changed: 'paths' });
      },
    };
  };

  const inspection = (state: State): Errand<State['inspections']> | undefined => {
    const { race, inspected, inspections } = state;
    if (!race || !inspected || inspections) return undefined;
    return {
      subject: [race, inspected],
      job: () => inspectAll(race, inspected),
      done: (inspections) => store.update({ inspections }),
      refused: (refusal) => refuse(store, { refusal }, { inspected: undefined }),
    };
  };

  /** The race and the area that the map on screen was made for. */
  let mapped: [Race, Area] | undefined;
  const distances = (state: State): Errand<Layer> | undefined => {
    const { race, options, exercise } = state;
    if (mapped?.[0] !== race) mapped = undefined;
    if (!race || !options.distances || exercise) return undefined;
    // The map of a finite board is whole at once.
    const area = options.board
      ? { min: options.from, max: options.from }
      : surroundings(cameraOf(state));
    const subject: typeof mapped = [race, area];
    if (equal(subject, mapped)) return undefined;
    return {
      subject,
      job: () => race.distances(area),
      done(distances) {
        mapped = subject;
        store.update({ distances });
      },
      refused(refusal) {
        mapped = subject;
        refuse(store, { refusal, changed: 'distances' });
      },
    };
  };

  store.subscribe((state) => {
    errands.keep('paths', paths(state));
    errands.keep('distances', distances(state));
    errands.keep('inspection', inspection(state));
  });
}
