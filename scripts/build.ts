// Writes dist/.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.ts';
import { fail } from './shell.ts';
import { buildWasm } from './wasm.ts';

const MAX_GZIPPED = 120_000;

/** A page with the sources that it links to in www/ bundled into it. */
async function inlined(page: string): Promise<string> {
  let text = readFileSync(page, 'utf8');
  const links = /<script src="(www\/.+?)"><\/script>|<link rel="(?:stylesheet|icon)" href="(www\/.+?)">/g;
  for (const [tag, script, other = ''] of [...text.matchAll(links)]) {
    let inside: string;
    if (script) {
      // Inside a script element, "<!--" would change how the rest of it is parsed.
      const code = (await bundle(script, { globalName: script.endsWith('main.ts') ? 'KnightMoves' : undefined })).replaceAll('<!--', '\\x3C!--');
      inside = `<script>${code}</script>`;
    } else if (other.endsWith('.css')) {
      inside = `<style>${await bundle(other)}</style>`;
    } else {
      inside = tag.replace(other, `data:image/svg+xml;base64,${readFileSync(other, 'base64')}`);
    }
    text = text.replace(tag, () => inside);
  }
  return text.replace(/^ *<!-- The build .*\n/m, '');
}

buildWasm('knight-moves', 'build/engine', ['--features', 'web']);

const script = await bundle('www/index.ts', { globalName: 'KnightMoves' });
const page = await inlined('index.html');
const files = {
  'knight-moves.js': script,
  'knight-moves.mjs': await bundle('www/index.ts', { format: 'esm' }),
  'knight-moves.html': page,
  'index.html': page,
  'lesson.html': await inlined('lesson.html'),
};
mkdirSync('dist', { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(`dist/${name}`, text);
copyFileSync('www/api.d.ts', 'dist/knight-moves.d.mts');

const gzipped = gzipSync(script).length;
console.log(`dist/knight-moves.js: ${(gzipped / 1000).toFixed(1)} kB gzipped`);
if (gzipped >= MAX_GZIPPED) fail(`That is past the budget of ${MAX_GZIPPED / 1000} kB.`);
