// Judges what a driver printed. checker/src/driver.rs reads it.

import { type Message, message } from '../../base/messages.ts';
import type { Invocation } from '../call/program.ts';
import { type Case, idOf, type Output, readOutput, type Survey, type Task } from '../engine.ts';
import { type Judgement, leadOf } from '../judge/judgement.ts';
import type { Recorded } from '../judge/submission.ts';
import { Tracer } from '../judge/tracer.ts';
import type { Touch } from '../sandbox/protocol.ts';

function tracerOf({ convention, outcomes, visits }: Output): Tracer {
  const record = async (asked: Case): Promise<Recorded> => {
    const isAsked = (one: { asked: Case }): boolean => idOf(one.asked) === idOf(asked);
    const { squares = [], isCut = true } = visits.findLast(isAsked) ?? {};
    const ending =
      (!isCut && outcomes.find(isAsked)?.ending) ||
      ({ type: 'stopped', limit: 'recording' } as const);
    return { touches: squares.map((square): Touch => ['visited:', ...square]), ending };
  };
  const survey: Survey = {
    layout: {
      kind: 'visited',
      streams: [['visited:', [0, 1]]],
      offset: { Fixed: convention.origin },
      filling: null,
    },
    sampleExpansions: [],
    staysOnBoard: true,
  };
  return new Tracer(
    convention,
    record,
    visits.some(({ squares }) => squares.length) ? survey : undefined,
  );
}

/** Why the failures in an output would say nothing against the code. */
function doubtOf(
  { convention, hasOtherOrigin, isPlausible, unreadable }: Output,
  [invocation, ...others]: Invocation[],
): Message | undefined {
  if (unreadable) return unreadable;
  if (hasOtherOrigin) return message('code-output-other-origin', { origin: 1 - convention.origin });
  const isGuessed =
    !invocation?.isCertain && others.some(({ callee }) => callee === invocation?.callee);
  return invocation?.doubt ?? (isGuessed && !isPlausible ? message('code-no-task') : undefined);
}

/**
 * `invocations` are those of the code in the editor, the driver's first.
 * Gives a message if the text cannot be read.
 */
export function judgeOutput(
  text: string,
  task: Task | undefined,
  invocations: Invocation[],
): { judgement: Judgement; tracer?: Tracer } | Message {
  const output = readOutput(text);
  if ('key' in output) return output;
  const { convention, outcomes, missing, rightAlone } = output;
  if (task && task !== convention.task) return message('code-output-other-task');
  const own = invocations[0]?.convention.task === convention.task ? invocations : [];
  const judgement: Judgement = { convention, outcomes, missing, rightAlone, invocation: own[0] };
  const lead = leadOf(judgement);
  // A program that keeps state gives nonsense too, but its first answer shows the call to be right.
  const unjudged = lead && !rightAlone && doubtOf(output, own);
  if (!unjudged) return { judgement, tracer: tracerOf(output) };
  return {
    judgement: {
      outcomes: [],
      invocation: own[0] && { ...own[0], convention },
      unjudged,
      tried: output.hasOtherOrigin || output.unreadable ? undefined : lead,
    },
  };
}
