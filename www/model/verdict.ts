// The outcome of a race, in a sentence.

import { type Message, message, paragraph } from '../base/messages.ts';
import type { Lane } from '../engine/index.ts';
import type { State } from './state.ts';

/** Nothing, unless two or more searches have all ended by this step. */
export function verdictOf(lanes: Lane[], step: number): Message | undefined {
  const entrants = lanes
    .flatMap(({ name, run }) => (run ? [{ name, run, work: run.result.expanded }] : []))
    .sort((a, b) => a.work - b.work);
  const [best, worst] = [entrants[0], entrants.at(-1)];
  const isOver = entrants.every(({ run }) => run.result.steps <= step);
  if (!best || !worst || best === worst || !isOver) return undefined;

  // A search that found a longer route has not done the job, so work is not compared.
  const longer = lanes.filter(({ run }) => run?.isLonger);
  if (longer.length) {
    const routes = longer.map(({ name, run }) =>
      message('verdict-took', { name, moves: run?.result.moves ?? 0 }),
    );
    return message('verdict-longer', { moves: best.run.result.fewest ?? 0, routes });
  }

  const { answer } = worst.run;
  if (best.work === worst.work) return message('verdict-level', { answer, work: workOf(best) });
  const winners = entrants.filter(({ work }) => work === best.work);
  const args = {
    answer,
    winners: winners.map(({ name }) => name),
    count: winners.length,
    least: workOf(best),
    loser: worst.name,
    most: workOf(worst),
  };
  const times = Math.round((10 * worst.work) / best.work) / 10;
  const isTelling = Number.isFinite(times) && times > 1;
  const verdict = isTelling
    ? message('verdict-times', { ...args, times: times < 10 ? times : Math.round(times) })
    : message('verdict', args);
  if (winners.some(({ run }) => run.result.moves && !run.isOptimal)) {
    return paragraph([verdict, message('verdict-lucky')]);
  }
  const units = new Set(entrants.map(({ run }) => run.unit));
  const caveat = message(units.has('steps') ? 'verdict-units-steps' : 'verdict-units');
  return units.size > 1 ? paragraph([verdict, caveat]) : verdict;
}

/** Says so, if the race stands in for searches that the target is too far for. */
export function standInRemark({ replacedAlgorithms, race }: State): Message | undefined {
  const run = replacedAlgorithms && race?.lanes.find(({ run }) => run)?.run;
  if (!run) return undefined;
  return message('far-target', { answer: run.answer, remark: run.frame({ step: 0 }).narration });
}

function workOf({ run, work }: { run: { unit: string }; work: number }): Message {
  return message(`work-${run.unit}`, { count: work });
}
