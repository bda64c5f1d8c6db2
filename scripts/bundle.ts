// TypeScript, styles, listings and WebAssembly into single files.

import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Plugin } from 'esbuild';

/** The oldest browsers with light-dark(), :has() and nested CSS, which therefore need no lowering. */
const TARGET = ['chrome123', 'firefox121', 'safari17.5', 'node20'];

function listings(): Record<string, Record<string, string>> {
  const files = (id: string): [string, string][] =>
    readdirSync(join('listings', id)).map((file) => [
      extname(file).slice(1),
      readFileSync(join('listings', id, file), 'utf8'),
    ]);
  return Object.fromEntries(
    readdirSync('listings').map((id) => [id, Object.fromEntries(files(id))]),
  );
}

/** The Fluent files of one folder of locales/ as one text, without their comments. */
export function catalogue(folder: string): string {
  const files = readdirSync(join('locales', folder)).filter((file) => file.endsWith('.ftl'));
  const texts = files.map((file) => readFileSync(join('locales', folder, file), 'utf8'));
  return texts.join('\n').replace(/^#.*\n/gm, '');
}

/** The languages other than English. */
export const TRANSLATIONS = readdirSync('locales').filter((tag) => tag !== 'en');

/** The folder of the WebAssembly module and its bindings. */
const ENGINE = 'build/engine';

/** A module as it goes into a script, where the bundler writes it in base64. */
export const packedModule = (path = `${ENGINE}/knight_moves.wasm`): Buffer =>
  gzipSync(readFileSync(path), { level: 9 });

const inline: Plugin = {
  name: 'inline',
  setup(plugin) {
    plugin.onResolve({ filter: /^inline:/ }, ({ path }) => ({ path, namespace: 'inline' }));
    plugin.onLoad({ filter: /^inline:assets$/, namespace: 'inline' }, () => {
      const assets = Object.entries({ listings: listings(), english: catalogue('en') });
      const lines = assets.map(
        ([name, value]) => `export const ${name} = ${JSON.stringify(value)};`,
      );
      return { contents: lines.join('\n') };
    });
    plugin.onLoad({ filter: /^inline:module$/, namespace: 'inline' }, () => ({
      contents: packedModule(),
      loader: 'binary',
    }));
    plugin.onLoad({ filter: /^inline:checker$/, namespace: 'inline' }, () => ({
      contents: packedModule('build/checker/knight_moves_checker.wasm'),
      loader: 'binary',
    }));
    // The bindings serve one instance. Inside a function, each call makes a set for another.
    plugin.onLoad({ filter: /^inline:bindings$/, namespace: 'inline' }, async () => {
      // This leaves out their default export, which fetches the module.
      const glue = await import(pathToFileURL(`${ENGINE}/knight_moves.js`).href);
      const names = Object.keys(glue).filter((name) => name !== 'default');
      const contents = `import { ${names} } from './knight_moves.js'; bindings = { ${names} };`;
      const stdin = { contents, resolveDir: ENGINE };
      const code = await bundle('', { entryPoints: [], stdin, plugins: [] });
      return { contents: `export default function () { let bindings; ${code} return bindings; }` };
    });
    plugin.onLoad({ filter: /^inline:messages\//, namespace: 'inline' }, ({ path }) => ({
      contents: catalogue(path.slice('inline:messages/'.length)),
      loader: 'text',
    }));
    plugin.onLoad({ filter: /^inline:translations$/, namespace: 'inline' }, () => {
      const texts = TRANSLATIONS.map((tag) => [tag, catalogue(tag) + catalogue(`${tag}/site`)]);
      return { contents: JSON.stringify(Object.fromEntries(texts)), loader: 'json' };
    });
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path, { plugins: [], target: TARGET.slice(0, -1) }),
      loader: 'text',
    }));
    // Lit's build for Node runs in browsers too, and can be imported without a document.
    plugin.onResolve({ filter: /^lit-html/ }, ({ path }) => ({
      path: resolve('node_modules/lit-html/node', path.slice('lit-html/'.length) || 'lit-html.js'),
    }));
  },
};

export async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // scripts/notices.ts writes these.
    legalComments: 'none',
    write: false,
    format: 'iife',
    target: TARGET,
    plugins: entry.endsWith('.css') ? [] : [inline],
    ...options,
  });
  return outputFiles?.[0]?.text ?? '';
}
