// Links from anywhere. The released ones are pinned in tests/browser/sharing.test.js.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { openLink, www } from './session.js';

test('any text in a link gives a race to watch', async () => {
  const value = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom(
      '<img src=x onerror=alert(1)>',
      '"></script><b id=x>',
      'NaN',
      '2147483648,0',
      '9007199254740992',
      '-1',
      '0.5',
      '3,3',
      'constructor',
      '7'.repeat(5000),
    ),
  );
  const links = fc.dictionary(fc.constantFrom(...www.NAMES), value, { minKeys: 2, maxKeys: 3 });
  for (const parameters of fc.sample(links, { seed: 1197, numRuns: 300 })) {
    const { state } = await openLink(`?${new URLSearchParams(parameters)}&%E0%A4%A`);
    assert.ok(www.longest(state.race.lanes) > 0, JSON.stringify(parameters));
  }
});

test('a packed list opens as it was, and a link that was cut short says so', async () => {
  const link = '?to=7,7&board=8x8#blocked=i4420jGO1Yk20DEEkoY6uqaxsQA';
  const walls = [
    [2, 3],
    [2, 4],
    [3, -1],
  ];
  assert.deepEqual((await openLink(link)).state.options.blocked.toSorted(), walls);
  assert.deepEqual(
    [link, link.slice(0, -9), '?to=7,7#top'].map((one) => www.fromQuery(one).isDamaged),
    [false, true, false],
  );
  const number = fc.integer({ min: -1e9, max: 1e9 });
  fc.assert(
    fc.property(fc.array(fc.tuple(number, number, number)), (rows) =>
      assert.deepEqual(www.unpack(www.pack(rows)), rows),
    ),
    { seed: 1197 },
  );
});
