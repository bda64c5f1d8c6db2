// Writes the WebAssembly module as text. www/base/packing.ts has the format, and reads it back.

import { FIRST, nextKind, OPCODE, type Packed, SHORT, strandOf } from '../www/base/packing.ts';

const CODE_SECTION = 10;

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

export function pack(module: Buffer): Packed {
  const counts = new Uint32Array(256);
  for (const byte of module) counts[byte] = (counts[byte] ?? 0) + 1;
  const bytes = [...counts.keys()].sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  const letter = (digit: number): string => String.fromCharCode(FIRST + digit);
  const spell = (rank: number): string =>
    (rank < SHORT ? '' : letter(SHORT - 1 + Math.floor(rank / SHORT))) + letter(rank % SHORT);
  const spellings = new Map(bytes.map((byte, rank) => [byte, spell(rank)]));

  const [start, end] = codeOf(module);
  const strands: string[] = [];
  let kind = OPCODE;
  for (const [index, byte] of module.entries()) {
    const isCode = index >= start && index < end;
    const strand = strandOf(kind, isCode);
    strands[strand] = (strands[strand] ?? '') + spellings.get(byte);
    if (isCode) kind = nextKind(kind, byte);
  }
  return { length: module.length, code: [start, end], bytes, strands };
}
