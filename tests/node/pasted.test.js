// What the page makes of a paste. The cases with right values are kept outside this repository.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { openLink, www } from './session.js';

const { Refusal, read, readArea, say, search, understand } = www;

const folder = process.env.KNIGHT_MOVES_DATA;
const skip = !folder && 'KNIGHT_MOVES_DATA is not set';
const BOXES = { Target: 'to', Size: 'board', Blocked: 'blocked' };
const CLASSIC = { to: [5, 5], from: [0, 0], leaper: [1, 2], board: null, blocked: [] };

/** The readings of a text, which are none if it is refused with a sentence. */
function readings(box, text, shown) {
  try {
    return understand(box, text, shown).readings;
  } catch (error) {
    assert.ok(error instanceof Refusal, error);
    assert.match(say(error.reason, { reader: 'person' }), /^[^{}]+\.$/);
    return [];
  }
}

test('every pasted problem is read rightly, or asked about', { skip }, async () => {
  const cases = JSON.parse(readFileSync(join(folder, 'pasted-problems.json'), 'utf8'));
  assert.ok(cases.length > 0);
  for (const { view, box, text, means, ask, mayAsk } of cases) {
    const shown = { ...CLASSIC, ...read(Object.fromEntries(new URLSearchParams(view))) };
    const all = readings(BOXES[box], text, shown);
    if (all.length !== 1) {
      assert.ok(ask || mayAsk, `not read: ${text}`);
      continue;
    }
    assert.ok(means, `guessed: ${text}`);
    const { board, from, to, blocked } = { ...shown, ...all[0].changes };
    const run = await search({ algorithm: 'bfs', board, from, to, blocked });
    assert.deepEqual(
      { board, from, to, blocked: blocked.toSorted(), moves: run.moves },
      { ...means, blocked: means.blocked.toSorted() },
      text,
    );
    run.free();
  }
});

test('on the page it changes the problem, or leaves it and says why', { skip }, async () => {
  const problemOf = ({ options: { board, from, to, blocked }, race }) => ({
    board,
    from,
    to,
    blocked: blocked.toSorted(),
    moves: race.lanes[0].run.result.moves,
  });
  const cases = JSON.parse(readFileSync(join(folder, 'pasted-problems.json'), 'utf8'));
  for (const { view, box, text, means, mayAsk } of cases) {
    const session = await openLink(view);
    const before = problemOf(session.state);
    session.editing.submit(BOXES[box], text);
    await session.requests.settled();
    const isAsked = ['refused', 'question'].includes(session.state.notice?.kind);
    const isTaken = means && !(mayAsk && isAsked);
    const expected = isTaken ? { ...means, blocked: means.blocked.toSorted() } : before;
    assert.deepEqual([problemOf(session.state), isAsked], [expected, !isTaken], text);
  }
});

test('two readings come with a question and a label each', () => {
  const { question, readings } = understand('to', 'n = 7, start = [1, 2], end = [2, 3]', CLASSIC);
  assert.equal(say(question), 'Do these squares count from 0 or from 1?');
  assert.deepEqual(
    readings.map(({ summary }) => say(summary)),
    ['Count from 0: 7×7, b3 to c4', 'Count from 1: 7×7, a2 to b3'],
  );
  assert.deepEqual(readings[1].changes, { board: [7, 7], from: [0, 1], to: [1, 2] });
});

test('a plain target changes nothing else, and a whole problem is summed up', () => {
  const plain = understand('to', '4, -7', CLASSIC);
  assert.deepEqual(
    [plain.readings[0].changes, plain.question, plain.isNotable],
    [{ to: [4, -7] }, null, false],
  );
  const whole = understand('to', 'a1 b2, walls: d1-d6', { ...CLASSIC, leaper: [1, 3] });
  assert.ok(whole.isNotable);
  assert.equal(say(whole.readings[0].summary), '8×8, a1 to b2, 6 blocked, camel');
});

test('an area is two corners', () => {
  assert.deepEqual(readArea('view', '6,-2 -2,6'), { min: [-2, -2], max: [6, 6] });
  assert.throws(
    () => readArea('view', 'a1'),
    /^Error: view: "a1" names 1 square\. Use two corners/,
  );
});
