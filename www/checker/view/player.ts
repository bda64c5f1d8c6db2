// Plays the learner's search in a <knight-moves>, beside our BFS.

import { type Message, message } from '../../base/messages.ts';
import { playFromStart } from '../../control/playback.ts';
import { sessionOf } from '../../element.ts';
import type { Convention, Outcome, Replay } from '../engine.ts';

function endingName({ ending, answer }: Outcome): Message {
  if (ending.type !== 'returned' || !answer) {
    return message(ending.type === 'threw' ? 'code-pane-threw' : 'code-pane-stopped');
  }
  if (ending.value !== null && !answer.isPrinted)
    return message('code-pane-returned', { answer: ending.text });
  const { moves } = answer;
  return moves === Infinity ? message('code-pane-no-route') : message('code-pane-moves', { moves });
}

/** It stands still at the step that breaks a rule, if there is one. */
export function play(element: HTMLElement, replay: Replay, convention: Convention): void {
  const { kind, squares, outcome, violation, view } = replay;
  const { requests, viewing } = sessionOf(element);
  const notation = convention.notation === 'name' ? 'chess' : 'xy';
  requests.change(
    {
      ...outcome.asked,
      view,
      notation,
      origin: convention.origin as 0 | 1,
      algorithms: 'bfs',
      locked: true,
    },
    violation ? { step: violation.step, play: false } : playFromStart(),
  );
  requests.showLearnerTraces([
    {
      lane: {
        id: 'yours',
        name: message('code-pane'),
        shortName: message('code-pane'),
        idea: message(`code-pane-${kind}`),
        stepIs: message('outside-step'),
        time: message('outside-cost'),
        space: message('outside-cost'),
        switches: [],
        objection: null,
        alternative: null,
      },
      unit: kind === 'called' ? 'calls' : 'squares',
      squares: Int32Array.from(squares.flat()),
      answer: endingName(outcome),
    },
  ]);
  requests.settled().then(() => viewing.point(violation?.marked ?? undefined));
}
