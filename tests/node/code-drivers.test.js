// Your code in other languages: each driver is compiled and run, and its output judged.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { works } from '../../scripts/shell.ts';
import { load } from './load.js';

const modules = `tasks/tasks judge/judge causes/inquiry editor/language
  driver/driver driver/signatures driver/output`;
const www = await load(...modules.split(/\s+/).map((name) => `checker/${name}.ts`));
const folder = mkdtempSync(join(tmpdir(), 'knight-moves-'));
after(() => rmSync(folder, { recursive: true }));

async function judged(output, tasks = www.TASKS) {
  const found = await www.judgeOutput(output, tasks);
  if (found.key) return found;
  const lead = www.leadOf(found.judgement);
  const finding = lead && (await www.inquire(found.judgement, lead, found.tracer));
  return { ...found, ...www.summaryOf(found.judgement), cause: finding?.cause?.key };
}

/** Does what the page tells her to do. */
function outputOf(code) {
  const language = www.recognise(code);
  const [fit] = www.driverFits(code, language, www.TASKS);
  const { text, usage } = www.driverFor(code, language, fit);
  writeFileSync(join(folder, usage.file), text);
  const { stdout, stderr } = spawnSync(usage.command, {
    cwd: folder,
    shell: true,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  assert.match(stdout, /^knight-moves/m, stderr);
  return stdout;
}

const CPP = `#include <queue>
#include <vector>
using namespace std;
bool inside(int x, int y, int n) { return x >= 1 && y >= 1 && x <= n && y <= n; }
class Solution {
 public:
  int minStepToReachTarget(vector<int>& knightPos, vector<int> &targetPos, int n) {
    int dx[] = {2, 1, -1, -2, -2, -1, 1, 2}, dy[] = {1, 2, 2, 1, -1, -2, -2, -1};
    vector<vector<int>> moves(n + 2, vector<int>(n + 2, -1));
    queue<pair<int, int>> todo;
    todo.push({knightPos[0], knightPos[1]});
    moves[knightPos[0]][knightPos[1]] = 0;
    for (; !todo.empty(); todo.pop()) {
      auto [x, y] = todo.front();
      for (int i = 0; i < 8; i++) {
        int a = x + dx[i], b = y + dy[i];
        if (inside(a, b, n) && moves[a][b] < 0) moves[a][b] = moves[x][y] + 1, todo.push({a, b});
      }
    }
    return moves[targetPos[0]][targetPos[1]];
  }
};
int main() { return 1; }`;

const JAVA = `package school;
import java.util.ArrayDeque;
public class Travails {
  private static List<int[]> knightMoves(int start[], int[] end) {
    var todo = new ArrayDeque<List<int[]>>(List.of(List.<int[]>of(start)));
    var seen = new HashSet<Integer>();
    for (;;) {
      var route = todo.pollFirst();
      int[] at = route.get(route.size() - 1);
      if (Arrays.equals(at, end)) return route;
      for (int x = 0; x < 8; x++) for (int y = 0; y < 8; y++) {
        if (Math.abs((x - at[0]) * (y - at[1])) != 2 || !seen.add(8 * x + y)) continue;
        var longer = new ArrayList<>(route);
        longer.add(new int[] {x, y});
        todo.add(longer);
      }
    }
  }
}`;

const RUBY = `JUMPS = [1, 2, -1, -2].permutation(2).reject { |a, b| a.abs == b.abs }
class Board
  def knight_moves(start, finish)
    todo = [[start]]
    seen = Set[start]
    until todo.first.last == finish
      route = todo.shift
      Judge.visit(*route.last)
      JUMPS.map { |a, b| [route.last[0] + a, route.last[1] + b] }.each do |square|
        todo << route + [square] if square.all? { |v| v.between?(0, 7) } && seen.add?(square)
      end
    end
    puts "You made it in #{todo.first.size - 1} moves! Here's your path:"
    todo.first.each { |square| p square }
    nil
  end
end
Board.new.knight_moves([0, 0], gets.split.map(&:to_i))`;

const listing = (file) => readFileSync(`listings/${file}`, 'utf8');
const PROGRAMS = {
  'g++': [
    [CPP, 'board', 'right'],
    [CPP.replace('x >= 1', 'x >= 0'), 'board', 'wrong', 'code-cause-off'],
    [listing('bfs/solution.cpp').replace('{2, 1}, ', ''), 'infinite', 'wrong', 'code-cause-jump'],
    [
      'int Solution::knight(int A, int B, int C, int D, int E, int F) { return F; }',
      'board',
      'wrong',
    ],
    ['void knight(string from, string to) { cout << vector<int>().at(0); }', 'chessboard', 'error'],
  ],
  javac: [
    [listing('bfs/Solution.java'), 'infinite', 'right'],
    [JAVA, 'chessboard', 'right'],
    [
      JAVA.replace('x < 8', 'x < 9').replace('8 * x', '9 * x'),
      'chessboard',
      'wrong',
      'code-cause-off',
    ],
    [
      'static int all;\npublic int minKnightMoves(int x, int y) { return 2 + all++; }',
      'infinite',
      'wrong',
      'code-cause-state',
    ],
  ],
  ruby: [
    [RUBY, 'chessboard', 'right'],
    [
      RUBY.replace('todo << route + [square]', 'todo.unshift(route + [square])'),
      'chessboard',
      'wrong',
      'code-rule-dive',
    ],
    [
      `SEEN = Set[]\n${RUBY.replace('Set[start]', 'SEEN')}`.replace(
        'gets.split.map(&:to_i)',
        '[7, 7]',
      ),
      'chessboard',
      'error',
      'code-cause-state',
    ],
    ['def steps(n, x1, y1, x2, y2)\n  raise "no"\nend', 'board', 'error'],
  ],
};

for (const [program, cases] of Object.entries(PROGRAMS)) {
  const skip = !works(program) && !process.env.KNIGHT_MOVES_FULL && `no ${program}`;
  test(`drivers for ${program}`, { skip }, async () => {
    for (const [code, task, verdict, cause] of cases) {
      const found = await judged(outputOf(code));
      assert.deepEqual([found.task, found.verdict, found.cause], [task, verdict, cause], code);
      assert.ok(found.judgement.outcomes.length > 150 && !found.judgement.missing, code);
    }
  });
}

test('a Ruby file that cannot be loaded gets Ruby’s own error, and no cases', {
  skip: !works('ruby') && !process.env.KNIGHT_MOVES_FULL && 'no ruby',
}, () => {
  assert.throws(() => outputOf(`require_relative 'absent'\n${RUBY}`), /absent \(LoadError\)/);
});

test('any other language gets an outline, for the function that it has', () => {
  for (const [code, call] of [
    ['func minKnightMoves(x int, y int) int {\n}', 'minKnightMoves(x, y)'],
    [
      'pub fn steps(from: (i32, i32), to: (i32, i32), n: usize) -> i32 {\n}',
      'steps([sx, sy], [x, y], width)',
    ],
    ['fun solution(src: Int, dest: Int): Int {\n}', 'solution(sy * 8 + sx, y * 8 + x)'],
    ['<?php\nfunction solve($a, $b) {\n}', 'solve([sx, sy], [x, y])'],
    ['<?php\nfunction solve($x, $y) {\n}', 'solve(x, y)'],
    ['<?php\nfunction knightMoves($start, $end) {\n}', 'knightMoves([sx, sy], [x, y])'],
  ]) {
    const language = www.recognise(code);
    const { text } = www.driverFor(code, language, www.driverFits(code, language, www.TASKS)[0]);
    assert.ok(text.includes(`answer = ${call}\n`), text);
  }
});

const OUTPUT = `knight-moves infinite from 0
visit 0 0
visit 2 1
case 2 1: 1
thinking... case 1 1: 4
end
`;

test('an output reads the same however it was copied', async () => {
  for (const text of [
    OUTPUT,
    `\ufeff${OUTPUT.replaceAll('\n', '  \r\n')}`,
    `$ ./judge\n${OUTPUT.replace(': 1', ': 9')}$ ./judge\n${OUTPUT}$ `,
    `\`\`\`\n${OUTPUT.replaceAll(' ', '\u00a0').replace(/^/gm, '\t')}\`\`\``,
  ]) {
    assert.ok(www.isOutput(text));
    const { wrong, judgement, tracer } = await judged(text);
    assert.deepEqual(
      [wrong, judgement.outcomes.length, judgement.missing],
      [[[1, 1]], 2, undefined],
    );
    const { squares } = await tracer.trace({ board: null, from: [0, 0], to: [2, 1] });
    assert.equal(squares.join(' '), '0,0 2,1');
  }
  assert.ok(!www.isOutput(RUBY) && !www.isOutput('switch (n) {\ncase 1: return 2;\n}'));
});

test('an output that is cut or garbled is never right', async () => {
  const cut = await judged('knight-moves infinite from 0\ncase 3 3: 2\n');
  assert.deepEqual([cut.verdict, cut.judgement.missing.to], ['error', [-6, -6]]);
  assert.equal((await judged('knight-moves infinite from 0\nend')).verdict, 'error');
  assert.equal((await judged('knight-moves infinite from 0\ncase 3 3: slow')).verdict, 'slow');
  for (const [text, key, tasks] of [
    ['case 3 3: 2\nend', 'no-header'],
    ['knight-moves hexagons from 0', 'bad-line'],
    ['knight-moves infinite from 0\ncase 3 3 3: 2', 'bad-line'],
    ['knight-moves infinite from 0\ncase 3 99999999999: 2', 'bad-line'],
    ['knight-moves chessboard from 1\ncase 0 0 1 2: 1', 'bad-line'],
    [OUTPUT, 'other-task', www.TASKS.slice(1)],
  ]) {
    assert.equal((await judged(text, tasks)).key, `code-output-${key}`, text);
  }
});
