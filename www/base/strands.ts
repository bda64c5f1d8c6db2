// WebAssembly packs a ninth smaller when like bytes lie together: opcodes with opcodes, offsets with
// offsets. The build deals its code out into such strands, and the page weaves them back.

/** What a byte is taken to be. The last two lie among the opcodes, which predict them well. */
export const OPCODE = 0;
const [BRANCH, READ, WRITE, OFFSET, CONSTANT, ALIGNMENT, CALLEE] = [1, 2, 3, 4, 5, 6, 7];
export const STRANDS = 6;

export function strandOf(kind: number): number {
  return kind < STRANDS ? kind : OPCODE;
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

/** `starts` says where each strand begins in `dealt`, and then where the last one ends. */
export function weave(dealt: Uint8Array, starts: number[]): Uint8Array<ArrayBuffer> {
  const [module, places, end] = [new Uint8Array(dealt), [...starts], starts[STRANDS] ?? 0];
  for (let index = starts[0] ?? 0, kind = OPCODE; index < end; index++) {
    const byte = dealt[(places[strandOf(kind)] as number)++] as number;
    module[index] = byte;
    kind = nextKind(kind, byte);
  }
  return module;
}
