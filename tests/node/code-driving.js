// Does with a driver what the page tells the learner to do, and judges its output.

import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { works } from '../../scripts/shell.ts';
import { load } from './load.js';

const modules = 'engine language call/program judge/judgement driver/driver driver/output';
export const www = await load(...modules.split(' ').map((name) => `checker/${name}.ts`));

const COMPILERS = { cpp: 'g++', java: 'javac', ruby: 'ruby' };

export function skipWithout(language) {
  const program = COMPILERS[language];
  return !!program && !process.env.KNIGHT_MOVES_FULL && !works(program) && `no ${program}`;
}

export async function judged(output, invocations = [], task = undefined) {
  const found = www.judgeOutput(output, task, invocations);
  if (found.key) return found;
  const { judgement, tracer } = found;
  const lead = www.leadOf(judgement);
  const finding = lead && (await tracer.inquire(www.resultsOf(judgement), lead.asked));
  return {
    ...found,
    ...www.summaryOf(judgement),
    output,
    line: judgement.invocation?.line,
    cause: finding?.cause?.key,
  };
}

export async function drive(code, choice, edit = (text) => text) {
  const program = new www.Program(code, www.recognise(code));
  const invocations = program.invocations(choice);
  const { text, usage } = www.driverFor(program, invocations[0]);
  const cwd = mkdtempSync(join(tmpdir(), 'knight-moves-'));
  try {
    writeFileSync(join(cwd, usage.file), edit(text));
    writeFileSync(join(cwd, 'output.txt'), '');
    const errors = await new Promise((resolve) =>
      exec(usage.commands.join(' && '), { cwd }, (_, __, stderr) => resolve(stderr)),
    );
    const output = readFileSync(join(cwd, 'output.txt'), 'utf8');
    assert.match(output, /^knight-moves/m, errors);
    return await judged(output, invocations);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
