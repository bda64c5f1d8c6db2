import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.js';

const { addLocale, message, pieces, say } = await load('base/messages.ts');

addLocale('en', 'went = { $moves ->\n [one] One move\n *[other] { $moves } moves\n} to { $to }.');
const went = (moves, to) => message('went', { moves, to });
const e4 = { square: [4, 3], name: 'e4' };

test('numbers are grouped and counted, and lists are joined', () => {
  assert.equal(say(went(1, e4)), 'One move to e4.');
  assert.equal(say(went(1500, [e4, 'a1', 7])), '1,500 moves to e4, a1, 7.');
  for (const number of [0, -1, 999, -1000, 123_456, -1_234_567, 1e15, 1234.5678]) {
    assert.equal(say(message('verbatim', { value: number })), number.toLocaleString('en'));
  }
  assert.equal(say(went(10n ** 18n + 1n, e4)), '1,000,000,000,000,000,001 moves to e4.');
});

test('a square is a piece of its own, however deep it lies', () => {
  const nested = message('verbatim', { value: went(2, e4) });
  assert.deepEqual(pieces(nested), ['2 moves to ', 'e4', '.']);
});

test('a language falls back to its parent, then to English', () => {
  addLocale('de', 'went = { $moves } Züge nach { $to }.');
  assert.equal(say(went(1500, e4), { locale: 'de-AT' }), '1.500 Züge nach e4.');
  assert.equal(say(message('list-pair', { first: 1, second: 2 }), { locale: 'de' }), '1, 2');
  assert.equal(say(went(2, e4), { locale: 'fr' }), '2 moves to e4.');
  assert.throws(() => addLocale('not a tag', ''), /not a language tag/);
});

test('a message finds those that it names, and a broken override leaves the earlier one', () => {
  addLocale(
    'it',
    'outer = { inner }!\n-piece = cavallo\n# A note = no message\ninner = Un { -piece }',
  );
  addLocale('it', 'inner = Il {');
  assert.equal(say(message('outer'), { locale: 'it' }), 'Un cavallo!');
  addLocale('it', '-piece = cammello');
  assert.equal(say(message('outer'), { locale: 'it' }), 'Un cammello!');
});
