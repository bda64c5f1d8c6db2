// Painting mud in the editor.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openLink, www } from './session.js';

async function painting(query) {
  const session = await openLink(`${query}&panels=editor`);
  session.viewing.useTool('mud');
  const after = async (act) => {
    act(session.editing);
    await session.requests.settled();
    return session.state.options.costs.join(' ');
  };
  return [session, after];
}

const noticeOf = ({ state }) =>
  www.say(state.notice.faults[0].refusal.reason, { reader: 'person' });

test('a click paints the chosen cost, and a second one wipes it', async () => {
  const [session, after] = await painting('board=8x8&to=4,2');
  const click = () => after(() => session.choose([2, 1]));
  assert.equal(await click(), '2,1,5');
  assert.deepEqual([session.state.race.lanes[0].run.result.cost], [6]);
  session.editing.chooseMudCost('0');
  assert.equal(await click(), '2,1,0');
  assert.equal(await click(), '');
});

test('a stroke passes over walls and the edge, and is undone as a whole', async () => {
  const [, after] = await painting('board=4x4&to=3,3&blocked=1,0');
  const row = (y) => [-1, 0, 1, 2].map((x) => [x, y]);
  assert.equal(await after((editing) => editing.paint(row(0), true)), '0,0,5 2,0,5');
  assert.equal((await after((editing) => editing.paint(row(1), true))).split(' ').length, 5);
  const undone = await after((editing) => {
    editing.endDrag();
    editing.undo();
  });
  assert.equal(undone, '');
});

test('a cost that no square can have, and mud on the infinite board, are refused', async () => {
  const [session, after] = await painting('to=4,2');
  for (const text of ['', '-1', '2.5', '10000']) {
    session.editing.chooseMudCost(text);
    assert.match(noticeOf(session), /whole number from 0 to 9,999/);
  }
  assert.equal(session.state.mudCost, 5);
  assert.equal(await after(() => session.choose([2, 1])), '');
  assert.match(noticeOf(session), /need a finite board/);
});

test('with costs, the recursion offers Dijkstra in its place', async () => {
  const [session, after] = await painting('board=8x8&to=4,2');
  await after(() => session.choose([2, 1]));
  assert.equal(session.state.race.lanes.at(-1).alternative, 'dijkstra');
});

test('the Costs box takes squares as the board names them', async () => {
  for (const [notation, text] of [
    ['notation=chess', 'c2=5'],
    ['notation=xy&origin=1', '3,2=5'],
    ['notation=rowcol', '6,2=5'],
  ]) {
    const [, after] = await painting(`board=8x8&to=4,2&${notation}`);
    assert.equal(await after((editing) => editing.submit('costs', text)), '2,1,5', notation);
  }
});

test('in the preset, BFS wades through the mud and Dijkstra goes round it', async () => {
  const [session, after] = await painting('to=4,2');
  await after((editing) => editing.edit(www.PRESETS.get('mud')));
  assert.equal(www.presetOf(session.state.options), 'mud');
  assert.deepEqual(
    session.state.race.lanes.map(({ run }) => www.say(run.answer)),
    ['costs 28; the cheapest is 14', 'costs 14', 'costs 14'],
  );
});

test('Solve asks for the cheapest route, and a shorter one does not pass', async () => {
  for (const [route, verdict] of [
    ['1,0 2,0', /costs 10; the cheapest is 4.*a1 to b1/],
    ['0,1 1,1 2,1 2,0', /costs 4, and none is cheaper/],
  ]) {
    const session = await openLink(
      `leaper=walker&board=3x2&to=c1&costs=b1=9&mode=solve&seed=${route}`,
    );
    for (const square of route.split(' ')) session.choose(square.split(',').map(Number));
    await session.requests.settled();
    assert.match(
      session.state.exercise.review.verdict.map((part) => www.say(part)).join(' '),
      verdict,
    );
  }
});

test('every search that ignores the costs names one that does not', async () => {
  const { state } = await openLink('board=8x8&costs=c2=5&algorithms=bfs,greedy,dijkstra,astar');
  assert.deepEqual(
    state.race.lanes.map(({ alternative }) => alternative),
    ['dijkstra', 'dijkstra', null, null],
  );
});

test('every tool has a hint', () => {
  for (const tool of ['target', 'start', 'block', 'mud', 'inspect']) {
    assert.match(www.say({ key: `hint-${tool}`, args: {} }), / /);
  }
});

test('the key names the numbers of the map of distances, where they differ from a search’s', async () => {
  for (const [query, note] of [
    ['costs=c2=5&algorithms=bfs', 'numbers: moves'],
    ['costs=c2=5&algorithms=bfs&distances=true', 'numbers: moves (BFS), least cost (map)'],
    ['algorithms=greedy&distances=true', 'numbers: estimate (Greedy), moves (map)'],
    ['algorithms=bfs&distances=true', 'numbers: moves'],
  ]) {
    const { state } = await openLink(`board=8x8&${query}`);
    assert.equal(www.say(www.numbersNote(state)), note);
  }
});
