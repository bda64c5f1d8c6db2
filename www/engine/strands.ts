// WebAssembly packs a ninth smaller when like bytes lie together: opcodes with opcodes, offsets with
// offsets. The build deals its code out into such strands, and the page weaves them back.

export const OPCODE = 0;
const [BRANCH, LOCAL, ALIGNMENT, OFFSET, CONSTANT] = [1, 2, 3, 4, 5];
export const STRANDS = 6;

/** The strand of the byte that follows this one. A wrong guess costs only size. */
export function nextStrand(strand: number, byte: number): number {
  if (strand === ALIGNMENT) return OFFSET;
  // A number goes on while its top bit is set.
  if (strand !== OPCODE) return byte & 0x80 ? strand : OPCODE;
  if (byte >= 0x20 && byte <= 0x22) return LOCAL;
  if (byte >= 0x28 && byte <= 0x3e) return ALIGNMENT;
  if (byte === 0x41 || byte === 0x42) return CONSTANT;
  return byte === 0x0c || byte === 0x0d ? BRANCH : OPCODE;
}

/** `starts` says where each strand begins in `dealt`, and then where the module's data does. */
export function weave(dealt: Uint8Array, starts: number[]): Uint8Array<ArrayBuffer> {
  const [module, places] = [new Uint8Array(dealt), [...starts]];
  for (let index = 0, strand = OPCODE, end = starts[STRANDS] ?? 0; index < end; index++) {
    const byte = dealt[(places[strand] as number)++] as number;
    module[index] = byte;
    strand = nextStrand(strand, byte);
  }
  return module;
}
