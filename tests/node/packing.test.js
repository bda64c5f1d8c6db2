// The module, written as text and read back.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pack } from '../../scripts/pack.ts';
import { unpack } from '../../www/base/packing.ts';

for (const folder of ['element', 'engine']) {
  test(`build/${folder} comes back byte for byte, from text that any page can hold`, () => {
    const module = readFileSync(`build/${folder}/knight_moves.wasm`);
    const packed = pack(module);
    assert.match(packed.text, /^[#-~]+$/);
    assert.ok(module.equals(unpack(packed)));
  });
}
