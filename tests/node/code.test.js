// Your code, below the page: languages, judging, diagnosis and tracing, with real interpreters.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { javascript, python } from './code-programs.js';
import { examine, pyodide, submit, www } from './code-runner.js';

const read = (path) => readFileSync(path, 'utf8');
const EXTENSIONS = { javascript: 'js', python: 'py' };
const task = 'infinite';
const endless = (to) => ({ board: null, from: [0, 0], to });

/** Answers rightly, except that it hangs where it is told to. */
function hanging(hangs, seconds = 0) {
  const runner = {
    isAlive: true,
    slowness: 1,
    async ask({ type, values, entry }) {
      const target = values && [values.x, values.y];
      this.isAlive = entry === null || !hangs(target ?? []);
      if (!this.isAlive) return { type: 'stopped', limit: 'time', seconds };
      if (type === 'load') return { type: 'loaded' };
      return {
        type: 'returned',
        value: www.reference(endless(target)).moves,
        text: '',
        printed: '',
        isNothing: false,
        seconds,
      };
    },
  };
  return www.judge(
    new www.Submission(runner, new www.Program('def minKnightMoves(x, y): pass', 'python')),
  );
}

const judge = async (language, code) => (await examine(code, { task }, language)).judgement;

async function trace(language, code, target) {
  const submission = submit(code, language);
  return www.tracerOf(submission, submission.program.invocations()[0]).trace(endless(target));
}

for (const [language, extension] of Object.entries(EXTENSIONS)) {
  for (const { name, code, verdict, shows, cause, line } of { javascript, python }[language]) {
    test(`${language}: ${name}`, async () => {
      assert.equal(www.recognise(code) ?? language, language);
      const found = await examine(code, { task }, language);
      const first = found.judgement.failure ?? found.lead?.ending;
      assert.equal(found.verdict, verdict, JSON.stringify(first));
      if (verdict === 'error') assert.equal(first?.line ?? null, line);
      if (verdict === 'wrong') assert.equal(found.cause?.key ?? null, cause);
      if (verdict !== 'right') return;
      assert.ok(found.judgement.outcomes.length > 169 + 8);
      const traced = await found.tracer.trace(endless([-5, 4]));
      assert.equal(traced.kind ?? traced, shows);
      if (!traced.kind) return;
      assert.equal(traced.outcome.ending.value, 3);
      assert.deepEqual(traced.image, [5, 4]);
      assert.ok(traced.squares.some((square) => `${square}` === '-5,4'));
    });
  }

  const listing = (id) => read(`listings/${id}/solution.${extension}`);
  const example = (id) => read(`www/checker/examples/infinite/${id}.${extension}`);

  test(`${language}: the picture of our BFS has as many squares as the engine takes`, async () => {
    for (const target of [
      [0, 0],
      [1, 2],
      [9, 6],
      [-7, -3],
    ]) {
      const { squares, different } = await trace(language, listing('bfs'), target);
      assert.equal(squares.length, www.reference(endless(target)).expanded);
      assert.equal(different, squares.length);
      assert.deepEqual([squares[0], squares.at(-1)], [[0, 0], target]);
    }
  });

  test(`${language}: both ends of a bidirectional search are in its picture`, async () => {
    const { squares } = await trace(language, listing('bidirectional'), [9, -6]);
    assert.deepEqual(squares.slice(0, 2), [
      [0, 0],
      [9, -6],
    ]);
  });

  test(`${language}: a recursion that swaps x and y is turned back`, async () => {
    const { squares, image } = await trace(language, listing('dfs'), [-2, 9]);
    assert.deepEqual(image, [9, 2]);
    assert.deepEqual(squares.slice(0, 2), [
      [-2, 9],
      [-1, 7],
    ]);
  });

  test(`${language}: a search that does not fold is not turned`, async () => {
    const { squares, image } = await trace(language, example('signs'), [-3, 0]);
    assert.equal(image, null);
    assert.ok(squares.every(([x]) => x >= -2));
  });

  test(`${language}: squares that come up again are counted`, async () => {
    const { squares, different } = await trace(language, example('unvisited'), [3, 0]);
    assert.equal(different, new Set(squares.map(String)).size);
    assert.ok(squares.length > different + 8);
  });

  for (const [id, cause, nearest] of [
    ['clamped', 'code-cause-quadrant', [1, 1]],
    ['signs', 'code-cause-negative', [0, -3]],
    ['base', 'code-cause-base', [1, 0]],
    ['starter', null, [1, 0]],
  ]) {
    test(`${language}: the example "${id}" is diagnosed`, async () => {
      const found = await examine(example(id));
      assert.deepEqual([found.wrong[0], found.cause?.key ?? null], [nearest, cause]);
    });
  }
}

test('TypeScript runs without its types, and keeps its lines', async () => {
  const code = `interface Step { moves: number }
    enum Axis { X, Y }
    function minKnightMoves(x: number, y: number): number {
      const steps = new Map<string, Step>();
      return steps.get(String(Axis.Y))!.moves;
    }`;
  assert.equal(www.recognise(code), 'typescript');
  const { ending } = www.leadOf(await judge('typescript', code));
  assert.deepEqual([ending.line, /undefined/.test(ending.text)], [5, true]);
  const { failure } = await judge('typescript', code.replace('Step>', 'Step>>'));
  assert.deepEqual([failure.cause, failure.line], ['syntax', 4]);
});

test('a module that is not here is named when it is used', async () => {
  for (const [language, code, name] of [
    [
      'javascript',
      'import Queue from "./queue.js";\nconst f = (x, y) => new Queue();',
      './queue.js',
    ],
    [
      'javascript',
      'const { JUMPS } = require("./jumps");\nconst f = (x, y) => [...JUMPS];',
      './jumps',
    ],
    ['javascript', 'import * as all from "a";\nconst f = (x, y) => x < all.size;', 'a'],
    ['python', 'from board import Board\ndef f(x, y): Board()', 'board'],
  ]) {
    const judgement = await judge(language, code);
    const { cause, text, line } = judgement.failure ?? www.leadOf(judgement).ending;
    assert.deepEqual([cause, text, line], ['import', name, 2]);
  }
});

test('judging stops at the first slow rung', async () => {
  const judgement = await hanging(([x]) => x >= 20);
  assert.deepEqual(www.summaryOf(judgement), {
    task: 'infinite',
    verdict: 'slow',
    wrong: [],
    slow: [[20, 20]],
  });
  assert.deepEqual(judgement.outcomes.at(-1).asked.to, [20, 20]);
  assert.equal(www.diagnose(www.resultsOf(judgement)), null);
});

test('a hang on one kind of target leaves the other kinds to be tried', async () => {
  for (const [hangs, slow, tried, cause] of [
    [([x, y]) => x < 0 || y < 0, [[0, -1]], 50, 'code-cause-negative'],
    [([x, y]) => x === 0 && y === 0, [[0, 0]], 169, 'code-cause-start'],
    [
      (target) => target.length,
      [
        [0, 0],
        [1, 0],
      ],
      2,
      null,
    ],
  ]) {
    const judgement = await hanging(hangs);
    assert.deepEqual(www.summaryOf(judgement).slow, slow);
    assert.equal(judgement.outcomes.length, tried);
    assert.equal(www.diagnose(www.resultsOf(judgement))?.key ?? null, cause);
  }
});

test('the near targets share a budget, and so does the sample', async () => {
  for (const [seconds, verdict, tried] of [
    [0.9, 'slow', 7],
    [0.03, 'right', 177 + 34],
    [0.001, 'right', 177 + 300],
  ]) {
    const judgement = await hanging(() => false, seconds);
    assert.deepEqual([www.verdictOf(judgement), judgement.outcomes.length], [verdict, tried]);
  }
});

test('code that hangs while it loads is slow', async () => {
  const judgement = await hanging(() => true);
  assert.deepEqual(www.summaryOf(judgement), { task: null, verdict: 'slow', wrong: [], slow: [] });
});

test('what is printed is kept up to a cap', async () => {
  for (const [language, code, start] of [
    [
      'javascript',
      'const f = (x, y) => { for (let i = 99; i--; ) console.log("at", [x], { y }); }',
      'at [0] { y: 0 }\n',
    ],
    ['python', 'def f(x, y):\n    for i in range(99): print("at", [x], y)', 'at [0] 0\n'],
  ]) {
    const { printed } = await examine(code.replace(/\bf\b/, 'minKnightMoves'), { task }, language);
    assert.ok(printed.startsWith(start));
    assert.equal(printed.length, 10_001);
  }
});

test('values that are no search make no picture', () => {
  const rows = (make) =>
    Array.from({ length: 200 }, (_, i) => [0, ...make(i), ...Array(6).fill(Number.NaN)]).flat();
  const [convention, ending] = [www.plainly(task), { type: 'stopped', limit: 'recording' }];
  const run = { convention, ending, asked: endless([13, 8]), streams: ['queued:list'] };
  const table = (i) => [Math.floor(i / 14), i % 14];
  for (const make of [
    (i) => [i, i],
    (i) => [i, 0],
    (i) => [i * 7, i * 11],
    (i) => [i / 2, i],
    table,
  ]) {
    assert.equal(www.survey(run, rows(make)), null, `${make}`);
  }
});

test('languages are recognised', () => {
  assert.equal(www.recognise('function knight(a, b)\n  return 1\nend'), 'other');
  const names = { py: 'python', js: 'javascript', java: 'java', cpp: 'cpp', rs: 'rust' };
  for (const id of ['bfs', 'bidirectional', 'dfs', 'astar']) {
    for (const [extension, language] of Object.entries(names)) {
      const file = `${extension === 'java' ? 'S' : 's'}olution.${extension}`;
      assert.equal(www.recognise(read(`listings/${id}/${file}`)), language, `${id}/${file}`);
    }
  }
  for (const [code, language] of [
    ['function minKnightMoves(x: number, y: number): number {\n  return 0;\n};', 'typescript'],
    ['class Solution {\n    public int minKnightMoves(int x, int y) {\n return 0; }\n}', 'java'],
    ['class Solution {\npublic:\n    int minKnightMoves(int x, int y) { return 0; }\n};', 'cpp'],
    [
      'public class Solution {\n    public int MinKnightMoves(int x, int y) { return 0; }\n}',
      'csharp',
    ],
    ['func minKnightMoves(x int, y int) int {\n  return 0\n}', 'go'],
    ['/*\ndef f(x, y):\n#include <map>\n*/\nconst f = (x, y) => (x ? y : 0);', 'javascript'],
    ['"""\nfunction f(x, y) {\npublic int f(int x) {\n"""\ndef f(x, y):\n    return 0', 'python'],
    ['def f(x, y)\n    return 0', 'python'],
    ['def knight_moves(from, to)\n  queue = [[from]]\n  queue.shift\nend', 'ruby'],
    ['class Knight\n  def self.path from, to\n    [from, to]\n  end\nend', 'ruby'],
    ['class Solution {\n  fun minKnightMoves(x: Int, y: Int): Int {\n var n = 0 }\n}', 'kotlin'],
    [
      'class Solution {\n  func minKnightMoves(_ x: Int, _ y: Int) -> Int {\n let a = 1 }\n}',
      'swift',
    ],
    ['<?php\nfunction minKnightMoves($x, $y) {\n  return 0;\n}', 'php'],
    ['class Solution {\n function f($x, $y) {\n  $q[] = [0, 0];\n  return 0; }\n}', 'php'],
    ['class Solution {\n  int steps(int[] from, int[] to, int n) { return 0; }\n}', 'java'],
    ['int steps(vector<int>& from, vector<int>& to, int n) { return 0; }', 'cpp'],
    ['local function moves(a, b)\n  local q = {a}\n  return #q\nend', 'other'],
    ['moves <- function(a, b) {\n  if (a %in% b) 0\n}', 'other'],
    ['', null],
  ]) {
    assert.equal(www.recognise(code), language, code);
  }
});

test('whatever Python raises with its memory full, it has run out of memory', () => {
  for (const isFull of [false, true]) {
    const runtime = www.python(pyodide, { print() {}, touch() {} }, () => isFull);
    const code = 'def minKnightMoves(x, y):\n    raise SystemError("no exception set")';
    const entry = { line: 'minKnightMoves(x, y)', at: null, setUp: '', tests: [] };
    runtime.load({ code, entry, recording: null });
    const { type, limit } = runtime.call({ x: 1, y: 2 });
    assert.deepEqual([type, limit], isFull ? ['stopped', 'memory'] : ['threw', undefined]);
  }
});
