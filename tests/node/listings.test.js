// What Copy code gives is compiled, run, and compared with the engine.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { catalogue, TRANSLATIONS } from '../../scripts/bundle.ts';
import { works } from '../../scripts/shell.ts';
import { load } from './load.js';

const www = await load('engine/index.ts', 'base/messages.ts');
for (const tag of TRANSLATIONS) www.addLocale(tag, catalogue(tag));
const { algorithmIds, finish, say, search, solve } = www;

const folder = mkdtempSync(join(tmpdir(), 'knight-moves-'));
after(() => rmSync(folder, { recursive: true }));
const sh = (program, ...args) =>
  execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
const save = (name, text) => writeFileSync(join(folder, name), text);

const CLASSIC = {
  from: [0, 0],
  leaper: [1, 2],
  board: null,
  blocked: [],
  costs: [],
  window: true,
  memo: true,
  estimate: 'bound',
};
const near = Array.from({ length: 49 }, (_, i) => [(i % 7) - 3, Math.floor(i / 7) - 3]);
const onBoard = near.map(([x, y]) => [x + 3, y + 3]);
const priced = (least) => onBoard.map(([x, y]) => [x, y, least + ((x * x + 3 * y) % 7)]);
const PROBLEMS = [
  [{}, [...near, [5, 5], [-50, 31], [0, -120]]],
  [{ from: [3, -2] }, [...near, [20, 20]]],
  [{ from: [-1, 2], window: false, memo: false }, near],
  [{ leaper: [3, 4], from: [1, -1] }, near],
  [{ leaper: [1, 3], estimate: 'zero' }, near],
  // An estimate that is too high could tempt a listing to take a square twice.
  [{ board: [7, 7], estimate: 'manhattan' }, onBoard],
  [{ board: [7, 7], costs: priced(0) }, onBoard],
  [{ board: [7, 7], costs: priced(2), estimate: 'manhattan' }, onBoard],
  [
    {
      blocked: [
        [2, 1],
        [2, -1],
        [3, -2],
        [3, -1],
        [3, 2],
        [5, 2],
      ],
    },
    [
      [4, 0],
      [-4, 2],
      [9, 9],
    ],
  ],
  [
    { board: [5, 3], from: [4, 2], blocked: [[2, 1]], leaper: [0, 2] },
    [
      [0, 0],
      [1, 1],
      [2, 2],
    ],
  ],
];

/** Null if the algorithm does not apply. */
const runOf = (algorithm, problem) =>
  finish(solve({ ...CLASSIC, ...problem }, [algorithm])).lanes[0].run;

const RETURNS = ['moves', 'route'];
const runsOf = (problem) => algorithmIds().flatMap((id) => runOf(id, problem) ?? []);

/** Each builds one program from all the listings, and returns what it prints. */
const LANGUAGES = {
  python: [
    'python3',
    (jobs) => {
      save(
        'main.py',
        jobs
          .map(
            ({ source, targets }) =>
              `${source}\nprint(*[Solution().minKnightMoves(x, y) for x, y in ${JSON.stringify(targets)}])`,
          )
          .join('\n'),
      );
      return sh('python3', 'main.py');
    },
  ],
  javascript: [
    'node',
    (jobs) => {
      save(
        'main.mjs',
        jobs
          .map(
            ({ source, targets }) =>
              `{${source}\nconsole.log(${JSON.stringify(targets)}.map((t) => minKnightMoves(...t)).join(' '))}`,
          )
          .join('\n'),
      );
      return sh(process.execPath, 'main.mjs');
    },
  ],
  java: [
    'javac',
    (jobs) => {
      for (const [i, { source }] of jobs.entries())
        save(`Solution${i}.java`, source.replaceAll('Solution', `Solution${i}`));
      const prints = jobs.flatMap(({ targets }, i) =>
        targets.map((t) => `System.out.println(new Solution${i}().minKnightMoves(${t}));`),
      );
      save(
        'Main.java',
        `class Main { public static void main(String[] a) { ${prints.join('\n')} } }`,
      );
      sh('javac', ...readdirSync(folder).filter((file) => file.endsWith('.java')));
      return sh('java', 'Main');
    },
  ],
  cpp: [
    'g++',
    (jobs) => {
      // Each must compile with only its own includes; one of each algorithm shows that.
      for (const { source } of jobs.filter(
        ({ problem }) => problem.board || !Object.keys(problem).length,
      )) {
        save('alone.cpp', source);
        sh('g++', '-std=c++17', '-fsyntax-only', 'alone.cpp');
      }
      const includes = jobs.flatMap(({ source }) => source.match(/#include.*/g)).join('\n');
      const prints = jobs.flatMap(({ targets }, i) =>
        targets.map((t) => `std::cout << n${i}::Solution().minKnightMoves(${t}) << ' ';`),
      );
      const bodies = jobs.map(({ source }, i) => `namespace n${i} {\n${source}}`);
      save(
        'main.cpp',
        `#include <iostream>\n${includes}\n${bodies.join('\n')}\nint main() { ${prints.join('\n')} }`,
      );
      sh('g++', '-std=c++17', '-o', 'cpp', 'main.cpp');
      return sh('./cpp');
    },
  ],
  rust: [
    'rustc',
    (jobs) => {
      const prints = jobs.map(
        ({ targets }, i) =>
          `for [x, y] in ${JSON.stringify(targets)} { println!("{}", m${i}::min_knight_moves(x, y)); }`,
      );
      save(
        'main.rs',
        `${jobs.map(({ source }, i) => `mod m${i} {\n${source}}`).join('\n')}\nfn main() { ${prints.join('\n')} }`,
      );
      sh('rustc', '--edition', '2021', '-o', 'rust', 'main.rs');
      return sh('./rust');
    },
  ],
};

for (const [language, [compiler, run]] of Object.entries(LANGUAGES)) {
  const skip = !process.env.KNIGHT_MOVES_FULL && !works(compiler) && `${compiler} is not installed`;
  test(`the ${language} listings give the engine's answers, for every kind of problem`, {
    skip,
  }, async () => {
    const [jobs, expected] = [[], []];
    for (const algorithm of algorithmIds()) {
      for (const [problem, targets] of PROBLEMS) {
        if (algorithm === 'stack' && problem.window === false) continue;
        const solved = runOf(algorithm, { ...problem, to: targets[0] });
        if (!solved) continue;
        jobs.push({
          problem,
          targets,
          source: solved.program({ language, returns: 'moves' }).text,
        });
        // These two print their own problem's answer as they load.
        for (const to of /python|javascript/.test(language) ? [targets[0], ...targets] : targets) {
          const { moves, cost } = await search({ ...problem, algorithm, to });
          expected.push((/dijkstra|astar/.test(algorithm) ? cost : moves) ?? -1);
        }
      }
    }
    assert.equal(jobs.length, 6 * PROBLEMS.length - 1 + 2 * 3);
    assert.deepEqual(run(jobs).trim().split(/\s+/).map(Number), expected);
  });
}

/** Each saves one program as a learner would, and runs it. */
const ALONE = {
  python: ['alone.py', ['python3', 'alone.py']],
  javascript: ['alone.js', [process.execPath, 'alone.js']],
  java: ['Solution.java', ['java', 'Solution.java']],
  cpp: ['alone.cpp', ['g++', '-std=c++17', '-o', 'alone', 'alone.cpp'], ['./alone']],
  rust: ['alone.rs', ['rustc', '--edition', '2021', '-o', 'alone', 'alone.rs'], ['./alone']],
};

for (const [language, [file, ...commands]] of Object.entries(ALONE)) {
  const [compiler] = LANGUAGES[language];
  const skip = !process.env.KNIGHT_MOVES_FULL && !works(compiler) && `${compiler} is not installed`;
  test(`copied ${language} is a whole program that prints this problem's answer`, {
    skip,
  }, () => {
    for (const [algorithm, from, to, answer] of [
      ['bfs', [1, 1], [-7, 3], 4],
      ['dfs', [0, 0], [4089, 0], 2045],
      ['formula', [-1e9, -1e9], [1e9, 1e9], 1_333_333_334],
    ]) {
      const { text, warning } = runOf(algorithm, { from, to }).program({
        language,
        returns: 'moves',
      });
      save(file, text);
      assert.equal(
        commands
          .map((command) => sh(...command))
          .join('')
          .trim(),
        String(answer),
      );
      assert.equal(
        !!warning && say(warning).includes("Python's limit"),
        algorithm + language === 'dfspython',
      );
    }
  });

  test(`copied ${language} can print the route instead`, { skip }, async () => {
    for (const problem of [
      { from: [1, 2], to: [-6, -3] },
      { board: [8, 8], to: [7, 6], blocked: [[2, 1]] },
      { board: [3, 3], to: [1, 1] },
    ]) {
      save(file, runOf('bfs', problem).program({ language, returns: 'route' }).text);
      const printed = commands.map((command) => sh(...command)).join('');
      const { path } = await search({ ...problem, algorithm: 'bfs' });
      assert.deepEqual((printed.match(/-?\d+/g) ?? []).map(Number), path.flat());
    }
  });
}

test('every listing has a line for every step that a run can take', () => {
  for (const problem of [
    { to: [5, 5] },
    { to: [0, 0] },
    { to: [1, 1], board: [3, 3] },
    { to: [6, 6], board: [7, 7], costs: priced(1) },
  ]) {
    const runs = runsOf(problem);
    assert.ok(runs.length >= 3);
    for (const run of runs) {
      const steps = Array.from({ length: run.result.steps + 1 }, (_, step) => step);
      for (const [language, returns] of ['pseudocode', ...Object.keys(LANGUAGES)].flatMap(
        (language) => RETURNS.map((returns) => [language, returns]),
      )) {
        const labels = run.listing({ language, returns }).map(({ label }) => label);
        const unmarked = steps.filter((step) => !labels.includes(run.frame({ step }).line));
        assert.deepEqual(unmarked, [], `${language}, ${JSON.stringify(problem)}`);
      }
    }
  }
});

test('pseudocode is translated whole, with the same labels and indents', () => {
  const shape = (blocks) => blocks.map(({ label, text }) => [label, text.match(/^ */gm)]);
  for (const problem of [
    { to: [5, 5], from: [1, 2] },
    { to: [4, 4], board: [6, 6], blocked: [[2, 1]] },
    { to: [6, 6], board: [7, 7], costs: priced(1) },
  ]) {
    for (const run of runsOf(problem)) {
      for (const [tag, returns] of TRANSLATIONS.flatMap((tag) =>
        RETURNS.map((returns) => [tag, returns]),
      )) {
        const choice = { language: 'pseudocode', returns };
        assert.deepEqual(shape(run.listing(choice, tag)), shape(run.listing(choice)));
        const { text } = run.program(choice, tag);
        assert.doesNotMatch(text, /\b(function|return|if|while|each|and|not|is|the|print|add)\b/);
      }
    }
  }
});
