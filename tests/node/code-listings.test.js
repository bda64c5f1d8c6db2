// Your code: what Copy code gives for the first lesson's problem is judged right when it is pasted.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drive, skipWithout } from './code-driving.js';
import { clock, examine, www } from './code-runner.js';
import { load } from './load.js';

const { finish, solve } = await load('engine/index.ts');
const PROBLEM = {
  from: [0, 0],
  to: [5, 5],
  leaper: [1, 2],
  board: null,
  blocked: [],
  costs: [],
  window: true,
  memo: true,
  estimate: 'bound',
};
clock.turnsPerSecond = 200_000;

for (const language of ['python', 'javascript', 'java', 'cpp']) {
  for (const algorithm of ['bfs', 'bidirectional', 'dfs']) {
    test(`${algorithm} in ${language}`, { skip: skipWithout(language) }, async () => {
      const { run } = finish(solve(PROBLEM, [algorithm])).lanes[0];
      const { text } = run.program({ language, returns: 'moves' });
      assert.equal(www.recognise(text), language);
      const { task, verdict, line } = await (www.isRunnable(language) ? examine : drive)(text);
      assert.deepEqual([task, verdict], ['infinite', 'right']);
      assert.match(line, /minKnightMoves\(x, y\)$/);
    });
  }
}
