// Sharing out the parts of a picture over passes, against a clock that the test moves.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Turns } from '../../www/ui/turns.ts';

/** Returns a function that makes one pass of 10 ms, and gives the parts that it drew. */
function passes(t, turns, cost, { before = 0, later = 0 } = {}) {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  return (isNew, parts = 'abcde') => {
    turns.begin(10);
    if (isNew) turns.outdate();
    now += before;
    let drawn = '';
    for (const part of parts) {
      if (!turns.take(part, later)) continue;
      drawn += part;
      now += cost;
    }
    return drawn;
  };
}

test('a light picture takes one pass, in which a part may be drawn twice', (t) => {
  const turns = new Turns();
  assert.equal(passes(t, turns, 1)(true, 'abcab'), 'abcab');
  assert.equal(turns.isBehind, false);
});

test('a heavy one takes several, with at least one part in each', (t) => {
  const turns = new Turns();
  const pass = passes(t, turns, 100);
  assert.deepEqual([pass(true, 'ab'), turns.isBehind], ['a', true]);
  assert.deepEqual([pass(false, 'ab'), turns.isBehind], ['b', false]);
});

test('in play no part is left out, and when play stops all of them catch up', (t) => {
  const turns = new Turns();
  const pass = passes(t, turns, 6);
  assert.deepEqual(
    [true, true, true, true, true].map((isNew) => pass(isNew)),
    ['ab', 'cd', 'e', 'ab', 'cd'],
  );
  const rest = [];
  while (turns.isBehind) rest.push(pass(false));
  assert.deepEqual(rest, ['e', 'ab', 'cd', 'e']);
});

test('a pass that is late from the start draws nothing, but the next ones always get on', (t) => {
  const turns = new Turns();
  const pass = passes(t, turns, 1, { before: 50 });
  const drawn = [pass(true, 'ab')];
  while (turns.isBehind) drawn.push(pass(false, 'ab'));
  assert.deepEqual(drawn, ['', 'a', 'b']);
});

test('the time that the browser will spend on a part counts too', (t) => {
  assert.equal(passes(t, new Turns(), 0, { later: 4 })(true), 'abc');
});

test('a change between two passes of a round brings another round', (t) => {
  const turns = new Turns();
  const pass = passes(t, turns, 100);
  const drawn = [pass(true, 'ab')];
  turns.outdate();
  while (turns.isBehind) drawn.push(pass(false, 'ab'));
  assert.deepEqual(drawn, ['a', 'b', 'a', 'b']);
});
