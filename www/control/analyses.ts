// Work that the state calls for beside the race. It starts and stops with the state alone.

import type { Square } from '../base/geometry.ts';
import type { Inspection, Race } from '../engine/index.ts';
import type { Job } from '../engine/jobs.ts';
import type { Fault } from '../model/resolve.ts';
import type { State } from '../model/state.ts';
import type { Errand, Errands } from './errands.ts';
import type { Store } from './store.ts';

function* inspectAll({ lanes }: Race, square: Square): Job<Record<string, Inspection>> {
  const inspections: Record<string, Inspection> = {};
  for (const { id, run } of lanes) if (run) inspections[id] = yield* run.inspect(square);
  return inspections;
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

  store.subscribe((state) => {
    errands.keep('paths', paths(state));
    errands.keep('inspection', inspection(state));
  });
}
