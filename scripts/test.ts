// Every check and test. With KNIGHT_MOVES_FULL set, nothing may be skipped for want of a program.

import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ensureChromium, findFirefox, findWebKit, installPackages } from './browsers.ts';
import { attempt, run, tool, which } from './shell.ts';
import { buildWasm } from './wasm.ts';

ensureChromium();
if (process.env.KNIGHT_MOVES_FULL) {
  const needs: [isThere: unknown, packages: string[]][] = [
    [findFirefox(), ['firefox-esr']],
    [findWebKit(), ['webkit2gtk-driver', 'xvfb', 'xauth']],
    [which('python3'), ['python3']],
    [which('g++'), ['g++']],
    [which('pdfimages'), ['poppler-utils']],
    [which('javac'), ['default-jdk-headless']],
    [which('ruby'), ['ruby']],
    [which('pandoc'), ['pandoc']],
    [which('markdown_py'), ['python3-markdown']],
    [which('hugo'), ['hugo']],
  ];
  const missing = needs.flatMap(([isThere, packages]) => (isThere ? [] : packages));
  if (missing.length) installPackages(missing);
}
for (const [command, component] of Object.entries({ fmt: 'rustfmt', clippy: 'clippy' })) {
  if (attempt('cargo', [command, '--version'], { stdio: 'ignore' })) continue;
  console.log(`Installing ${component} with rustup`);
  run('rustup', ['component', 'add', component]);
}
// The benchmarks are type-checked too, against their peer's bindings.
buildWasm('peer', 'build/peer');

const listings = readdirSync('listings').map((id) => join('listings', id, 'solution.rs'));
run('cargo', ['fmt', '--all', '--check']);
run('rustfmt', ['--check', '--edition', '2021', ...listings]);
for (const features of ['', 'web']) {
  const everything = ['--locked', '--workspace', '--all-targets', '--features', features];
  run('cargo', ['clippy', ...everything, '--', '-D', 'warnings']);
}
tool('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
tool('typescript/bin/tsc', []);
run('cargo', ['test', '--locked']);

const suites = ['tests/node', 'tests/browser'].flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => join(folder, file)),
);
run(process.execPath, [
  '--import',
  'tsx',
  '--test',
  `--test-concurrency=${availableParallelism()}`,
  '--test-reporter=spec',
  ...suites,
]);
