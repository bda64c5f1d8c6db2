// Imports modules of www/ as the build bundles them, with the engine and the catalogues inlined.

import { bundle } from '../../scripts/bundle.ts';

/** The exports of all these modules together, sharing one copy of what they import. */
export async function load(...paths) {
  const contents = paths.map((path) => `export * from './www/${path}';`).join('\n');
  const code = await bundle('', {
    entryPoints: [],
    stdin: { contents, resolveDir: '.' },
    format: 'esm',
    minify: false,
  });
  const source = Buffer.from(`${code}\n//# sourceURL=www.js`).toString('base64');
  return import(`data:text/javascript;base64,${source}`);
}
