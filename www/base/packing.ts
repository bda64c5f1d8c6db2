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
  const letters = new TextEncoder().encode(text);
  const [module, places] = [new Uint8Array(length), Int32Array.from(strands)];
  const weave = (from: number, to: number, kind: number): void => {
    for (let index = from; index < to; index++) {
      const strand = strandOf(kind);
      let place = places[strand] as number;
      let number = (letters[place++] as number) - FIRST;
      if (number >= SHORT)
        number = (number - SHORT + 1) * SHORT + (letters[place++] as number) - FIRST;
      places[strand] = place;
      const byte = bytes[number] as number;
      module[index] = byte;
      kind = nextKind(kind, byte);
    }
  };
  weave(0, start, DATA);
  weave(start, end, OPCODE);
  weave(end, length, DATA);
  return module;
}
