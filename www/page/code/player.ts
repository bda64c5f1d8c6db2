// Plays the learner's search in a <knight-moves>, beside our BFS.

import type { Square } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { playFromStart } from '../../control/playback.ts';
import { sessionOf } from '../../element.ts';
import type { Reply } from './protocol.ts';
import type { Trace } from './trace.ts';

function ending(reply: Reply): Message {
  if (reply.type === 'returned') return message('code-pane-returned', { answer: reply.text });
  return message(reply.type === 'threw' ? 'code-pane-threw' : 'code-pane-stopped');
}

export function play(element: HTMLElement, to: Square, { kind, squares, reply }: Trace): void {
  const { requests } = sessionOf(element);
  requests.change({ to, algorithms: 'bfs', locked: true }, playFromStart());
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
      answer: ending(reply),
    },
  ]);
}
