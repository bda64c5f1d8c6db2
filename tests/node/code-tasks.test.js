// Your code: finding the task and the way of calling, and reading answers.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { examine, www } from './code-runner.js';

const example = (file) => readFileSync(`www/checker/examples/${file}`, 'utf8');
const chessboard = www.plainly('chessboard');

/** Our BFS for any board, behind a function of another shape. */
const behind = (head, ...values) => `${example('board/bfs.js')}
  const at = (x, y) => [x + 1, y + 1];
  const f = ${head} => minSteps(${values});`;

test('with no call of its own, a function is called by its signature', async () => {
  for (const [code, line, origin] of [
    [example('chessboard/bfs.py'), 'knight_moves([sx, sy], [x, y])', 0],
    [example('board/bfs.py'), 'min_steps([sx, sy], [x, y], n)', 1],
    [behind('(a, b, c, d)', '[a, b]', '[c, d]', 8), 'f(sx, sy, x, y)', 1],
    [
      behind('(p, q)', '...[p, q].map((s) => [s.charCodeAt(0) - 96, +s[1]])', 8),
      'f(startName, targetName)',
      0,
    ],
    [
      behind('(p, q)', '...[p, q].map((s) => at(s % 8, s >> 3))', 8),
      'f(startIndex, targetIndex)',
      0,
    ],
    [behind('(n, p, q)', 'at(...p)', 'at(...q)', 'n'), 'f(n, [sx, sy], [x, y])', 0],
  ]) {
    const found = await examine(code);
    assert.deepEqual(
      [found.line, found.judgement.convention.origin, found.verdict],
      [line, origin, 'right'],
    );
  }
});

test('the learner’s line and origin overrule those that would be found', async () => {
  const code = example('board/bfs.js');
  const shifted = await examine(code, { origin: 0 });
  assert.deepEqual([shifted.verdict, shifted.cause.key], ['wrong', 'code-cause-origin']);
  const fixed = await examine(code, { line: 'minSteps([sx, sy], [x, y], 8)' });
  assert.deepEqual([fixed.task, fixed.verdict], ['chessboard', 'right']);
  assert.equal(
    (await examine(code, { line: 'minSteps([1, 1], [2, 3], 8)' })).judgement.unjudged.key,
    'code-bad-line',
  );
  for (const file of ['board/bfs.js', 'board/bfs.py']) {
    const { failure } = (await examine(example(file), { line: 'f([sx, sy], [x, y]' })).judgement;
    assert.deepEqual([failure.cause, failure.line], ['syntax', null]);
  }
});

test('a function of two squares is judged on the infinite board once its start is fixed', async () => {
  const code = `${example('infinite/starter.js')}
    const between = ([a, b], [c, d]) => minKnightMoves(c - a, d - b);
    between([1, 1], [-5, 12]);`;
  const { task, wrong } = await examine(code, { line: 'between([0, 0], [x, y])' });
  assert.deepEqual([task, wrong[0]], ['infinite', [1, 0]]);
});

test('code that fits no task, or not the one that is set, is not judged', async () => {
  const slip = await examine(example('chessboard/bfs.js').replace('route.at(', 'route.last('));
  assert.deepEqual(
    [slip.title, slip.line, slip.judgement.tried.ending.line],
    ['Not judged', 'knightMoves([sx, sy], [x, y])', 11],
  );
  const other = await examine(example('chessboard/bfs.js'), { task: 'infinite' });
  assert.deepEqual([other.judgement.unjudged.key, other.wrong], ['code-other-task', []]);
});

test('a square may be changed, or compared with a list or a tuple', async () => {
  for (const edit of [
    ['(a, b) == tuple(end)', '(a, b) == end'],
    ['(a, b) == tuple(end)', '[a, b] == end'],
    ['    queue =', '    start[0] += 1\n    start = [start[0] - 1, start[1]]\n    queue ='],
  ]) {
    assert.equal(
      (await examine(example('board/bfs.py').replace(...edit))).verdict,
      'right',
      edit[1],
    );
  }
});

test('what is printed outside the function appears once, and a failing test is left out', async () => {
  const starter = example('infinite/starter.js');
  assert.equal((await examine(`${starter}\nconsole.log('hello')`)).printed, 'hello\n');
  const found = await examine(`${starter}\nassert.equal(minKnightMoves(1, 0), 3)`);
  assert.deepEqual(found.wrong[0], [1, 0]);
});

function answering(text, printed = '', convention = chessboard) {
  const ending = { type: 'returned', value: null, text, printed, isNothing: false };
  return www.outcome(convention, {
    asked: { board: [8, 8], from: [0, 0], to: [3, 3] },
    ending,
    seconds: 0,
  });
}

test('an answer is a count or a route, returned or printed', () => {
  const read = (text, printed, convention = chessboard) => {
    const { moves, route } = answering(text, printed, convention).answer;
    return [moves, route?.join(' ')];
  };
  const route = [2, '0,0 1,2 3,3'];
  assert.deepEqual(read('[[0, 0], [1, 2], [3, 3]]', 'ignored 9'), route);
  assert.deepEqual(read('[3, 3]', '[0, 0]\n[1, 2]\n[3, 3]'), route);
  assert.deepEqual(read('["1,2", "3,3"]', ''), route);
  assert.deepEqual(read('[{ x: 0, y: 0 }, { x: 1, y: 2 }, { x: 3, y: 3 }]', ''), route);
  assert.deepEqual(
    read('None', 'From [0, 0] to [3, 3] in 2 moves:\n[0, 0]\n[1, 2]\n[3, 3]'),
    route,
  );
  assert.deepEqual(read('"a1 -> b3 -> d4"', '', { ...chessboard, notation: 'name' }), route);
  assert.deepEqual(read('[[[0, 0], [2, 1], [3, 3]], [[0, 0], [1, 2], [3, 3]]]', ''), route);
  assert.deepEqual(read('[((0, 0), (1, 2)), ((1, 2), (3, 3))]', ''), route);
  assert.deepEqual(read('undefined', 'a1 b3 d4'), [2, undefined]);
  assert.deepEqual(read('undefined', '2\nVisited: 31\nTime: 1 ms'), [2, undefined]);
  assert.deepEqual(read('undefined', '(0, 0) to (3, 3): 2'), [2, undefined]);
  assert.deepEqual(read('undefined', 'at 0,0\nat 1,2\nat 2,1'), [Infinity, undefined]);
});

test('the first illegal or wasted move of a route is found', () => {
  for (const [route, flaw] of [
    ['0,0 2,1 3,3', null],
    ['0,0 1,1 3,3', { kind: 'illegal', at: 1 }],
    ['0,0 2,-1 4,0 2,1 3,3', { kind: 'off', at: 1 }],
    ['0,0 2,1 4,2 5,4 3,3', { kind: 'wasted', at: 2 }],
    ['0,0 2,1', { kind: 'end', at: 1 }],
    ['3,3 2,1 0,0', { kind: 'backwards', at: 0 }],
  ]) {
    const squares = route.split(' ').map((square) => square.split(',').map(Number));
    assert.deepEqual(answering(JSON.stringify(squares)).flaw, flaw, route);
  }
});

test('a search on an offset array, with a marker between levels, is drawn in its place', async () => {
  const { tracer } = await examine(`def minKnightMoves(x, y):
    todo, seen, moves = deque([(310, 310), None]), {(310, 310)}, 0
    while todo:
        square = todo.popleft()
        if square is None:
            moves += 1
            todo.append(None)
        elif square == (x + 310, y + 310):
            return moves
        elif moves < 4:
            for i, j in product((-2, -1, 1, 2), repeat=2):
                to = (square[0] + i, square[1] + j)
                if abs(i) != abs(j) and to not in seen:
                    seen.add(to)
                    todo.append(to)
        else:
            return -1`);
  const { squares } = await tracer.trace({ board: null, from: [0, 0], to: [-3, 3] });
  assert.deepEqual([squares[0], squares.at(-1)].join(' '), '0,0 -3,3');
});

test('a slower device gets longer limits', () => {
  const slowness = (perRound) => {
    let now = 0;
    return www.measureSlowness(() => {
      now += perRound;
      return now;
    });
  };
  assert.equal(slowness(0.25), 1);
  assert.equal(slowness(4), 2 * slowness(2));
  assert.equal(slowness(1000), 10);
});
