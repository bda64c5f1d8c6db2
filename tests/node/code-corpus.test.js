// Your code: the programs in the data folder get their tasks and verdicts.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { drive, skipWithout } from './code-driving.js';
import { clock, examine, www } from './code-runner.js';

async function assertJudged({ name, code, task = 'infinite', verdict, fault, wrongNear, picture }) {
  [clock.turnsPerSecond, clock.secondsPerCall] =
    verdict === 'right' ? [200_000, 0.015] : [12_000, 0];
  const found = await (www.isRunnable(www.recognise(code)) ? examine(code) : drive(code));
  assert.ok(verdict.split(' or ').includes(found.verdict), `${name}: ${found.verdict}`);
  if (verdict !== 'error') assert.equal(found.task, task);
  if (fault) assert.ok(found.cause);
  if (picture)
    assert.equal(
      (await found.tracer.trace({ board: [8, 8], from: [0, 0], to: [7, 7] })).kind,
      'taken',
    );
  if (!wrongNear) return;
  assert.deepEqual(
    found.wrong.filter((target) => target.every((value) => Math.abs(value) <= 6)),
    wrongNear,
  );
}

for (const file of ['learner-programs.json', 'learner-tasks.json', 'learner-calls.json']) {
  const path = join(process.env.KNIGHT_MOVES_DATA ?? '', file);
  test(file, { skip: !existsSync(path) && 'no data' }, async (t) => {
    for (const program of JSON.parse(readFileSync(path, 'utf8'))) {
      await t.test(program.name, { skip: skipWithout(program.language) }, () =>
        assertJudged(program),
      );
    }
  });
}
