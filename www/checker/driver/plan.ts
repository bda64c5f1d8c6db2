// The cases that a driver runs, and the line that it begins with.

import { stagesOf } from '../judge/judge.ts';
import { type Case, idOf } from '../tasks/cases.ts';
import { type CaseMap, type Form, TASKS } from '../tasks/tasks.ts';
import { canAsk, counted, type Way } from '../tasks/ways.ts';

export interface Plan {
  /** Asked twice before any other, which shows state that is kept between calls. */
  first: Case;
  maps: CaseMap[];
  more: Case[];
}

/** So many of the sample keep a driver short. */
const SAMPLED = 40;

export function planOf(form: Form): Plan {
  const { task, way } = form;
  const { ladder, sample } = stagesOf(form);
  // The end of a sample is its slowest part.
  const stride = (0.9 * sample.length) / SAMPLED;
  const thinned = Array.from({ length: SAMPLED }, (_, index) => sample[Math.floor(index * stride)]);
  return {
    first: task.probes[1] ?? task.specimen,
    maps: task.maps.filter((map) => canAsk(way, map)),
    more: [...thinned.filter((asked) => !!asked), ...ladder],
  };
}

/** The first case, in the order of a driver's loops, that is not among these. */
export function firstMissing(form: Form, found: Map<string, unknown>): Case | undefined {
  const { first, maps, more } = planOf(form);
  const cases = [first];
  for (const { board, from, targets } of maps) {
    for (let x = targets.min[0]; x <= targets.max[0]; x++) {
      for (let y = targets.min[1]; y <= targets.max[1]; y++)
        cases.push({ board, from, to: [x, y] });
    }
  }
  return [...cases, ...more].find((asked) => !found.has(idOf(asked)));
}

/** The numbers that name a case in the output. */
export function numbersOf({ task, way }: Form, asked: Case): number[] {
  return task.line.flatMap((part) =>
    part === 'from' || part === 'to' ? counted(way, asked[part]) : (asked.board ?? []),
  );
}

/** What the output must say of a way of calling, for its cases and its routes to be read. */
function wordsOf({ order, form, origin }: Way): string {
  const words = [order.includes('size') && 'square', (form === 'name' || form === 'index') && form];
  return ['from', `${origin}`, ...words.filter(Boolean)].join(' ');
}

export const headerOf = ({ task, way }: Form): string => `knight-moves ${task.id} ${wordsOf(way)}`;

export function formNamed(header: string): Form | undefined {
  const forms = TASKS.flatMap((task) => task.ways.map((way) => ({ task, way })));
  return forms.find((form) => headerOf(form) === header);
}
