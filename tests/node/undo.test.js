// Undo takes back changes of the problem, one by one.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openLink, www } from './session.js';

async function after(session, act) {
  act(session.editing);
  await session.requests.settled();
  return session.state.options;
}
const undo = (session) => after(session, (editing) => editing.undo());

test('each kind of change is taken back, several in a row', async () => {
  const session = await openLink('board=8x8&to=7,7&blocked=c3+d4');
  const seen = [session.state.options];
  for (const act of [
    (editing) => editing.toggleBlocked([5, 5]),
    (editing) => editing.edit({ blocked: [] }),
    (editing) => editing.submit('blocked', 'b2 b3'),
    (editing) => editing.submit('blocked', ''),
    (editing) => editing.edit(www.PRESETS.get('maze')),
    (editing) => editing.setTarget([2, 0]),
    (editing) => editing.submit('to', 'S..\n.#T'),
  ]) {
    seen.push(await after(session, act));
  }
  for (const options of seen.slice(0, -1).reverse()) assert.deepEqual(await undo(session), options);
  assert.equal(session.editing.canUndo, false);
});

test('a drag is one change, and a refused change is none', async () => {
  const session = await openLink('board=8x8&to=7,7');
  for (const y of [1, 2]) {
    for (const x of [1, 2, 3]) await after(session, (editing) => editing.paint([[x, y]], true));
    session.editing.endDrag();
  }
  await after(session, (editing) => editing.edit({ to: [9, 9] }));
  assert.equal(session.state.notice.kind, 'refused');
  assert.equal((await undo(session)).blocked.join(' '), '1,1 2,1 3,1');
  assert.deepEqual((await undo(session)).blocked, []);
});

test('the searches that a far target replaced come back with the problem', async () => {
  const session = await openLink('to=4,4');
  await after(session, (editing) => editing.submit('to', '1000000, 0'));
  await after(session, (editing) => editing.submit('to', '2, 2'));
  assert.deepEqual((await undo(session)).algorithms, ['formula']);
  assert.deepEqual((await undo(session)).algorithms, ['bfs', 'bidirectional', 'dfs']);
});

test('a preset leaves nothing of the view before it', async () => {
  const session = await openLink('to=3,3&paths&distances&notation=xy&origin=1');
  await after(session, (editing) => editing.edit(www.PRESETS.get('maze')));
  const classic = await after(session, (editing) => editing.edit(www.PRESETS.get('classic')));
  assert.deepEqual(classic, (await openLink('')).state.options);
});
