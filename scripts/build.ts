// Writes dist/.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { BuildOptions } from 'esbuild';
import { bundle } from './bundle.ts';
import { buildWasm } from './wasm.ts';

/** A page with the sources that it links to in www/ put inside it. */
async function inlined(page: string, options: BuildOptions): Promise<string> {
  let text = readFileSync(page, 'utf8').replace(/^ *<!-- The build .*\n/m, '');
  for (const [tag, path = ''] of [...text.matchAll(/<(?:script|link) .*"(www\/.+?)".*>/g)]) {
    let inside = tag.replace(path, `data:image/svg+xml;base64,${readFileSync(path, 'base64')}`);
    if (path.endsWith('.css')) inside = `<style>${await bundle(path, options)}</style>`;
    if (path.endsWith('.ts')) {
      // Inside a script element, "<!--" would change how the rest of it is parsed.
      inside = `<script>${(await bundle(path, options)).replaceAll('<!--', '\\x3C!--')}</script>`;
    }
    text = text.replace(tag, () => inside);
  }
  return text;
}

const banner = {
  js: '/*! knight-moves (MIT). Includes lit-html (BSD-3-Clause), use-gesture and sugar-high (MIT); the full page also uPlot and gifenc (MIT). */',
};

buildWasm('knight-moves', 'build/engine', { features: 'web' });

const script = await bundle('www/index.ts', { globalName: 'KnightMoves', banner });
const page = await inlined('index.html', { globalName: 'KnightMoves', banner });
const files = {
  'knight-moves.js': script,
  'knight-moves.mjs': await bundle('www/index.ts', { format: 'esm', banner }),
  'knight-moves.html': page,
  'index.html': page,
  // Teachers read this one's source.
  'lesson.html': await inlined('lesson.html', { minify: false }),
};
mkdirSync('dist', { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(`dist/${name}`, text);
copyFileSync('www/api.d.ts', 'dist/knight-moves.d.mts');

console.log(`dist/knight-moves.js: ${(gzipSync(script).length / 1000).toFixed(1)} kB gzipped`);
