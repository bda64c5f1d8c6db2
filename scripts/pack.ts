// Writes the WebAssembly module as text. www/base/packing.ts has the format, and reads it back.

import type { Packed } from 'inline:assets';
import { DATA, FIRST, nextKind, OPCODE, SHORT, strandOf } from '../www/base/packing.ts';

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

/** Every byte, the most common first. */
function ranked(module: Buffer): number[] {
  const counts = new Uint32Array(256);
  for (const byte of module) counts[byte] = (counts[byte] ?? 0) + 1;
  // Words stay legible, so that gzip finds the messages' keys. And a backslash has to be rare.
  const isItself = (byte: number): boolean => /[a-z\\-]/.test(String.fromCharCode(byte));
  const bytes = [...counts.keys()].filter((byte) => !isItself(byte));
  bytes.sort((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  for (const byte of [...counts.keys()].filter(isItself)) bytes.splice(byte - FIRST, 0, byte);
  return bytes;
}

function spell(number: number): string {
  const prefix = number < SHORT ? [] : [SHORT - 1 + Math.floor(number / SHORT)];
  return String.fromCharCode(...[...prefix, number % SHORT].map((digit) => FIRST + digit));
}

export function pack(module: Buffer): Packed {
  const [bytes, [start, end]] = [ranked(module), codeOf(module)];
  const spellings = new Map(bytes.map((byte, number) => [byte, spell(number)]));
  const texts: string[] = [];
  let kind = DATA;
  for (const [index, byte] of module.entries()) {
    if (index === start || index === end) kind = index === start ? OPCODE : DATA;
    texts[strandOf(kind)] = (texts[strandOf(kind)] ?? '') + spellings.get(byte);
    kind = nextKind(kind, byte);
  }
  const strands = texts.map((_, strand) => texts.slice(0, strand).join('').length);
  return { text: texts.join(''), length: module.length, code: [start, end], bytes, strands };
}
