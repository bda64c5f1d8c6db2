// What the page makes of a paste. The cases with right values are kept outside this repository.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openLink, www } from './session.js';

const { readArea, say, understand } = www;

const folder = process.env.KNIGHT_MOVES_DATA;
const skip = !folder && 'KNIGHT_MOVES_DATA is not set';
const BOXES = { Target: 'to', Size: 'board', Blocked: 'blocked' };
const CLASSIC = { to: [5, 5], from: [0, 0], leaper: [1, 2], board: null, blocked: [] };

const problemOf = ({ state: { options } }) => ({
  board: options.board,
  from: options.from,
  to: options.to,
  blocked: options.blocked.toSorted(),
});
const rolesOf = ({ state }) => state.notice.card.marks.map(({ role }) => role);

async function pasted(view, box, text) {
  const session = await openLink(view);
  session.editing.submit(box, text);
  await session.requests.settled();
  return session;
}

async function confirm(session) {
  session.editing.confirm();
  await session.requests.settled();
}

for (const file of ['pasted-problems.json', 'exercise-sheets.json', 'whole-problems.json']) {
  test(`${file}: each text changes the problem rightly, or leaves it and asks`, {
    skip,
  }, async () => {
    const cases = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    assert.ok(cases.length > 0);
    for (const { view, box, text, means, mayAsk, notation } of cases) {
      const session = await pasted(view, BOXES[box], text);
      const kind = session.state.notice?.kind;
      if (['refused', 'card'].includes(kind)) {
        assert.deepEqual(problemOf(session), problemOf(await openLink(view)), text);
        if (!means || mayAsk) continue;
        assert.equal(kind, 'card', `not read: ${text}`);
        await confirm(session);
      }
      assert.ok(means, `guessed: ${text}`);
      const { moves, leaper, ...problem } = means;
      if (leaper) assert.deepEqual(session.state.options.leaper, leaper, text);
      if (notation) assert.equal(session.state.options.notation, notation, text);
      assert.deepEqual(problemOf(session), { ...problem, blocked: means.blocked.toSorted() }, text);
      if ('moves' in means) assert.equal(session.state.race.lanes[0].run.result.moves, moves, text);
    }
  });
}

test('one pick swaps the ends, and a pick that is taken back displaces nothing', async () => {
  const session = await pasted('', 'to', 'Go from b1 to g7, never on c3.');
  const pick = (mark, role) => session.editing.answer(String(mark), role);
  for (const role of ['target', 'start', 'wall']) pick(2, role);
  assert.deepEqual(rolesOf(session), ['start', 'target', 'wall']);
  pick(0, 'target');
  assert.deepEqual(rolesOf(session), ['target', 'start', 'wall']);
  await confirm(session);
  assert.deepEqual(problemOf(session), {
    board: [8, 8],
    from: [6, 6],
    to: [1, 0],
    blocked: [[2, 2]],
  });
});

test('roles that make no problem say why, and cannot be confirmed', async () => {
  const session = await pasted('to=3,3', 'to', 'Please go to (3, 3).');
  session.editing.answer('0', 'wall');
  const { fault } = session.state.notice.card;
  assert.match(say(fault, { reader: 'person', changed: 'blocked' }), /^\(3, 3\) is the target/);
  await confirm(session);
  assert.deepEqual([session.state.notice.kind, problemOf(session).blocked], ['card', []]);
});

test('after one question is taken the next is offered', async () => {
  const session = await pasted('', 'to', 'Q1. (7,7)\nQ2. (1,1)');
  await confirm(session);
  assert.deepEqual(problemOf(session).to, [7, 7]);
  session.editing.read(session.state.notice.next);
  await confirm(session);
  assert.deepEqual([problemOf(session).to, session.state.notice.next], [[1, 1], undefined]);
});

test('a box reads the notation, a paste sets it, and Undo gives it back', async () => {
  const session = await pasted('board=8x8&notation=rowcol&origin=1', 'to', '7, 3');
  const shown = () => ['to', 'notation', 'origin'].map((name) => session.state.options[name]);
  assert.deepEqual(shown(), [[2, 1], 'rowcol', 1]);
  assert.deepEqual(session.events.at(-1).to, [2, 1]);
  session.editing.submit('to', 'b1 to g7');
  await session.requests.settled();
  assert.deepEqual(shown(), [[6, 6], 'auto', 1]);
  session.editing.undo();
  await session.requests.settled();
  assert.deepEqual(shown(), [[2, 1], 'rowcol', 1]);
});

test('a change on the card shows in its summary, and in what applies', async () => {
  const session = await pasted('', 'to', 'n = 7, start = [1, 2], end = [2, 3]');
  const summary = () => say(session.state.notice.reading.summary);
  assert.equal(summary(), '7×7, (1, 2) to (2, 3)');
  session.editing.answer('origin', '1');
  session.editing.answer('board', '9 by 5');
  session.editing.answer('leaper', 'walker');
  assert.equal(summary(), 'Count from 1: 9×5, (1, 2) to (2, 3), walker');
  await confirm(session);
  assert.deepEqual(problemOf(session), { board: [9, 5], from: [0, 1], to: [1, 2], blocked: [] });
});

test('a plain target changes nothing else, and a whole problem is summed up', () => {
  const plain = understand('to', '4, -7', CLASSIC);
  assert.deepEqual(
    [plain.reading.changes, plain.card, plain.isNotable],
    [{ to: [4, -7] }, null, false],
  );
  const whole = understand('to', 'a1 b2, walls: d1-d6', { ...CLASSIC, leaper: [1, 3] });
  assert.ok(whole.isNotable);
  assert.equal(say(whole.reading.summary), '8×8, a1 to b2, 6 blocked, camel');
});

test('an area is two corners', () => {
  assert.deepEqual(readArea('view', '6,-2 -2,6'), { min: [-2, -2], max: [6, 6] });
  assert.throws(
    () => readArea('view', 'a1'),
    /^Error: view: "a1" names 1 square\. Use two corners/,
  );
});

test('costs are read from text, and from a grid of digits on the card', async () => {
  const session = await openLink('board=8x8&to=h8&costs=c2:d2%3D5+3,1,7');
  const { editing, requests } = session;
  const costs = () => session.state.options.costs.join(' ');
  assert.equal(costs(), '2,1,5 3,1,7');

  for (const grid of ['131\n912\n141', '1 3 1\n9 1 2\n1 4 1']) {
    editing.submit('to', grid);
    assert.match(www.say(session.state.notice.reading.summary), /3×3, a3 to c1, costs from 1 to 9/);
    editing.confirm();
    await requests.settled();
    assert.equal(costs(), '1,2,3 0,1,9 2,1,2 1,0,4');
  }

  editing.submit('costs', 'b2=10000');
  const { reason } = session.state.notice.faults[0].refusal;
  assert.match(www.say(reason, { reader: 'person' }), /b2 cannot cost 10000.*0 to 9,999/);
  editing.submit('to', 'A knight goes from a1 to h8 of a chessboard.');
  editing.confirm();
  await requests.settled();
  assert.equal(costs(), '');
});
