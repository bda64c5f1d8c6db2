// Calls a learner's untouched code on a task's cases.

import { same } from '../../base/geometry.ts';
import { message } from '../../base/messages.ts';
import type { Choice, Invocation } from '../call/program.ts';
import { type Case, casesOf, type Ending, reference, type Task, trial } from '../engine.ts';
import type { Failure } from '../sandbox/protocol.ts';
import { type Judgement, leadOf } from './judgement.ts';
import { findInvocation, IMPATIENCE, type Probe } from './probing.ts';
import type { Submission } from './submission.ts';

/** What the host or the learner has settled. The rest is found by trying. */
export interface Assignment extends Choice {
  task?: Task;
}

/** Seconds for all the maps together. */
export const BUDGET = 6;
/** The top two rungs get this many more seconds. Hopeless code never gets there. */
const GRACE = 2;
/** The library that strips types drops a namespace with all that is in it. */
const NAMESPACE =
  /^[ \t]*(export +)?namespace +[\w.]+\s*\{(?=[^}]*\b(function|const|let|class)\b)/m;

/** Code often hangs on one of these kinds of case alone. */
function kindOf(asked: Case): string {
  if (same(asked.from, asked.to)) return 'start';
  if (Math.min(...asked.to) < 0) return 'negative';
  return reference(asked).moves === Infinity ? 'unreachable' : 'plain';
}

const causeOf = (ending?: Ending | Failure | null): string =>
  (ending?.type === 'threw' && ending.cause) || '';

/** Why none of the calls that were tried could be judged. */
function explain({ program }: Submission, tried: Probe[], { line }: Assignment): Judgement {
  const loaded = tried.find(({ failure }) => !failure);
  const { invocation } = loaded ?? tried[0] ?? {};
  // No way of calling could have caused these.
  const endings = tried.flatMap(({ outcomes }) => outcomes.map(({ ending }) => ending));
  const failure = loaded
    ? (endings.find((ending) => /name|import|input/.test(causeOf(ending))) as Failure | undefined)
    : tried.findLast(({ failure }) => failure?.type !== 'unreached')?.failure;
  if (failure) return { outcomes: [], invocation, failure };
  const uncalled = program.definitions.length ? 'code-no-call' : 'code-no-function';
  const reason = tried.length ? 'code-no-task' : uncalled;
  const unjudged =
    line !== undefined && !tried.length
      ? message('code-bad-line')
      : (invocation?.doubt ?? program.obstacle ?? message(reason, { language: program.language }));
  return { outcomes: [], invocation, unjudged, tried: loaded?.outcomes[0] };
}

async function settle(
  submission: Submission,
  assignment: Assignment,
): Promise<Invocation | Judgement> {
  const all = submission.program.invocations(assignment);
  const isSet = ({ convention }: Invocation): boolean =>
    convention.task === (assignment.task ?? convention.task);
  const { found, tried } = await findInvocation(submission, all.filter(isSet));
  if (found) return found;
  const others = await findInvocation(
    submission,
    all.filter((one) => !isSet(one)),
  );
  if (others.found)
    return { outcomes: [], invocation: others.found, unjudged: message('code-other-task') };
  // The infinite board has only one way of calling, so a function that takes it is judged.
  const only = assignment.task === 'infinite' && tried.find(({ failure }) => !failure);
  return only ? only.invocation : explain(submission, [...tried, ...others.tried], assignment);
}

async function tryCases(
  submission: Submission,
  invocation: Invocation,
  onProgress: (judgement: Judgement) => void,
): Promise<Judgement> {
  const { near, ladder, extra, extraSeconds } = casesOf(invocation.convention);
  const judgement: Judgement = { outcomes: [], invocation, convention: invocation.convention };
  const { runner } = submission;
  /** The kinds of case that have hung. */
  const lost = new Set<string>();
  let spent = 0;

  async function attempt(asked: Case, grace = 0): Promise<void> {
    const failure = runner.isAlive ? null : await submission.load(invocation);
    if (failure) return;
    const share = lost.size ? IMPATIENCE : 1 + grace / submission.limit;
    const outcome = await submission.attempt(invocation, asked, share, true);
    if (runner.isAlive) spent += outcome.seconds / runner.slowness;
    else lost.add(kindOf(asked));
    judgement.outcomes.push(outcome);
    onProgress(judgement);
  }

  onProgress(judgement);
  const failure = await submission.load(invocation, !submission.repeatsSetUp);
  if (failure) return { outcomes: [], invocation, failure };
  for (const asked of near) {
    if (lost.has('plain') || spent > BUDGET) break;
    if (!lost.size || !lost.has(kindOf(asked))) await attempt(asked);
  }
  // Only many calls together show whether what is printed is meant as the answer.
  const { convention, outcomes, unreadable } = trial(invocation.convention, judgement.outcomes);
  if (unreadable) return { outcomes: [], invocation, unjudged: unreadable };
  invocation = { ...invocation, convention };
  Object.assign(judgement, { convention, outcomes, invocation, isOverBudget: spent > BUDGET });
  if (judgement.isOverBudget) {
    const last = outcomes.at(-1);
    if (last?.verdict === 'right') last.verdict = 'slow';
    return judgement;
  }
  for (const asked of ladder) {
    if (!lost.size) await attempt(asked, ladder.slice(-2).includes(asked) ? GRACE : 0);
  }
  if (leadOf(judgement)) return judgement;
  // The extra cases are a courtesy, so a slow device tries fewer and does not wait longer.
  spent = 0;
  for (const asked of extra) {
    if (lost.size || spent * runner.slowness > extraSeconds) break;
    await attempt(asked);
  }
  return judgement;
}

export async function judge(
  submission: Submission,
  assignment: Assignment = {},
  onProgress: (judgement: Judgement) => void = () => {},
): Promise<Judgement> {
  const { program } = submission;
  const failure = await submission.parse();
  if (failure) return { outcomes: [], failure };
  if (NAMESPACE.test(program.source.masked))
    return { outcomes: [], unjudged: message('code-namespace') };

  const found = await settle(submission, assignment);
  const judgement = 'outcomes' in found ? found : await tryCases(submission, found, onProgress);
  const [lead, { invocation }] = [leadOf(judgement), judgement];
  if (
    invocation &&
    (lead || judgement.unjudged) &&
    !submission.repeatsSetUp &&
    program.setUpOf(invocation)
  ) {
    // The author calls it once, on objects made for that call, and it may rely on that.
    if (await isSpoiled(submission, invocation, lead?.asked)) {
      submission.repeatsSetUp = true;
      return judge(submission, assignment, onProgress);
    }
  }
  if (!lead || !invocation) return judgement;
  if (invocation.doubt) return { outcomes: [], invocation, unjudged: invocation.doubt };
  if (lead.verdict !== 'slow' && (await isSpoiled(submission, invocation, lead.asked)))
    judgement.rightAlone = lead.asked;
  return judgement;
}

/** Whether a case that failed is right when it is the first call. */
async function isSpoiled(
  submission: Submission,
  invocation: Invocation,
  asked = casesOf(invocation.convention).sampleCase,
): Promise<boolean> {
  if (await submission.load(invocation)) return false;
  return (await submission.attempt(invocation, asked, IMPATIENCE)).verdict === 'right';
}
