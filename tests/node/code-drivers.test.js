// Your code in other languages: each driver is compiled and run, and its output judged.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { drive, judged, skipWithout, www } from './code-driving.js';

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

/** Counts from 0, fills its table in `main`, and has names that system headers also have. */
const CPP_WITH_MAIN = `#include <bits/stdc++.h>
#include <cwchar>
using namespace std;
struct Cell { int x, y; bool operator==(const Cell&) const = default; };
template <> struct std::hash<Cell> { size_t operator()(Cell c) const { return c.x * 999 + c.y; } };
int link[8][2], pause, y1;
unordered_map<Cell, int> visit;
int minSteps(Cell start, const Cell& target, int n) {
  list<Cell> todo{start};
  bitset<8> unused;
  for (visit[start] = 0; !todo.empty(); todo.pop_front()) {
    Cell at = todo.front();
    if (at == target) return visit[at];
    for (auto [i, j] : link) {
      Cell to{at.x + i, at.y + j};
      if (min(to.x, to.y) >= 0 && max(to.x, to.y) < n && visit.try_emplace(to, visit[at] + 1).second) todo.push_back(to);
    }
  }
  return INT_MAX;
}
int main() {
  ios::sync_with_stdio(false);
  int count = 0;
  for (int i : {-2, -1, 1, 2}) for (int j : {-2, -1, 1, 2}) if (abs(i) != abs(j)) link[count][0] = i, link[count++][1] = j;
  visit.clear();
  Cell from{2, 2}, to = {4, 5};
  int size = 6;
  if (size < 0) return 1; else cout << "Steps: " << minSteps(from, to, size) << endl;
}`;

const JAVA_WITH_MAIN = `public class Main {
  record Cell(int x, int y) {}
  static Function<Integer, Boolean> isOn;
  private void print(Map<Cell, List<Cell>> graph, Cell start, Cell end) {
    var todo = new ArrayDeque<>(List.of(new Pair<>(start, 0)));
    for (var seen = new HashSet<Cell>(); ; ) {
      Pair<Cell, Integer> at = todo.poll();
      if (at.getKey().equals(end)) { System.out.println(at.getValue()); System.exit(0); }
      for (var to : graph.get(at.getKey())) if (seen.add(to)) todo.add(new Pair<>(to, at.getValue() + 1));
    }
  }
  public static void main(String[] args) {
    System.out.println("A board of 8 by 8");
    var all = IntStream.range(0, 64).mapToObj(i -> new Cell(i / 8, i % 8)).toList();
    Map<Cell, List<Cell>> graph = new HashMap<>();
    for (var a : all) graph.put(a, all.stream().filter(b -> Math.abs((a.x - b.x) * (a.y - b.y)) == 2).toList());
    Main app = new Main();
    int x = 3;
    app.print(graph, new Cell(0, 0), new Cell(7, 7));
  }
}`;

const RUBY_WITH_SET_UP = RUBY.replace('seen = Set[start]', 'seen = @seen')
  .replace('class Board', 'class Board\n  def prepare\n    @seen = Set[]\n  end\n')
  .replace(/Board\.new.*/, 'board = Board.new\nboard.prepare\nboard.knight_moves [3, 3], [4, 3]');

/** As written for a contest, with macros that would rewrite a driver's own words. */
const CONTEST = `#include <bits/stdc++.h>
#define int long long
#define endl '\\n'
#define x first
#define y second
using namespace std;
int n = 8, d[99][99];
int bfs(int a, int b, int c, int e) {
  memset(d, -1, sizeof d);
  queue<pair<int, int>> todo;
  for (todo.push({a, b}), d[a][b] = 0; todo.size(); todo.pop()) {
    auto at = todo.front();
    for (int i = 0; i < ::n; i++) for (int j = 0; j < n; j++)
      if (abs((i - at.x) * (j - at.y)) == 2 && d[i][j] < 0) d[i][j] = d[at.x][at.y] + 1, todo.push({i, j});
  }
  return d[c][e];
}
signed main() {
  int a, b, c, e;
  cin >> a >> b >> c >> e;
  cout << bfs(a, b, c, e) << endl;
}`;

const listing = (file) => readFileSync(`listings/${file}`, 'utf8');
const PROGRAMS = {
  cpp: [
    ['from 1', CPP, 'board', 'right'],
    ['from 0, with tables filled in main', CPP_WITH_MAIN, 'board', 'right'],
    ['macros', CONTEST, 'chessboard', 'right'],
    ['off the board', CPP.replace('x >= 1', 'x >= 0'), 'board', 'wrong', 'code-cause-off'],
    [
      'seven jumps',
      listing('bfs/solution.cpp').replace('{2, 1}, ', ''),
      'infinite',
      'wrong',
      'code-cause-jump',
    ],
    [
      'a stack overflow',
      'int Solution::minKnightMoves(int x, int y) { volatile int pad[99] = {x}; return minKnightMoves(x + 1, y) ^ pad[0]; }',
      'infinite',
      'error',
    ],
    [
      'an exception',
      'void knight(string from, string to) { cout << vector<int>().at(0); }',
      'chessboard',
      'error',
    ],
  ],
  java: [
    ['our BFS', listing('bfs/Solution.java'), 'infinite', 'right'],
    ['a private method', JAVA, 'chessboard', 'right'],
    ['a graph from main, and what judges import', JAVA_WITH_MAIN, 'chessboard', 'right'],
    [
      'off the board',
      JAVA.replace('x < 8', 'x < 9').replace('8 * x', '9 * x'),
      'chessboard',
      'wrong',
      'code-cause-off',
    ],
    [
      'a static count',
      'static int all;\npublic int minKnightMoves(int x, int y) { return 2 + all++; }',
      'infinite',
      'wrong',
      'code-cause-state',
    ],
  ],
  ruby: [
    ['a call that reads input', RUBY, 'chessboard', 'right'],
    ['an object that serves one call', RUBY_WITH_SET_UP, 'chessboard', 'right'],
    [
      'a stack',
      RUBY.replace('todo << route + [square]', 'todo.unshift(route + [square])'),
      'chessboard',
      'wrong',
      'code-rule-dive',
    ],
    [
      'a global set',
      `SEEN = Set[]\n${RUBY.replace('Set[start]', 'SEEN')}`,
      'chessboard',
      'error',
      'code-cause-state',
    ],
  ],
};

for (const [language, programs] of Object.entries(PROGRAMS)) {
  for (const [name, code, task, verdict, cause] of programs) {
    test(`${language}: ${name}`, { skip: skipWithout(language) }, async () => {
      const found = await drive(code);
      assert.deepEqual(
        [found.task, found.verdict, found.cause],
        [task, verdict, cause],
        found.output.slice(0, 600),
      );
      assert.ok(
        verdict === 'error' || (found.judgement.outcomes.length > 150 && !found.judgement.missing),
      );
    });
  }
}

test('Ruby: a load error, a guessed call, a wrong origin and a cut', {
  skip: skipWithout('ruby'),
}, async () => {
  await assert.rejects(drive(`require_relative 'absent'\n${RUBY}`), /absent \(LoadError\)/);
  const guessed = await drive('def steps(a, b)\n  a + b\nend');
  assert.equal(guessed.judgement.unjudged.key, 'code-no-task');
  const shifted = await drive(RUBY.replace('todo.first.last == finish', 'todo.empty? || $&'), {
    origin: 1,
  });
  assert.deepEqual(shifted.judgement.unjudged, {
    key: 'code-output-other-origin',
    args: { origin: 0 },
  });

  const { output } = await drive(RUBY.replace('Judge.visit(*route.last)', ''));
  for (let length = 40; length < output.length - 200; length += 1777) {
    const { judgement, wrong } = await judged(output.slice(0, length));
    assert.deepEqual([!!judgement.missing, wrong], [true, []], output.slice(length - 40, length));
  }
});

test('C++: a watchdog that looks just as a case ends does not call it slow', {
  skip: skipWithout('cpp'),
}, async () => {
  const neverSleeping = (driver) => {
    assert.match(driver, /sleep_for\(100ms\)/);
    return driver.replace('sleep_for(100ms)', 'sleep_for(0ms)');
  };
  const { verdict, output } = await drive(CPP, undefined, neverSleeping);
  assert.deepEqual([verdict, output.match(/.*: slow/g)], ['right', null]);
});

test('C++: a size that main reads into a global is the reason not to judge', {
  skip: skipWithout('cpp'),
}, async () => {
  const { judgement } = await drive(CONTEST.replace('n = 8', 'n').replace('cin >>', '$& n >>'));
  assert.deepEqual(judgement.unjudged, { key: 'code-global-input', args: { name: 'n' } });
});

test('any other language gets an outline, for the function that it has', () => {
  for (const [code, call] of [
    ['func minKnightMoves(x int, y int) int {\n}', 'minKnightMoves(x, y)'],
    [
      'pub fn steps(from: (i32, i32), to: (i32, i32), n: usize) -> i32 {\n}',
      'steps([sx, sy], [x, y], n)',
    ],
    ['fun solution(src: Int, dest: Int): Int {\n}', 'solution(startIndex, targetIndex)'],
    ['function knight(start, goal)\n  return #start\nend', 'knight([sx, sy], [x, y])'],
    ['<?php\nfunction solve($a, $b) {\n}', 'solve([sx, sy], [x, y])'],
    ['<?php\nfunction solve($x, $y) {\n}', 'solve(x, y)'],
    ['<?php\nfunction knightMoves($start, $end) {\n}', 'knightMoves([sx, sy], [x, y])'],
  ]) {
    const program = new www.Program(code, www.recognise(code));
    const { text } = www.driverFor(program, program.invocations()[0]);
    assert.match(text, /for x from -?\d to \d inclusive/);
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
    assert.deepEqual([wrong, judgement.outcomes.length], [[[1, 1]], 2]);
    const { squares } = await tracer.trace({ board: null, from: [0, 0], to: [2, 1] });
    assert.equal(squares.join(' '), '0,0 2,1');
  }
  assert.ok(!www.isOutput(RUBY) && !www.isOutput('switch (n) {\ncase 1: return 2;\n}'));
});

test('an output that is cut or garbled is never right', async () => {
  const cut = await judged('knight-moves infinite from 0\ncase 3 3: 2\n');
  assert.deepEqual([cut.verdict, cut.judgement.missing.to], ['error', [-6, -6]]);
  assert.ok((await judged('knight-moves infinite from 0\ncase 3 3: 2\nend')).judgement.missing);
  assert.equal((await judged('knight-moves infinite from 0\ncase 3 3: slow')).verdict, 'slow');
  for (const [text, key, task] of [
    ['case 3 3: 2\nend', 'no-header'],
    ['knight-moves hexagons from 0', 'bad-line'],
    ['knight-moves infinite from 0\ncase 3 3 3: 2', 'bad-line'],
    ['knight-moves infinite from 0\ncase 3 99999999999: 2', 'bad-line'],
    ['knight-moves chessboard from 1\ncase 0 0 1 2: 1', 'bad-line'],
    [OUTPUT, 'other-task', 'board'],
  ]) {
    assert.equal((await judged(text, [], task)).key, `code-output-${key}`, text);
  }
});
