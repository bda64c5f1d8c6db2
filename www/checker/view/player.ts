// Plays the learner's search in a <knight-moves>, beside our BFS.

import { contains, type Square } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { playFromStart } from '../../control/playback.ts';
import { sessionOf } from '../../element.ts';
import type { Watched } from '../check.ts';
import type { Ending } from '../sandbox/protocol.ts';
import { answerOf } from '../tasks/answer.ts';
import { areaOf, type Case, minus, plus } from '../tasks/cases.ts';
import type { Way } from '../tasks/ways.ts';
import type { Trace } from '../trace/trace.ts';

function endingName(ending: Ending, way: Way, asked: Case): Message {
  if (ending.type !== 'returned') {
    return message(ending.type === 'threw' ? 'code-pane-threw' : 'code-pane-stopped');
  }
  if (ending.value !== null) return message('code-pane-returned', { answer: ending.text });
  const { moves } = answerOf(ending, way, asked);
  return moves === Infinity ? message('code-pane-no-route') : message('code-pane-moves', { moves });
}

/** A margin shows the squares of a search that steps off the board. */
function viewOf(asked: Case, squares: Square[]): Square[] | null {
  const area = areaOf(asked);
  const strays = !!asked.board && squares.some((square) => !contains(area, square));
  return strays ? [minus(area.min, [2, 2]), plus(area.max, [2, 2])] : null;
}

/** It stands still at the step that breaks a rule, if there is one. */
export function play(
  element: HTMLElement,
  { asked, breach }: Watched,
  trace: Trace,
  way: Way,
): void {
  const { kind, squares, ending } = trace;
  const { requests, viewing } = sessionOf(element);
  const notation = way.form === 'name' ? 'chess' : 'xy';
  requests.change(
    {
      ...asked,
      view: viewOf(asked, squares),
      notation,
      origin: way.origin,
      algorithms: 'bfs',
      locked: true,
    },
    breach ? { step: breach.step, play: false } : playFromStart(),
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
      answer: endingName(ending, way, asked),
    },
  ]);
  requests.settled().then(() => viewing.point(breach?.marked));
}
