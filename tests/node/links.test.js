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
