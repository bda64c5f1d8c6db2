// Calls a learner's untouched code on a task's cases, and compares with the engine.

import type { Square } from '../../base/geometry.ts';
import type { Stopped, Threw } from '../sandbox/protocol.ts';
import { type Case, idOf, isNegative, isStart, truthOf } from '../tasks/cases.ts';
import { type Outcome, type Verdict, worstOf } from '../tasks/outcome.ts';
import { casesOf, type Form, TASKS, type Task } from '../tasks/tasks.ts';
import { canAsk, type Way } from '../tasks/ways.ts';
import { accepts, findFit, fitsOf, misnamed } from './fit.ts';
import type { Fit, Subject } from './subject.ts';

/** What the host or her menu has settled. The rest is found by trying. */
export interface Assignment {
  task?: Task;
  way?: Way;
  /** The name of the function. */
  name?: string;
}

export interface Misfit {
  /** How it works, if it solves another task. */
  other?: Fit;
  /** Otherwise, what came of the call that its parameters' names suggest. */
  guess?: { fit: Fit; outcome: Outcome };
}

/** Grows while the code is judged. */
export interface Judgement {
  /** A driver's output names no function. */
  fit?: Form & Partial<Fit>;
  /** Why the code could not be loaded or called. */
  failure?: Threw | Stopped;
  /** The code does not fit what was assigned. */
  misfit?: Misfit;
  /** In the task's order, which has the simplest first. */
  outcomes: Outcome[];
  /** The first case that a driver's output lacks. */
  missing?: Case;
  /** The maps together ran out of time, though no one case did. */
  isOverBudget?: boolean;
  /** A case that failed, but came out right when nothing was called before it. */
  rightAlone?: Case;
}

/** Seconds for all the maps together. */
export const BUDGET = 6;
/** The top two rungs get this many more seconds. Hopeless code never gets there. */
const GRACE = 2;
/** Once one case has hung, the rest get this share of the limit. */
const IMPATIENCE = 0.25;

/** A task's cases, less those that this way of calling cannot put. */
export function stagesOf({ task, way }: Form): Record<'near' | 'ladder' | 'sample', Case[]> {
  const possible = (cases: Case[]): Case[] => cases.filter((asked) => canAsk(way, asked));
  const near = possible(task.maps.flatMap(casesOf));
  const known = new Set([...near, ...task.ladder].map(idOf));
  const sample = possible(task.sample.cases).filter((asked) => !known.has(idOf(asked)));
  return { near, ladder: possible(task.ladder), sample };
}

/** Code often hangs on one of these kinds of case alone. */
async function kindOf(asked: Case): Promise<string> {
  if (isStart(asked)) return 'start';
  if (isNegative(asked)) return 'negative';
  return (await truthOf(asked)).moves === Infinity ? 'unreachable' : 'plain';
}

/** Why the code cannot be judged. */
type Obstacle = Pick<Judgement, 'failure' | 'misfit'>;

async function settle(subject: Subject, { task, way, name }: Assignment): Promise<Fit | Obstacle> {
  const imposed = (only: Way | undefined): Fit | Obstacle => {
    const entry =
      only && subject.entries.find((one) => accepts(one, only) && (name ?? one.name) === one.name);
    return task && only && entry ? { task, way: only, entry } : { misfit: {} };
  };
  if (way) return imposed(way);
  const found = await findFit(subject, task ? [task] : TASKS);
  if (found && 'task' in found) return found;
  if (found) return { failure: found };
  const other =
    task &&
    (await findFit(
      subject,
      TASKS.filter((one) => one !== task),
    ));
  if (other && 'task' in other) return { misfit: { other } };
  if (task?.ways.length === 1) return imposed(task.ways[0]);
  return { misfit: { guess: await guessAt(subject, task ? [task] : TASKS) } };
}

/** A slip can make a solution fail however it is called. One call then shows her what happens. */
async function guessAt(subject: Subject, tasks: Task[]): Promise<Misfit['guess']> {
  const fits = subject.entries.map((entry) => fitsOf(entry, tasks)).find((some) => some.length);
  const [fit] = fits?.sort((a, b) => misnamed(a) - misnamed(b)) ?? [];
  if (!fit || !(await subject.reloadUncalled(fit))) return undefined;
  return { fit, outcome: await subject.attempt(fit, fit.task.specimen, IMPATIENCE) };
}

async function tryCases(
  subject: Subject,
  fit: Fit,
  judgement: Judgement,
  onProgress: () => void,
): Promise<void> {
  const { near, ladder, sample } = stagesOf(fit);
  const lost = new Set<string>();
  let spent = 0;

  async function attempt(asked: Case, grace = 0): Promise<void> {
    if (!subject.runner.isAlive && !(await subject.reload())) return;
    const share = lost.size ? IMPATIENCE : 1 + grace / subject.limit;
    const outcome = await subject.attempt(fit, asked, share, true);
    if (subject.runner.isAlive) spent += outcome.seconds / subject.runner.slowness;
    else lost.add(await kindOf(asked));
    judgement.outcomes.push(outcome);
    onProgress();
  }

  for (const asked of near) {
    if (lost.has('plain')) return;
    if (!lost.size || !lost.has(await kindOf(asked))) await attempt(asked);
    if (spent <= BUDGET) continue;
    judgement.isOverBudget = true;
    const last = judgement.outcomes.at(-1);
    if (last?.verdict === 'right') last.verdict = 'slow';
    return;
  }
  for (const asked of ladder) {
    if (!lost.size) await attempt(asked, ladder.slice(-2).includes(asked) ? GRACE : 0);
  }
  if (leadOf(judgement)) return;
  // The sample is a courtesy, so a slow device tries less of it and does not wait longer.
  spent = 0;
  for (const asked of sample) {
    if (lost.size || spent * subject.runner.slowness > fit.task.sample.seconds) return;
    await attempt(asked);
  }
}

export async function judge(
  subject: Subject,
  assignment: Assignment = {},
  onProgress: (judgement: Judgement) => void = () => {},
): Promise<Judgement> {
  const failure = await subject.open();
  if (failure) return { outcomes: [], failure };
  const fit = await settle(subject, assignment);
  if (!('task' in fit)) return { outcomes: [], ...fit };
  const judgement: Judgement = { outcomes: [], fit };
  onProgress(judgement);
  if (subject.latest) await subject.reload();
  await tryCases(subject, fit, judgement, () => onProgress(judgement));

  const lead = leadOf(judgement);
  if (lead && lead.verdict !== 'slow' && (await subject.reloadUncalled(fit))) {
    const alone = await subject.attempt(fit, lead.asked, IMPATIENCE);
    if (alone.verdict === 'right') judgement.rightAlone = lead.asked;
  }
  return judgement;
}

export function having({ outcomes }: Judgement, verdict: Verdict): Outcome[] {
  return outcomes.filter((outcome) => outcome.verdict === verdict);
}

/** There is none if all are right. */
export const leadOf = ({ outcomes }: Judgement): Outcome | undefined => worstOf(outcomes);

export function verdictOf(judgement: Judgement): Verdict {
  if (judgement.failure?.type === 'stopped') return 'slow';
  if (judgement.failure || judgement.misfit) return 'error';
  return leadOf(judgement)?.verdict ?? (judgement.missing ? 'error' : 'right');
}

/** The detail of `knight-verdict`. */
export interface Summary {
  task: string | null;
  verdict: Verdict;
  wrong: Square[];
  slow: Square[];
}

export function summaryOf(judgement: Judgement, assigned?: Task): Summary {
  const targets = (verdict: Verdict): Square[] => {
    const all = having(judgement, verdict).map(({ asked: { to } }): [string, Square] => [
      `${to}`,
      [...to],
    ]);
    return [...new Map(all).values()];
  };
  const task = (judgement.fit?.task ?? assigned)?.id ?? null;
  return { task, verdict: verdictOf(judgement), wrong: targets('wrong'), slow: targets('slow') };
}
