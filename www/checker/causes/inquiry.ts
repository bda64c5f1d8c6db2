// Looks for the cause of a failure in the answers, and in recorded runs of a few failing cases.

import { same } from '../../base/geometry.ts';
import type { Message } from '../../base/messages.ts';
import { having, type Judgement } from '../judge/judge.ts';
import { folded, isStart } from '../tasks/cases.ts';
import { type Outcome, outcomeOf } from '../tasks/outcome.ts';
import type { Blank, Trace, Tracer } from '../trace/trace.ts';
import { diagnose } from './diagnosis.ts';
import type { Breach } from './replay.ts';
import { breachIn } from './rules.ts';

/** A recorded run, and the first rule that it breaks. */
export interface Exhibit {
  outcome: Outcome;
  trace: Trace | Blank;
  breach: Breach | null;
}

export async function exhibitOf(tracer: Tracer, outcome: Outcome): Promise<Exhibit> {
  const { asked, verdict } = outcome;
  const trace = await tracer.trace(asked, verdict === 'right' ? 'picture' : 'queue');
  if (typeof trace === 'string' || verdict === 'right') return { outcome, trace, breach: null };
  // The rules are read against what the recorded run itself came to.
  const { way } = tracer.form;
  const rerun = await outcomeOf(asked, way, trace.ending);
  const breach = breachIn(
    trace,
    rerun.verdict === 'right' && verdict === 'slow' ? { ...rerun, verdict } : rerun,
    way,
  );
  return { outcome, trace, breach };
}

/** Failures whose runs may show more than the lead's: one that no code mirrors, and a longer one. */
function othersThan(lead: Outcome, judgement: Judgement): Outcome[] {
  const plain = having(judgement, lead.verdict).filter(
    ({ asked }) => !isStart(asked) && (asked.board || same(asked.to, folded(asked.to))),
  );
  const longer = plain.filter(({ truth }) => truth.moves > 2);
  // A slow run takes its whole time again.
  const most = lead.verdict === 'slow' && !isStart(lead.asked) ? 0 : 2;
  return [...new Set([lead, ...plain.slice(0, 1), ...longer])].slice(1, 1 + most);
}

export interface Finding {
  cause: Message | null;
  /** The run that shows the cause, or else the lead's. */
  exhibit: Exhibit;
}

export async function inquire(
  judgement: Judgement,
  lead: Outcome,
  tracer: Tracer,
): Promise<Finding> {
  const examine = async (outcome: Outcome): Promise<Finding> => {
    const exhibit = await exhibitOf(tracer, outcome);
    const { trace, breach } = exhibit;
    return {
      exhibit,
      cause: diagnose(judgement, typeof trace === 'string' ? null : trace, breach),
    };
  };
  const first = await examine(lead);
  const { trace, breach } = first.exhibit;
  // A picture that is turned names other squares than her code saw, so a plain one is better.
  if (typeof trace === 'string' || (breach && !trace.image)) return first;
  for (const suspect of othersThan(lead, judgement)) {
    const other = await examine(suspect);
    if (other.cause && other.cause === other.exhibit.breach?.message) return other;
  }
  return first;
}
