// A finished search, as the panes read it.

import type { Run as RustRun } from '#bindings';
import type { Language, Returns } from '../api.d.ts';
import type { Square } from '../base/geometry.ts';
import { message } from '../base/messages.ts';
import { layerOf } from './layer.ts';
import { listing, listingId, program } from './listing.ts';
import { walkOf } from './result.ts';
import type { At, ProblemOptions, Result, Run, Unit } from './types.ts';
import type { Workspace } from './workspace.ts';

interface RunParts {
  /** It owns `run`, and its race frees it. */
  workspace: Workspace;
  run: RustRun;
  id: string;
  unit: Unit;
  options: ProblemOptions;
  result: Result;
}

export function runOf({ workspace, run, id, unit, options, result }: RunParts): Run {
  const { route, states, markers, ...outline } = run.outline();
  const layer = workspace.own(run.layer());
  const clamped = ({ step, tries }: At): [step: number, tries: number | undefined] =>
    step > result.steps ? [result.steps, undefined] : [step, tries];

  const frame = memoizeLast((step: number, tries?: number) => run.frame(step, tries));
  const layerAt = memoizeLast((step: number, tries?: number) => layerOf(layer, { step, tries }));
  const structures = memoizeLast(
    (step: number, tries: number | undefined, extent: number, ...pointed: Square | []) =>
      run.structures(step, tries, extent, Int32Array.from(pointed)) ?? {
        lists: [],
        rule: message('outside-step'),
        decision: null,
        offsets: null,
      },
  );
  const tree = memoizeLast(
    (step: number, tries?: number) =>
      run.tree(step, tries) ?? { nodes: [], isOfCalls: false, note: null },
  );
  const { hasCosts, leastCost } = workspace.problem.facts();
  const blocks = memoizeLast((language: Language, returns: Returns, locale?: string) =>
    listing(
      listingId(id, returns, hasCosts),
      language,
      options,
      { ...run.rules(), leastCost },
      locale,
    ),
  );
  const canReturnRoute = listingId(id, 'route', false) !== id;

  return {
    ...outline,
    key: [...states, ...markers],
    result,
    isLonger: (result.cost ?? 0) > (result.cheapest ?? Infinity),
    route: walkOf(route, result, options.leaper[1]),
    unit,
    frame: (at) => frame(...clamped(at)),
    layer: (at) => layerAt(...clamped(at)),
    structures: (at, extent, pointed) => structures(...clamped(at), extent, ...(pointed ?? [])),
    tree: (at) => tree(...clamped(at)),
    routeTo: (at, square) => run.routeTo(...clamped(at), ...square),
    parentOf: (square) => run.parentOf(...square),
    *inspect(square) {
      return yield* workspace.run(run.inspect(...square));
    },
    stop: (step, forward, kind) =>
      run.stop(Math.min(step, result.steps + 1), forward, kind === 'moment'),
    canReturnRoute,
    listing: ({ language, returns }, locale) => blocks(language, returns, locale),
    program: ({ language, returns }, locale) =>
      program(
        blocks(language, returns, locale),
        { language, returns: canReturnRoute ? returns : 'moves' },
        options.to,
        unit === 'calls' ? (result.moves ?? 0) : 0,
        locale,
      ),
    questions: (seed, draw, told = []) => run.questions(seed || null, draw, Uint32Array.from(told)),
    question: (about, topic) => run.question(about, topic),
    judge: ({ about, topic }, picked, stray) =>
      run.judge(about, topic, Uint32Array.from(picked), Int32Array.from(stray ?? [])),
  };
}

/** Several views ask the same in each redraw, and take the same object to mean no change. */
function memoizeLast<Args extends unknown[], Value>(work: (...args: Args) => Value): typeof work {
  let last: { key: string; value: Value } | undefined;
  return (...args) => {
    const key = args.join();
    if (last?.key !== key) last = { key, value: work(...args) };
    return last.value;
  };
}
