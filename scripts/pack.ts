// Packs the module and the texts for inlining. Base64 of the raw bytes would gzip half as large again.

import * as zstd from '@bokuweb/zstd-wasm';
import type { Texts } from '../www/base/packed.ts';
import { nextKind, OPCODE, STRANDS, strandOf } from '../www/base/strands.ts';

const CODE_SECTION = 10;

let ready: Promise<void> | undefined;

/** After an 8-byte header, each section is its id, its length in LEB128, and its contents. */
function codeOf(module: Buffer): [start: number, end: number] {
  for (let at = 8; ; ) {
    const id = module.readUInt8(at++);
    let length = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = module.readUInt8(at++);
      length |= (byte & 0x7f) << shift;
    }
    if (id === CODE_SECTION) return [at, at + length];
    at += length;
  }
}

/** `starts` is what `weave` takes, and then where the texts start. Each strand is a zstd frame. */
export async function pack(
  module: Buffer,
  texts: Texts,
): Promise<{ packed: Buffer; starts: number[] }> {
  const [start, end] = codeOf(module);
  const strands = Array.from({ length: STRANDS }, (): number[] => []);
  let kind = OPCODE;
  for (const byte of module.subarray(start, end)) {
    strands[strandOf(kind)]?.push(byte);
    kind = nextKind(kind, byte);
  }
  // The module's data has the keys of the messages in it, so the texts share its frame.
  const rest = Buffer.concat([module.subarray(end), Buffer.from(JSON.stringify(texts))]);
  const parts = [
    module.subarray(0, start),
    ...strands.map((bytes) => Uint8Array.from(bytes)),
    rest,
  ];
  const starts = parts.slice(1).map((_, index) => Buffer.concat(parts.slice(0, index + 1)).length);
  starts.push(module.length);
  ready ??= zstd.init();
  await ready;
  return { packed: Buffer.concat(parts.map((part) => zstd.compress(part, 19))), starts };
}
