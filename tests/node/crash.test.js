// When the engine traps or runs out of memory.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { assign, openSession, www } from './session.js';

/** The answers to some searches, or their errors, in a process with so many pages of memory. */
function answersWithin(pages, searches) {
  const code = `import { search } from './dist/knight-moves.mjs';
    for (const options of ${JSON.stringify(searches)}) {
      console.log(await search(options).then(({ moves }) => moves, ({ message }) => message));
    }`;
  const args = [`--wasm-max-mem-pages=${pages}`, '--input-type=module', '--eval', code];
  const options = { encoding: 'utf8', stdio: 'pipe', timeout: 60_000 };
  return execFileSync(process.execPath, args, options).trim().split('\n');
}

test('a search that finds no memory is refused, and the next one works', () => {
  const far = ['bfs', 'bidirectional', 'dfs', 'astar'].map((algorithm) => ({
    algorithm,
    to: [3000, 3000],
    estimate: 'zero',
  }));
  for (const pages of [20, 21, 23, 30, 123]) {
    const answers = answersWithin(pages, [...far, { algorithm: 'astar', to: [5, 5] }]);
    assert.equal(answers.pop(), '4');
    for (const answer of answers) assert.match(answer, /not enough memory|engine crashed/);
  }
});

/** Has Rust divide by zero while it reads the race on screen. */
function panic({ state }) {
  const viewport = { corner: [0, 0], stride: 0, width: 1, height: 1, brush: 1 };
  const colours = new Proxy({}, { get: () => [0, 0, 0] });
  const layer = state.race.lanes[0].run.layer({ step: 1 });
  assert.throws(() => layer.raster(viewport, colours), /engine crashed/);
}

const noticeOf = ({ state }) => state.notice?.faults.map(({ refusal }) => refusal.message).join();

test('a panic reaches the console, the user is told, and a new instance takes over', async (t) => {
  const logged = t.mock.method(console, 'error', () => {});
  const [session, neighbour] = [await openSession({ to: '7,2', step: 9 }), await openSession()];
  const crashed = session.state.race;
  panic(session);
  assert.match(logged.mock.calls[0].arguments[0], /panicked at src.explain.raster\.rs:\d+/);

  await Promise.resolve();
  await session.requests.settled();
  assert.notEqual(session.state.race, crashed);
  assert.equal(session.state.race.lanes[0].run.result.moves, 5);
  assert.match(noticeOf(session), /^The search engine crashed/);
  assert.match(session.events.at(-1).message, /^The search engine crashed/);
  // Another element's race was in the same instance, and can still be read.
  assert.ok(neighbour.state.race.lanes[0].run.frame({ step: 61 }).finished);
  assert.equal((await www.search({ algorithm: 'bfs', to: [5, 5] })).moves, 4);
});

test('a race that crashes again is not solved a third time, until something changes', async (t) => {
  t.mock.method(console, 'error', () => {});
  const session = await openSession();
  for (const _ of [1, 2]) {
    panic(session);
    await Promise.resolve();
    await session.requests.settled();
  }
  assert.equal(session.state.race, undefined);
  assert.match(noticeOf(session), /^The search engine crashed/);
  await assign(session, { to: '2,1' });
  assert.deepEqual(
    [session.state.race.lanes[0].run.result.moves, noticeOf(session)],
    [1, undefined],
  );
});
