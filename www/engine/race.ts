// One problem, solved by each of the chosen algorithms.

import type { Entrant, Problem, Layer as RustLayer, Run as RustRun } from '#bindings';
import { message } from '../base/messages.ts';
import { begin, drive, instance, LARGE_AREA } from './instance.ts';
import type { Job } from './jobs.ts';
import { layerOf } from './layer.ts';
import { applies, check, problemOf } from './options.ts';
import { countPaths } from './paths.ts';
import { resultOf } from './result.ts';
import { runOf } from './run.ts';
import type { Board, Lane, Outside, ProblemOptions, Race, Run, Unit } from './types.ts';

/** Throws a Refusal. An older race stays usable meanwhile. */
export function* solve(
  given: ProblemOptions,
  algorithms: string[],
  outside: Outside[] = [],
): Job<Race> {
  const options = problemOf(given);
  const touches = outside.reduce((sum, { squares }) => sum + squares.length, 0);
  const area = check(options, algorithms) + touches;
  const wasm = instance(area);

  const owned: { free(): void }[] = [];
  const own = <Thing extends { free(): void }>(thing: Thing): Thing => {
    owned.push(thing);
    return thing;
  };
  const free = (): void => {
    for (const thing of owned.splice(0)) thing.free();
  };

  const problem = own(new wasm.Problem(options));
  let map: RustLayer | undefined;
  own({ free: () => map?.free() });
  const lanes: Lane[] = [];
  function* nextRun(id: string, unit: Unit, make: Parameters<typeof drive>[0]): Job<Run> {
    const share = 1 / (outside.length + algorithms.length);
    const [from, to] = [lanes.length * share, (lanes.length + 1) * share];
    const run = yield* drive<RustRun>(make, from, to);
    // Freeing a large run page by page would hold up the page, and its instance goes whole anyway.
    if (area <= LARGE_AREA) own(run);
    const result = yield* resultOf(run, to);
    yield to;
    return runOf({ wasm, run, layer: own(run.layer()), id, unit, options, result });
  }

  let race: Race | undefined;
  try {
    for (const { lane, unit, squares, answer } of outside) {
      const run = yield* nextRun(lane.id, unit, () => problem.outside(squares));
      lanes.push({ ...lane, run: { ...run, answer } });
    }
    for (const entrant of algorithms.map((id) => problem.entrant(id))) {
      const { id, unit, objection } = entrant;
      const run = objection ? null : yield* nextRun(id, unit, () => problem.solve(id));
      lanes.push(algorithmLane(entrant, options, run));
    }
    const moves = lanes.slice(outside.length).find(({ run }) => run)?.run?.result.moves;
    race = {
      lanes,
      board: { ...boardOf(problem), walls: layerOf(own(problem.walls())) },
      *shortestPaths() {
        const [count, layer] = yield* countPaths(options, moves);
        return { count, layer: layerOf(own(layer)) };
      },
      *distances({ min, max }) {
        const [width, height] = options.board ?? [max[0] - min[0], max[1] - min[1]];
        const area = applies(options, 'formula') ? 0 : width * height;
        const layer = yield* drive<RustLayer>(() =>
          begin(
            options,
            () => area,
            (problem) => problem.distances(...min, ...max),
          ),
        );
        map?.free();
        map = layer;
        return layerOf(layer);
      },
      review: (route, isShown) =>
        drive(() => wasm.review(problem, Int32Array.from(route.flat()), isShown)),
      free,
    };
    return race;
  } finally {
    // It was refused, or cancelled.
    if (!race) free();
  }
}

function algorithmLane(
  { id, switches, objection }: Entrant,
  { memo }: ProblemOptions,
  run: Run | null,
): Lane {
  return {
    id,
    name: message(`algorithm-${id}`, { memo: memo ? 'on' : 'off' }),
    shortName: message(`algorithm-${id}-short`),
    idea: message(`algorithm-${id}-idea`),
    stepIs: message(`algorithm-${id}-step`),
    time: message(`algorithm-${id}-time`),
    space: message(`algorithm-${id}-space`),
    switches,
    objection,
    run,
  };
}

function boardOf(problem: Problem): Omit<Board, 'walls'> {
  return {
    ...problem.facts(),
    name: (square) => ({ square, name: problem.name(...square) }),
    movesFrom: (square) => problem.movesFrom(...square),
    barrier: (square) => problem.barrier(...square),
  };
}
