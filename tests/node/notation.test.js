// Squares are shown the reader's way, while options, events and results keep x, y from 0.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assign, openSession, www } from './session.js';

const BOARD = { board: '8x8', from: '2,1', to: '3,3', algorithms: 'bfs' };
const errorsOf = ({ events }) => events.flatMap(({ message }) => message ?? []);

test('sentences, lists, moves and questions follow the notation', async () => {
  for (const [notation, origin, start, landing, jump] of [
    ['auto', 0, 'c2', 'e3', '(2, 1)'],
    ['xy', 0, '(2, 1)', '(4, 2)', '(2, 1)'],
    ['XY', '1', '(3, 2)', '(5, 3)', '(2, 1)'],
    ['rowcol', 0, '(6, 2)', '(5, 4)', '(-1, 2)'],
    ['rowcol', 1, '(7, 3)', '(6, 5)', '(-1, 2)'],
  ]) {
    const { state } = await openSession({ ...BOARD, notation, origin });
    const { run } = state.race.lanes[0];
    const said = www.say(run.frame({ step: 1, tries: 1 }).narration);
    assert.ok(said.startsWith(`The move ${jump} from ${start} lands on ${landing},`), said);
    assert.equal(run.structures({ step: 1 }, 8).lists[0].items[0].label, landing);
    assert.ok(www.say(run.questions(null)[0].prompt).includes(start));
    assert.ok(www.say(www.finish(run.inspect([4, 2])).summary[0]).includes(start));
    assert.deepEqual(
      [state.options.from, [...run.result.path]],
      [
        [2, 1],
        [2, 1, 3, 3],
      ],
    );
  }
});

test('a new notation keeps the step, and an exercise keeps its answers', async () => {
  const session = await openSession({ ...BOARD, step: 2 });
  await assign(session, { notation: 'rowcol' });
  assert.equal(session.state.clock.step, 2);
  await assign(session, { mode: 'predict' });
  session.exercising.reveal();
  await assign(session, { notation: 'xy', origin: 1 });
  assert.equal(session.state.exercise.answers.length, 1);
});

test('an error names a square one way for a person, and the other for a program', async () => {
  const session = await openSession({ origin: 1, blocked: '1,1' });
  session.editing.setTarget([9000, -9000]);
  await session.requests.settled();
  const { reason } = session.state.notice.faults[0].refusal;
  assert.match(www.say(reason, { reader: 'person' }), /^\(9001, -8999\) needs/);
  assert.match(errorsOf(session)[0], /^to: \(9000, -9000\) needs/);
});

test('rows need a finite board: an author is told, and a new board takes its own notation', async () => {
  const session = await openSession({ to: '2,1', notation: 'rowcol' });
  assert.deepEqual([session.state.options.to, session.state.options.notation], [[2, 1], 'auto']);
  assert.match(errorsOf(session).join(), /^notation: .* needs a finite board\.$/);
  await assign(session, { board: '8x8' });
  assert.equal(session.state.race.board.name([2, 1]).name, '(6, 2)');

  session.editing.edit({ board: 'infinite' });
  await session.requests.settled();
  assert.deepEqual([session.state.options.notation, session.state.notice], ['auto', undefined]);
});

test('the recursion says that its numbers are offsets when squares count from 1', async () => {
  const { state } = await openSession({ origin: 1, algorithms: 'dfs' });
  const { offsets } = state.race.lanes[0].run.structures({ step: 1 }, 8);
  assert.match(www.say(offsets), /offsets from the start, \(1, 1\)/);
});
