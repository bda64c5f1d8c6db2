// The WebAssembly module as text. It is not compressed, since undoing that in JavaScript would hold
// up the first picture. It is only laid out so that the server's gzip does well: base64 would come
// out half as large again.

import type { Packed } from 'inline:assets';

/** The letters are ASCII from "#" on. So many numbers take one, and the others a prefix as well. */
export const [FIRST, SHORT] = [35, 90];

/** What a byte is taken to be, in the order of the strands that gzips best. */
const [FAR_OFFSET, READ, BRANCH, WRITE, CONSTANT, OFFSET] = [1, 2, 3, 5, 6, 7];
export const [DATA, OPCODE] = [0, 4];
/** These lie among the opcodes, which predict them well. */
const [ALIGNMENT, CALLEE] = [8, 9];

export const strandOf = (kind: number): number => (kind < ALIGNMENT ? kind : OPCODE);

/** The kind of the byte that follows this one. A wrong guess costs only size. */
export function nextKind(kind: number, byte: number): number {
  if (kind === DATA) return DATA;
  if (kind === ALIGNMENT) return OFFSET;
  // A number goes on while its top bit is set.
  if (kind !== OPCODE) return byte < 0x80 ? OPCODE : kind === OFFSET ? FAR_OFFSET : kind;
  if (byte === 0x20) return READ;
  if (byte === 0x21 || byte === 0x22) return WRITE;
  if (byte >= 0x28 && byte <= 0x3e) return ALIGNMENT;
  if (byte === 0x41 || byte === 0x42) return CONSTANT;
  if (byte === 0x10) return CALLEE;
  return byte === 0x0c || byte === 0x0d ? BRANCH : OPCODE;
}

export function unpack({ length, code: [start, end], bytes, text, strands }: Packed): BufferSource {
  const [module, places] = [new Uint8Array(length), [...strands]];
  // Most of the loop runs before the browser has optimised it, when a table beats a call.
  const kinds = new Uint8Array((CALLEE + 1) << 8).map((_, at) => nextKind(at >> 8, at & 255));
  for (let index = 0, kind = DATA; index < length; index++) {
    kind = index === start ? OPCODE : index === end ? DATA : kind;
    const strand = strandOf(kind);
    let place = places[strand] as number;
    let number = text.charCodeAt(place++) - FIRST;
    if (number >= SHORT) number = (number - SHORT + 1) * SHORT + text.charCodeAt(place++) - FIRST;
    places[strand] = place;
    const byte = bytes[number] as number;
    module[index] = byte;
    kind = kinds[(kind << 8) | byte] as number;
  }
  return module;
}
