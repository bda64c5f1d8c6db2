// What scripts/bundle.ts makes importable.

declare module '*.css' {
  const text: string;
  export default text;
}

/** The compressed WebAssembly module. */
declare module 'inline:engine' {
  const bytes: Uint8Array;
  export default bytes;
}

/** The files of listings/, by algorithm and then by extension. */
declare module 'inline:listings' {
  const sources: Record<string, Record<string, string>>;
  export default sources;
}

declare module 'gifenc' {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: { palette: Palette; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
