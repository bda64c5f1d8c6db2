// Types for what scripts/bundle.ts makes importable, and for libraries that ship none.

declare module '*.css' {
  const text: string;
  export default text;
}

declare module 'inline:assets' {
  /** The files of listings/, by algorithm and then by extension. */
  export const listings: Record<string, Record<string, string>>;
  /** The element's catalogue. */
  export const english: string;
}

/** The WebAssembly module, gzipped. */
declare module 'inline:module' {
  const bytes: Uint8Array;
  export default bytes;
}

/** Makes a set of wasm-bindgen's bindings, for one instance of that module. */
declare module 'inline:bindings' {
  export default function link(): typeof import('#bindings');
}

/** The catalogue in that folder of locales/, such as `en` or `en/site`. */
declare module 'inline:messages/*' {
  const text: string;
  export default text;
}

/** The element's and the site's catalogues together, for each language but English. */
declare module 'inline:translations' {
  const texts: Record<string, string>;
  export default texts;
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
      options: {
        palette: Palette;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
