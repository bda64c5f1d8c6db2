// Finds which task a program solves, and how to call it, by trying a few known cases.

import { contains, same } from '../../base/geometry.ts';
import type { Entry, Threw } from '../sandbox/protocol.ts';
import { areaOf, isJump } from '../tasks/cases.ts';
import type { Outcome } from '../tasks/outcome.ts';
import type { Task } from '../tasks/tasks.ts';
import { slotsOf, type Way } from '../tasks/ways.ts';
import { findReading, squaresOf } from '../trace/reading.ts';
import { SPECIMEN_CAP } from '../trace/trace.ts';
import type { Fit, Subject } from './subject.ts';

/** A probe gets this share of the time limit, since code that is called wrongly often hangs. */
const IMPATIENCE = 0.25;
const MOST_ENTRIES = 6;

export function accepts({ parameters, required }: Entry, way: Way): boolean {
  const count = slotsOf(way).length;
  return required <= count && count <= parameters.length;
}

export function fitsOf(entry: Entry, tasks: Task[]): Fit[] {
  return tasks.flatMap((task) =>
    task.ways.filter((way) => accepts(entry, way)).map((way) => ({ task, way, entry })),
  );
}

export const headOf = ({ name, parameters }: Entry): string => `${name}(${parameters.join(', ')})`;

const SQUARE =
  /^(\[|p\d|start|src|source|from|origin|begin|initial|current|end|dest|dst|target|to|finish|goal|knight|pos)(?!.*(x|y|row|col)$)/i;
const SIZE = /^(n|m|size|board_?size|width|height|rows|cols)$/i;
const COORDINATE = /^(d|t|target_?)?[xy]$/i;

/** How many parameters are named as if they were something else than this way gives them. */
export function misnamed({ way, entry, task }: Fit): number {
  const clashes = slotsOf(way).filter((part, index) => {
    const name = entry.parameters[index] ?? '';
    if (part === 'size' || part === 'sides') return SQUARE.test(name);
    return SIZE.test(name) || (way.form === 'numbers' ? SQUARE : COORDINATE).test(name);
  });
  return clashes.length - Number(!!task.resembles?.test(headOf(entry)));
}

interface Trial {
  fit: Fit;
  outcomes: Outcome[];
  /** The share of the probes that were answered as a solution, right or wrong, would answer. */
  score: number;
}

function isRouteOfTheCase({ asked, answer }: Outcome): boolean {
  const route = answer?.route ?? [];
  const hasEnds = [asked.from, asked.to].every((end) => route.some((square) => same(square, end)));
  return hasEnds && route.some((square, move) => move && isJump(route[move - 1] ?? square, square));
}

async function tryOut(subject: Subject, fit: Fit): Promise<Trial> {
  const { probes } = fit.task;
  const outcomes: Outcome[] = [];
  if (await subject.reloadUncalled(fit)) {
    for (const asked of probes) {
      if (subject.runner.isAlive) outcomes.push(await subject.attempt(fit, asked, IMPATIENCE));
    }
  }
  const offBy = (gap: number): number =>
    outcomes.filter((one) => isRouteOfTheCase(one) || one.answer?.moves === one.truth.moves + gap)
      .length;
  return { fit, outcomes, score: Math.max(offBy(0), offBy(1), offBy(-1)) / probes.length };
}

/** 1 for a recorded run that keeps to the board, 0 for one that strays, and -1 for no search at all. */
async function searchScore(subject: Subject, fit: Fit): Promise<number> {
  const { specimen } = fit.task;
  const recorded = await subject.record(
    fit,
    specimen,
    { streams: null, cap: SPECIMEN_CAP },
    IMPATIENCE,
  );
  const reading = findReading(recorded, specimen, fit.way);
  const squares = reading && squaresOf(recorded.touches, reading, specimen);
  if (!squares?.length) return -1;
  return Number(squares.every((square) => contains(areaOf(specimen), square)));
}

/** No way of calling could have caused these. */
function ownFault({ reply }: Outcome): Threw | null {
  const isOwn = reply.type === 'threw' && ['name', 'import', 'input'].includes(reply.cause ?? '');
  return isOwn ? reply : null;
}

async function bestOf(subject: Subject, fits: Fit[]): Promise<Fit | Threw | null> {
  const trials: Trial[] = [];
  for (const fit of fits) {
    // Once a form has been understood, only its origin is in doubt.
    const leader = trials.find(({ score }) => score > 0.5)?.fit.way;
    if (leader && `${leader.order} ${leader.form}` !== `${fit.way.order} ${fit.way.form}`) break;
    const trial = await tryOut(subject, fit);
    if (trial.score === 1 && trial.outcomes.every(({ verdict }) => verdict === 'right')) return fit;
    trials.push(trial);
  }

  const top = Math.max(...trials.map(({ score }) => score));
  const isUnderstood = top > 0.5;
  const rivals = trials.filter(({ score }) => !isUnderstood || score === top);
  if (isUnderstood && rivals.length === 1) return rivals[0]?.fit ?? null;
  let best = { fit: isUnderstood ? rivals[0]?.fit : undefined, score: -1 };
  for (const { fit, score: answered } of rivals) {
    const searched = await searchScore(subject, fit);
    if (searched >= 0 && searched + answered > best.score)
      best = { fit, score: searched + answered };
  }
  const likely = fits.find(({ task, entry }) => task.resembles?.test(headOf(entry)));
  const faults = trials.flatMap(({ outcomes }) => outcomes.flatMap((one) => ownFault(one) ?? []));
  return best.fit ?? likely ?? faults[0] ?? null;
}

/** Gives an error instead if the code raises one of its own however it is called. */
export async function findFit(subject: Subject, tasks: Task[]): Promise<Fit | Threw | null> {
  for (const entry of subject.entries.slice(0, MOST_ENTRIES)) {
    const fits = fitsOf(entry, tasks);
    const signed = fits.find(({ task }) => task.signature?.test(headOf(entry)));
    const found = signed ?? (await bestOf(subject, fits));
    if (found) return found;
  }
  return null;
}
