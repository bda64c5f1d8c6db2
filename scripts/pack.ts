// Packs a WebAssembly module for inlining. Base64 of the raw bytes would gzip half as large again.

import * as zstd from '@bokuweb/zstd-wasm';
import { nextStrand, OPCODE, STRANDS } from '../www/engine/strands.ts';

const CODE_SECTION = 10;

let ready: Promise<void> | undefined;

/** After an 8-byte header, each section is its id, its length in LEB128, and its contents. */
function endOfCode(module: Buffer): number {
  for (let at = 8; ; ) {
    const id = module.readUInt8(at++);
    let length = 0;
    for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) {
      byte = module.readUInt8(at++);
      length |= (byte & 0x7f) << shift;
    }
    at += length;
    if (id === CODE_SECTION) return at;
  }
}

/** What `weave` takes, once `packed` is decompressed. Each strand is a zstd frame of its own. */
export async function pack(module: Buffer): Promise<{ packed: Buffer; starts: number[] }> {
  const [strands, end] = [Array.from({ length: STRANDS }, (): number[] => []), endOfCode(module)];
  let strand = OPCODE;
  for (const byte of module.subarray(0, end)) {
    strands[strand]?.push(byte);
    strand = nextStrand(strand, byte);
  }
  const parts = [...strands.map((bytes) => Uint8Array.from(bytes)), module.subarray(end)];
  const starts = parts.map((_, index) => Buffer.concat(parts.slice(0, index)).length);
  ready ??= zstd.init();
  await ready;
  return { packed: Buffer.concat(parts.map((part) => zstd.compress(part, 19))), starts };
}
