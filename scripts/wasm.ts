// Rust to optimised WebAssembly with its bindings.

import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { attempt, fail, run, tool, which } from './shell.ts';

const TARGET = 'wasm32-unknown-unknown';
const CONDA_RUST = '1.96.0';

/** An environment in which cargo can build for WebAssembly, installing the target if need be. */
function toolchain(): NodeJS.ProcessEnv {
  if (!which('cargo')) fail('Rust is needed: see https://rustup.rs');
  const libraries = execFileSync('rustc', ['--print', 'target-libdir', '--target', TARGET]);
  if (existsSync(libraries.toString().trim())) return process.env;

  const prefix = resolve('build/rust');
  if (!existsSync(prefix)) {
    console.log(`Installing the Rust target ${TARGET} with rustup`);
    // rustup has been seen to hang.
    if (attempt('rustup', ['target', 'add', TARGET], { timeout: 120_000 })) return process.env;
    if (!which('micromamba')) fail(`Install the Rust target ${TARGET}, then try again.`);
    console.log('Installing a Rust with that target from conda-forge into build/rust');
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    run('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', ...packages]);
  }
  return { ...process.env, PATH: join(prefix, 'bin') + delimiter + process.env.PATH };
}

/** Writes `<folder>/<crate>.js`, its types, and `<crate>.wasm`. Returns the last one's path. */
export function buildWasm(crate: string, folder: string, features = ''): string {
  const env = {
    ...toolchain(),
    // Keeps the builder's folders out of the file names that panics carry.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`,
  };
  const where = ['--locked', '--target-dir', 'target'];
  const what = ['-p', crate, '--lib', '--crate-type', 'cdylib', '--features', features];
  run('cargo', ['rustc', ...where, ...what, '--release', '--target', TARGET], { env });

  const name = crate.replaceAll('-', '_');
  const compiled = join('target', TARGET, 'release', `${name}.wasm`);
  const optimised = join(folder, `${name}.wasm`);
  if (!existsSync(optimised) || statSync(optimised).mtimeMs < statSync(compiled).mtimeMs) {
    run('cargo', ['run', ...where, '-p', 'xtask', '--', compiled, folder]);
    const bound = join(folder, `${name}_bg.wasm`);
    tool('binaryen/bin/wasm-opt', ['-O3', bound, '-o', optimised]);
  }
  return optimised;
}
