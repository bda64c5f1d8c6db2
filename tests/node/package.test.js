// The package and the crate, used from outside the checkout.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { buildSync } from 'esbuild';
import { npm } from '../../scripts/shell.ts';

const folder = mkdtempSync(join(tmpdir(), 'knight-moves-'));
after(() => rmSync(folder, { recursive: true }));

const sh = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

test('the tarball works in Node, through a bundler and with types', () => {
  const [{ filename }] = JSON.parse(
    sh(...npm(['pack', '--json', '--ignore-scripts', '--pack-destination', folder]), '.'),
  );
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  sh(...npm(['install', '--no-audit', `./${filename}`]));
  writeFileSync(
    join(folder, 'use.ts'),
    `import { search } from 'knight-moves';
    const moves: number | null = (await search({ algorithm: 'bfs', to: [5, 5] })).moves;
    console.log(moves);
    export function never(): number {
      // @ts-expect-error
      search({ algorithm: 'guess', to: [5, 5] });
      const element = document.createElement('knight-moves');
      element.to = 'e4';
      element.addEventListener('knight-step', (event) => event.detail.step.toFixed());
      return element.to[0];
    }`,
  );
  sh(process.execPath, [
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'use.ts',
  ]);
  buildSync({
    absWorkingDir: folder,
    entryPoints: ['use.js'],
    bundle: true,
    format: 'esm',
    outfile: 'bundled.js',
  });
  for (const file of ['use.js', 'bundled.js']) assert.equal(sh(process.execPath, [file]), '4\n');
  assert.match(
    readFileSync(join(folder, 'node_modules/knight-moves/dist/knight-moves.js'), 'utf8'),
    /KnightMoves/,
  );
});

test('the package holds all that its pages link to or load', () => {
  const [{ files }] = JSON.parse(
    sh(...npm(['pack', '--json', '--dry-run', '--ignore-scripts']), '.'),
  );
  const packed = files.map(({ path }) => path);
  const targetsOf = (page) =>
    readFileSync(page, 'utf8')
      .replace(/<script>.*?<\/script>/gs, '')
      .match(/(?<= (?:href|src)=")[\w./-]+(?=[?#"])/g) ?? [];
  const needed = [
    ...packed.filter((path) => path.endsWith('.html')).flatMap(targetsOf),
    ...readdirSync('dist/pyodide').map((file) => `pyodide/${file}`),
  ];
  assert.ok(needed.includes('code.html'));
  assert.deepEqual(
    needed.filter((path) => !packed.includes(`dist/${path}`)),
    [],
  );
  assert.deepEqual(targetsOf('dist/knight-moves.html'), [], 'the one-file page stands alone');
});

test('the crate works as a dependency', () => {
  const crate = join(folder, 'crate');
  mkdirSync(join(crate, 'src'), { recursive: true });
  cpSync('examples/route.rs', join(crate, 'src/main.rs'));
  writeFileSync(
    join(crate, 'Cargo.toml'),
    `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nknight-moves = { path = ${JSON.stringify(resolve('.'))} }\n`,
  );
  assert.match(
    sh('cargo', ['run', '-q', '--target-dir', resolve('target/dependent'), '--', '-4, 2'], crate),
    /^\(0, 0\) → \(-2, 1\) → \(-4, 2\)\n0: One frontier/,
  );
});
