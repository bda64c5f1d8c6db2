// Changes of options that arrive while a long search is being solved.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { openSession } from './session.js';

const solvedTargets = ({ events }) =>
  events.flatMap(({ type, to }) => (type === 'knight-solve' ? `${to}` : []));

/** A session that has begun to solve a far target, with the first race still on screen. */
async function busy() {
  const session = await openSession({ algorithms: 'bfs bidirectional' });
  session.requests.assign('to', '3000,3000');
  await nextTurn();
  assert.equal(session.state.phase, 'solving');
  return session;
}

test('a theme applies at once, and a step waits for the new race', async () => {
  const session = await busy();
  session.requests.assign('theme', 'dark');
  session.requests.assign('step', 500);
  await Promise.resolve();
  const { options, clock } = session.state;
  assert.deepEqual([options.theme, options.to, clock.step], ['dark', [5, 5], 0]);
  await session.requests.settled();
  assert.deepEqual([session.state.options.theme, session.state.clock.step], ['dark', 500]);
  assert.deepEqual(solvedTargets(session), ['5,5', '3000,3000']);
});

test('a newer target cancels it', async () => {
  const session = await busy();
  session.requests.assign('to', '2,1');
  await session.requests.settled();
  assert.deepEqual(solvedTargets(session), ['5,5', '2,1']);
});

test('what a listener sets while a race comes on screen is not lost', async () => {
  const session = await openSession();
  const stop = session.subscribe(({ options }) => {
    if (options.to[0] !== 7) return;
    stop();
    session.requests.assign('step', 3);
  });
  session.requests.assign('to', '7,2');
  await session.requests.settled();
  assert.deepEqual([session.state.options.to, session.state.clock.step], [[7, 2], 3]);
});
