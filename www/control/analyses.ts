// Work that the state calls for beside the race. It starts and stops with the state alone.

import { equal } from '../base/equal.ts';
import { type Area, clamp, type Square } from '../base/geometry.ts';
import { asRefusal, constants, type Inspection, type Race } from '../engine/index.ts';
import type { Job } from '../engine/jobs.ts';
import { cameraOf } from '../model/camera.ts';
import type { State } from '../model/state.ts';
import type { JobRunner } from './job-runner.ts';
import type { Store } from './store.ts';

/** An area that holds what a wide pane shows around the camera, and changes only now and then. */
function areaToMap(state: State): Area {
  const { board, from } = state.options;
  // The map of a finite board is whole at once.
  if (board) return { min: from, max: from };
  const { x, y, width, height } = cameraOf(state);
  const step = 2 ** Math.ceil(Math.log2(Math.max(width, height, 32) / 2));
  const limit = constants().maxCoordinate;
  const corner = (steps: number): Square =>
    [x, y].map((at) => clamp((Math.round(at / step) + steps) * step, -limit, limit)) as Square;
  return { min: corner(-4), max: corner(4) };
}

export function followState(store: Store, jobs: JobRunner): void {
  /** The race whose paths could not be counted, so that it is not tried again and again. */
  let uncounted: Race | undefined;
  /** The race and the area that the last map of distances was for. */
  let mapped: [Race, Area] | undefined;

  function* countPaths(race: Race): Job<void> {
    try {
      store.update({ paths: yield* race.shortestPaths() });
    } catch (error) {
      uncounted = race;
      store.refuse({ refusal: asRefusal(error), changed: 'paths' });
    }
  }

  function* mapDistances(race: Race, area: Area): Job<void> {
    try {
      const distances = yield* race.distances(area);
      mapped = [race, area];
      store.update({ distances });
    } catch (error) {
      mapped = [race, area];
      store.refuse({ refusal: asRefusal(error), changed: 'distances' });
    }
  }

  function* inspect({ lanes }: Race, square: Square): Job<void> {
    try {
      const inspections: Record<string, Inspection> = {};
      for (const { id, run } of lanes) if (run) inspections[id] = yield* run.inspect(square);
      store.update({ inspections });
    } catch (error) {
      store.refuse({ refusal: asRefusal(error) }, { inspected: undefined });
    }
  }

  store.subscribe((state) => {
    const { race, options, exercise, paths, inspected, inspections } = state;
    if (!options.paths || race !== uncounted) uncounted = undefined;
    if (race !== mapped?.[0]) mapped = undefined;

    if (race && options.paths && !race.board.hasCosts && !exercise && !paths && !uncounted) {
      jobs.ensure('paths', countPaths(race), race);
    } else jobs.cancel('paths');

    const area = race && options.distances && !exercise && areaToMap(state);
    if (area && !equal(area, mapped?.[1])) {
      jobs.ensure('distances', mapDistances(race, area), [race, area]);
    } else jobs.cancel('distances');

    if (race && inspected && !inspections) {
      jobs.ensure('inspection', inspect(race, inspected), [race, inspected]);
    } else jobs.cancel('inspection');
  });
}
