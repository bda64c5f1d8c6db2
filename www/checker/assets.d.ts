// Types for what scripts/code-page.ts gives this page.

/// <reference types="emscripten" />

declare module '*.py' {
  const text: string;
  export default text;
}
declare module '*.cpp' {
  const text: string;
  export default text;
}
declare module '*.java' {
  const text: string;
  export default text;
}
declare module '*.rb' {
  const text: string;
  export default text;
}
declare module '*.txt' {
  const text: string;
  export default text;
}

/** The WebAssembly module of the crate in checker/, gzipped. */
declare module 'inline:checker' {
  const bytes: Uint8Array;
  export default bytes;
}

/** The bundled script of each language's worker. */
declare const WORKERS: Record<'javascript' | 'python', string>;

/** The files in dist/pyodide/ that Python needs, with their sizes in bytes. */
declare const PYODIDE_FILES: Record<string, number>;

/** The files of examples/, by their paths there. */
declare const EXAMPLES: Record<string, string>;
