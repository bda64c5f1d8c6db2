// One problem, solved by each of the chosen algorithms.

import type { AlgorithmInfo, Problem, Job as RustJob, Run as RustRun, Writing } from '#bindings';
import { message } from '../base/messages.ts';
import { countPaths, mapDistances } from './analyses.ts';
import type { Job } from './jobs.ts';
import { layerOf } from './layer.ts';
import { resultOf } from './result.ts';
import { runOf } from './run.ts';
import type { Board, Lane, LearnerTrace, ProblemOptions, Race, Run, Unit } from './types.ts';
import { Workspace } from './workspace.ts';

/** Throws a Refusal, before any search if that can be known. An older race stays usable meanwhile. */
export function* solve(
  options: ProblemOptions & Writing,
  algorithms: string[],
  learnerTraces: LearnerTrace[] = [],
): Job<Race> {
  const touches = learnerTraces.reduce((sum, { squares }) => sum + squares.length, 0);
  const workspace = new Workspace(options, (problem) => touches + areaOf(problem, algorithms));
  let race: Race | undefined;
  try {
    const lanes = yield* solveLanes(workspace, options, algorithms, learnerTraces);
    const fewest = lanes.slice(learnerTraces.length).find(({ run }) => run)?.run?.result.fewest;
    race = raceOf(workspace, options, lanes, fewest);
    return race;
  } finally {
    // It was refused, or cancelled.
    if (!race) workspace.free();
  }
}

/** About how many squares the searches will need. Where one does not apply, an exercise may search. */
function areaOf(problem: Problem, algorithms: string[]): number {
  const area = (id: string): number =>
    problem.describeAlgorithm(id).objection ? problem.checkWindow() : problem.check(id);
  return algorithms.reduce((sum, id) => sum + area(id), 0);
}

function* solveLanes(
  workspace: Workspace,
  options: ProblemOptions,
  algorithms: string[],
  learnerTraces: LearnerTrace[],
): Job<Lane[]> {
  const { problem } = workspace;
  const lanes: Lane[] = [];
  function* nextRun(id: string, unit: Unit, job: RustJob): Job<Run> {
    const share = 1 / (learnerTraces.length + algorithms.length);
    const [from, to] = [lanes.length * share, (lanes.length + 1) * share];
    const run = workspace.own(yield* workspace.run<RustRun>(job, from, to));
    return runOf({ workspace, run, id, unit, options, result: yield* resultOf(run, to) });
  }

  for (const { lane, unit, squares, answer } of learnerTraces) {
    const run = yield* nextRun(lane.id, unit, problem.learnerTrace(squares));
    lanes.push({ ...lane, run: { ...run, answer } });
  }
  for (const info of algorithms.map((id) => problem.describeAlgorithm(id))) {
    const { id, unit, objection } = info;
    const run = objection ? null : yield* nextRun(id, unit, problem.solve(id));
    lanes.push(algorithmLane(info, options, run));
  }
  return lanes;
}

/** `fewest` is the problem's answer, if one of the lanes has found it. */
function raceOf(
  workspace: Workspace,
  options: ProblemOptions,
  lanes: Lane[],
  fewest: number | null | undefined,
): Race {
  const { problem } = workspace;
  const analyses = new Map<'paths' | 'distances', Workspace>();
  const replace = (name: 'paths' | 'distances', newer: Workspace): void => {
    analyses.get(name)?.free();
    analyses.set(name, newer);
    newer.onCrash = (crash) => workspace.onCrash?.(crash);
  };
  return {
    lanes,
    board: boardOf(workspace),
    *shortestPaths() {
      const paths = yield* countPaths(options, fewest);
      replace('paths', paths.workspace);
      return { count: paths.count, layer: layerOf(paths.layer) };
    },
    *distances(view) {
      const map = yield* mapDistances(options, view);
      replace('distances', map.workspace);
      return layerOf(map.layer);
    },
    *review(route, isShown) {
      return yield* workspace.run(problem.review(Int32Array.from(route.flat()), isShown));
    },
    onCrash(listener) {
      workspace.onCrash = listener;
    },
    free() {
      for (const owner of [workspace, ...analyses.values()]) owner.free();
    },
  };
}

function algorithmLane(
  { id, switches, objection, alternative }: AlgorithmInfo,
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
    alternative,
    run,
  };
}

function boardOf(workspace: Workspace): Board {
  const { problem } = workspace;
  return {
    ...problem.facts(),
    name: (square) => ({ square, name: problem.name(...square) }),
    movesFrom: (square) => problem.movesFrom(...square),
    barrier: (square) => problem.barrier(...square),
    cost: (square) => problem.cost(...square),
    walls: layerOf(workspace.own(problem.walls())),
    costs: layerOf(workspace.own(problem.costs())),
  };
}
