// The outcome of a race, in a sentence.

import { type Message, message, paragraph } from '../base/messages.ts';
import type { Lane, Run } from '../engine/index.ts';
import type { State } from './state.ts';

interface Entrant {
  id: string;
  name: Message;
  run: Run;
  work: number;
}

/** Nothing, unless two or more searches have all ended by this step. */
export function verdictOf(lanes: Lane[], step: number, hasCosts = false): Message | undefined {
  const entrants = lanes
    .flatMap(({ id, name, run }) => (run ? [{ id, name, run, work: run.result.expanded }] : []))
    .sort((a, b) => a.work - b.work);
  const [first, second] = entrants;
  const isOver = entrants.every(({ run }) => run.result.steps <= step);
  if (!first || !second || !isOver) return undefined;

  // A search that found a longer or dearer route has not done the job, so work is not compared.
  const longer = entrants.filter(({ run }) => run.isLonger);
  if (longer.length) {
    const { fewest, cheapest } = first.run.result;
    const routes = longer.map(({ name, run: { result } }) =>
      hasCosts
        ? message('verdict-paid', { name, cost: result.cost ?? 0 })
        : message('verdict-took', { name, moves: result.moves ?? 0 }),
    );
    return hasCosts
      ? message('verdict-dearer', { cost: cheapest ?? 0, routes })
      : message('verdict-longer', { moves: fewest ?? 0, routes });
  }

  // Only squares are compared with squares. What counts anything else is made for the open board.
  const searches = entrants.filter(({ run }) => run.unit === 'squares');
  const shortcuts = entrants.filter((entrant) => !searches.includes(entrant));
  return paragraph([
    hasCosts && first.run.result.cheapest !== null
      ? message('verdict-cheapest', { cost: first.run.result.cheapest })
      : message('verdict-answer', { answer: first.run.answer }),
    ...comparison(searches),
    ...shortcuts.map((entrant) => {
      // A call, or a step of the formula, is less work than a square with all its moves.
      const key = entrant === first ? 'verdict-quickest' : 'verdict-open-board';
      return message(key, { id: entrant.id, name: entrant.name, work: workOf(entrant) });
    }),
  ]);
}

/** Of searches that are sorted by their work. */
function comparison(searches: Entrant[]): Message[] {
  const [best, worst] = [searches[0], searches.at(-1)];
  if (!best || !worst) return [];
  const winners = searches.filter(({ work }) => work === best.work);
  const lucky = winners.filter(({ run }) => run.result.moves && !run.isOptimal);
  const luck = lucky.length ? [message('verdict-lucky', namesOf(lucky))] : [];
  const most = message(worst.run.isOptimal ? 'verdict-sure' : 'verdict-most', {
    name: worst.name,
    work: workOf(worst),
  });
  if (best === worst) return [most, ...luck];
  if (best.work === worst.work)
    return [message('verdict-level', { ...namesOf(winners), work: workOf(best) }), ...luck];
  const id = winners.length === 1 ? best.id : 'several';
  return [most, message('verdict-less', { ...namesOf(winners), id, work: best.work }), ...luck];
}

function namesOf(entrants: Entrant[]): { names: Message; count: number } {
  const first = entrants.map(({ name }) => name);
  const last = first.pop() as Message;
  const names = first.length ? message('verdict-and', { first, last }) : last;
  return { names, count: entrants.length };
}

/** Says so, if the race stands in for searches that the target is too far for. */
export function standInRemark({ replacedAlgorithms, race }: State): Message | undefined {
  const run = replacedAlgorithms && race?.lanes.find(({ run }) => run)?.run;
  if (!run) return undefined;
  return message('far-target', { answer: run.answer, remark: run.frame({ step: 0 }).narration });
}

function workOf({ run, work }: Entrant): Message {
  return message(`work-${run.unit}`, { count: work });
}
