// The WebAssembly module as text. It is not compressed, since undoing that in JavaScript would hold
// up the first picture. It is only laid out so that the server's gzip does well: base64 would come
// out half as large again.

export interface Packed {
  length: number;
  /** Where the module's instructions start and end. */
  code: [start: number, end: number];
  /** Every value of a byte, the most common first. A byte is written as its rank here. */
  bytes: number[];
  /** Like bytes lie together: opcodes with opcodes, offsets with offsets. That saves a ninth. */
  strands: string[];
}

/** The letters are ASCII from "#" on. So many ranks take one, and the others a prefix as well. */
export const [FIRST, SHORT] = [35, 90];

/** What a byte is taken to be. */
export const OPCODE = 0;
const [BRANCH, READ, WRITE, OFFSET, CONSTANT, ALIGNMENT, CALLEE] = [1, 2, 3, 4, 5, 6, 7];
const DATA = 6;

/** Alignments and callees lie among the opcodes, which predict them well. */
export function strandOf(kind: number, isCode: boolean): number {
  if (!isCode) return DATA;
  return kind < ALIGNMENT ? kind : OPCODE;
}

/** The kind of the byte that follows this one. A wrong guess costs only size. */
export function nextKind(kind: number, byte: number): number {
  if (kind === ALIGNMENT) return OFFSET;
  // A number goes on while its top bit is set.
  if (kind !== OPCODE) return byte & 0x80 ? kind : OPCODE;
  if (byte === 0x20) return READ;
  if (byte === 0x21 || byte === 0x22) return WRITE;
  if (byte >= 0x28 && byte <= 0x3e) return ALIGNMENT;
  if (byte === 0x41 || byte === 0x42) return CONSTANT;
  if (byte === 0x10) return CALLEE;
  return byte === 0x0c || byte === 0x0d ? BRANCH : OPCODE;
}

export function unpack({ length, code: [start, end], bytes, strands }: Packed): BufferSource {
  const [module, places] = [new Uint8Array(length), strands.map(() => 0)];
  for (let index = 0, kind = OPCODE; index < length; index++) {
    const isCode = index >= start && index < end;
    const strand = strandOf(kind, isCode);
    const text = strands[strand] as string;
    let rank = text.charCodeAt((places[strand] as number)++) - FIRST;
    if (rank >= SHORT)
      rank = (rank - SHORT + 1) * SHORT + text.charCodeAt((places[strand] as number)++) - FIRST;
    const byte = bytes[rank] as number;
    module[index] = byte;
    if (isCode) kind = nextKind(kind, byte);
  }
  return module;
}
