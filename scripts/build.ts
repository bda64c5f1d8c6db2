// Writes dist/.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { BuildOptions } from 'esbuild';
import { bundle, catalogue, packedModule, TRANSLATIONS } from './bundle.ts';
import { codePageInputs, copyPyodide } from './code-page.ts';
import { bundleWithLibraries, fullBanner, type Library, notices, shortBanner } from './notices.ts';
import { buildWasm } from './wasm.ts';

/** Has Chromium compile a script on another thread while it loads, and not on the page's as it runs. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

const SCRIPT = /<script>(.*)<\/script>/s;
const SITE_LINKS = /^ *<a [^>\n]*\bdata-local\b.*<\/a>\n/gm;

/** Every library in any file. */
const shipped: Library[] = [];

async function script(entry: string, options: BuildOptions): Promise<string> {
  const { code, libraries } = await bundleWithLibraries(entry, options);
  shipped.push(...libraries);
  return shortBanner(libraries) + COMPILE_AHEAD + code;
}

/** The one header of the site, in which a page does not link to itself. */
function withHeader(page: string): string {
  const header = readFileSync('www/page/header.html', 'utf8')
    .trimEnd()
    .replace(`href="${basename(page)}" data-local`, 'aria-current="page"');
  return readFileSync(page, 'utf8').replace(/^( *)<header id="site"><\/header>/m, (_, indent) =>
    header.replace(/^/gm, indent),
  );
}

/** A page with the sources that it links to in www/ put inside it, and their libraries' notices. */
async function inlined(
  page: string,
  options: BuildOptions,
  others: Library[] = [],
): Promise<string> {
  let text = withHeader(page).replace(/^ *<!-- The build .*\n/m, '');
  const used = [...others];
  for (const [tag, path = ''] of [...text.matchAll(/<(?:script|link) .*"(www\/.+?)".*>/g)]) {
    let inside = tag.replace(path, `data:image/svg+xml;base64,${readFileSync(path, 'base64')}`);
    if (!path.endsWith('.svg')) {
      const { code, libraries } = await bundleWithLibraries(path, options);
      used.push(...libraries);
      // Inside a script element, "<!--" would change how the rest of it is parsed.
      const whole = ((used.length ? fullBanner(used) : '') + code).replaceAll('<!--', '\\x3C!--');
      inside = path.endsWith('.css') ? `<style>${code}</style>` : `<script>${whole}</script>`;
    }
    text = text.replace(tag, () => inside);
  }
  shipped.push(...used);
  return text;
}

/** A script that adds one language to the element. */
function languageScript(tag: string): Promise<string> {
  const given = JSON.stringify([tag, catalogue(tag)]);
  const contents = `import { register } from './locales.ts'; register(...${given});`;
  return bundle('', { entryPoints: [], stdin: { contents, resolveDir: 'www/base' } });
}

buildWasm('knight-moves', 'build/engine', 'web');

const globalName = 'KnightMoves';
const classic = await script('www/index.ts', { globalName });
// Share hands out that script. The site has the same module, so it carries only the text around it.
const aroundModule = classic.split(packedModule().toString('base64'));
if (aroundModule.length !== 2)
  throw new Error('knight-moves.js must hold the module exactly once.');
const site = { globalName, define: { ELEMENT_SCRIPT: JSON.stringify(aroundModule) } };
// The site's script is one function, so that a download can quote it wherever it was loaded from.
const single = (await inlined('index.html', site)).replace(
  SCRIPT,
  (_, code) =>
    `<script>(function site() {${code}window.${globalName} = ${globalName};})()</script>`,
);
const { define, libraries } = await codePageInputs();
const files = {
  'knight-moves.js': classic,
  'knight-moves.mjs': await script('www/index.ts', { format: 'esm' }),
  // This page is made to be moved by itself, so it links to no other.
  'knight-moves.html': single.replace(SITE_LINKS, ''),
  // In a file of its own, the script can be compiled while it loads.
  'index.html': single.replace(SCRIPT, '<script src="site.js"></script>'),
  'site.js': COMPILE_AHEAD + SCRIPT.exec(single)?.[1],
  // Teachers read the source of these two.
  'lesson.html': await inlined('www/page/lesson.html', { minify: false }),
  'lesson-2.html': await inlined('www/page/lesson-2.html', { minify: false }),
  'lesson.js': await script('www/page/lesson.ts', {}),
  'code.html': await inlined('www/checker/code.html', { globalName, define }, libraries),
};
mkdirSync('dist/locales', { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(`dist/${name}`, text);
for (const tag of TRANSLATIONS) writeFileSync(`dist/locales/${tag}.js`, await languageScript(tag));
writeFileSync('dist/NOTICES.txt', notices(shipped));
copyFileSync('www/api.d.ts', 'dist/knight-moves.d.mts');
copyPyodide('dist/pyodide');

console.log(`dist/knight-moves.js: ${(gzipSync(classic).length / 1000).toFixed(1)} kB gzipped`);
