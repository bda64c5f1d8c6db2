// Running other programs.

import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** Runs a program with its output on show, and says whether it succeeded. */
export function attempt(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(program, args, { stdio: 'inherit', ...options }).status === 0;
}

export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  if (!attempt(program, args, options)) fail(`Failed: ${program} ${args.join(' ')}`);
}

/** Whether a program really runs. macOS has a `javac`, and Windows a `python3`, that only complain. */
export function works(program: string): boolean {
  return attempt(program, ['--version'], { stdio: 'ignore' });
}

/** The program and arguments that run npm. On Windows it is a batch file, which needs a shell. */
export function npm(args: string[]): [program: string, args: string[]] {
  if (process.platform !== 'win32') return ['npm', args];
  return [
    process.execPath,
    [join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js'), ...args],
  ];
}

/** Runs a tool from node_modules. */
export function tool(script: string, args: string[]): void {
  run(process.execPath, [join('node_modules', script), ...args]);
}

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The first of these programs that is on the path. */
export function which(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return programs
    .flatMap((program) => folders.map((folder) => join(folder, program + suffix)))
    .find(existsSync);
}
