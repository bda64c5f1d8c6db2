// Attempt an exercise through the session's actions, with the real engine and no browser.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { load } from './load.js';

const { Session, say, answerOf, cameraOf, hasManyQuizzes, hidesDistances, openQuestion, resultOf } =
  await load('base/messages.ts', 'control/session.ts', 'model/camera.ts', 'model/exercise.ts');

Object.assign(globalThis, {
  matchMedia: () => ({ matches: true }),
  cancelAnimationFrame() {},
});

const useStorage = (get) =>
  Object.defineProperty(globalThis, 'localStorage', { get, configurable: true });
let stored;
beforeEach(() => {
  stored = new Map();
  useStorage(() => ({ getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) }));
});

/** An element's session, as a page that has just been loaded would have it. */
async function sit(options) {
  const scores = [];
  const session = new Session(
    (type, detail) => type === 'knight-score' && scores.push(detail),
    say,
  );
  for (const entry of Object.entries({ mode: 'predict', ...options })) {
    session.requests.assign(...entry);
  }
  await session.requests.settled();
  return Object.assign(session, { scores });
}

const exerciseOf = (session) => session.state.exercise;
const outcomesOf = (session) => exerciseOf(session).answers.map(({ outcome }) => outcome);
const planOf = (session) =>
  exerciseOf(session)
    .questions.map(({ lane, question }) => `${lane} ${question.topic} ${question.about}`)
    .join(', ');

function answerRightly({ state, exercising }) {
  const { choices, isSet } = openQuestion(state.exercise);
  for (const [index, { correct }] of choices.entries()) if (correct) exercising.choose(index);
  if (isSet) exercising.check();
}

function finish(session, answer = answerRightly) {
  while (openQuestion(exerciseOf(session))) {
    answer(session);
    session.exercising.next();
  }
  return session.scores.at(-1);
}

test('with no seed, a search is asked about at its usual steps', async () => {
  const plans = [];
  for (const algorithms of ['bfs', 'bidirectional', 'dfs', 'astar']) {
    plans.push(planOf(await sit({ algorithms })).replaceAll(`${algorithms} `, ''));
  }
  assert.deepEqual(plans, [
    'next 2, adds 2, next 29, adds 29, next 59, adds 59',
    'side 1, side 3, side 11, total 14',
    'kind 1, kind 4, value 6, kind 15, value 16',
    'next 2, adds 2, next 4, adds 4, next 5',
  ]);
});

test('names give different quizzes of one length, whatever their case and spacing', async () => {
  const names = 'Ana Ben Chen Dara Eli Femi Gus Hana Ivo Jo Kai 李明'.split(' ');
  const plans = [];
  for (const seed of names) plans.push(planOf(await sit({ seed })));
  assert.equal(new Set(plans).size, 12);
  assert.equal(new Set(plans.map((plan) => plan.split(',').length)).size, 1);

  const asking = await sit({ seed: 'ask' });
  asking.exercising.name(' \u200b ');
  assert.equal(exerciseOf(asking).mode, 'naming');
  asking.exercising.name('  ANA   Mari\u0301a ');
  assert.equal(planOf(asking), planOf(await sit({ seed: 'anamaría' })));
  assert.equal(asking.state.options.seed, 'ask');
  assert.equal(finish(asking).seed, 'ANA Mari\u0301a');
});

test('distances stay hidden until no later search asks for one', async () => {
  const veils = async (algorithms) => {
    const veiled = {};
    finish(await sit({ algorithms }), (session) => {
      veiled[exerciseOf(session).lane] = hidesDistances(exerciseOf(session));
      answerRightly(session);
    });
    return veiled;
  };
  assert.deepEqual(await veils('bfs,dfs,astar'), { bfs: true, dfs: false, astar: false });
  assert.deepEqual(await veils('bfs'), { bfs: false });
});

test('a retry never looks like a first try, and the result says what was sat', async () => {
  const options = { to: 'e4', board: '8x8', algorithms: 'bfs,dfs', seed: '<b>' };
  const first = await sit(options);
  const shown = finish(first, ({ exercising }) => exercising.reveal());
  assert.deepEqual([shown.score, shown.attempt], [0, 1]);

  const reloaded = await sit(options);
  reloaded.exercising.restart();
  assert.deepEqual(finish(await sit(options)), {
    mode: 'predict',
    score: shown.total,
    total: shown.total,
    text: `knight-moves, predict (to 4,3; board 8x8): ${shown.total} of ${shown.total} right. Asked about bfs. Seed: <b>. Attempt 2.`,
    seed: '<b>',
    attempt: 2,
  });
  assert.deepEqual(reloaded.scores, []);
});

test('a tab follows what another has stored, and never overwrites its result', async () => {
  for (const mode of ['predict', 'solve']) {
    const [one, other, third] = [await sit({ mode }), await sit({ mode }), await sit({ mode })];
    if (mode === 'predict') finish(one);
    else one.exercising.claim();
    // One hears of it at once, and the other only when its learner presses something.
    assert.ok(third.exercising.followStorage());
    await one.requests.settled();
    other.exercising.reveal();
    const reloaded = await sit({ mode });
    for (const tab of [other, third, reloaded]) {
      await tab.requests.settled();
      assert.deepEqual(
        resultOf(exerciseOf(tab), tab.state.options),
        resultOf(exerciseOf(one), one.state.options),
      );
      assert.deepEqual(tab.scores, []);
    }
    assert.deepEqual(
      one.scores.map(({ attempt }) => attempt),
      [1],
    );
  }
});

test('a score that a reload cut off is reported afterwards, once', async () => {
  const options = { mode: 'solve', to: '9,9', blocked: '2,1' };
  const first = await sit(options);
  first.choose([1, 2]);
  first.exercising.claim();
  first.requests.sleep();
  const tabs = [first, await sit(options), await sit(options)];
  assert.deepEqual(
    tabs.map(({ scores }) => scores.length),
    [0, 1, 0],
  );
});

test('squares that were ticked are still ticked after a reload', async () => {
  const session = await sit({});
  answerRightly(session);
  session.exercising.next();
  for (const choice of [4, 0, 2]) session.exercising.choose(choice);
  assert.deepEqual(exerciseOf(await sit({})).picked, [4, 0, 2]);
});

test('with a seed, another try has other questions, which a reload keeps', async () => {
  const session = await sit({ seed: 'Ana', algorithms: 'astar' });
  const plans = [planOf(session)];
  for (let tries = 0; tries < 6; tries++) {
    finish(session);
    session.exercising.restart();
    assert.notEqual(planOf(session), plans.at(-1));
    plans.push(planOf(session));
  }
  assert.equal(planOf(await sit({ seed: 'Ana', algorithms: 'astar' })), plans.at(-1));
});

test('a race knows whether names would give different quizzes', async () => {
  const varies = async (options) => hasManyQuizzes((await sit(options)).state.race);
  assert.equal(await varies({}), true);
  for (const options of [{ algorithms: 'formula' }, { algorithms: 'bidirectional', to: '2,1' }]) {
    assert.equal(await varies(options), false);
  }
});

// These texts were stored by a release. They must open like this for good: add to them, never edit.
test('stored attempts keep their questions, searches, answers and number', async () => {
  const fixtures = JSON.parse(readFileSync('tests/node/stored-progress.json', 'utf8'));
  for (const { options, key, text, lanes, outcomes } of fixtures) {
    stored.set(key, text);
    const session = await sit(options);
    const { attempt, asked, answers, route } = JSON.parse(text);
    const resumed = exerciseOf(session);
    assert.deepEqual([resumed.attempt, resumed.route, session.scores], [attempt, route, []]);
    if (route) continue;
    const steps = resumed.questions.map(({ question }) => `${question.topic},${question.about}`);
    assert.deepEqual(steps, asked.match(/[a-z]+,\d+/g));
    assert.equal(outcomesOf(session).join(), outcomes ?? answers.map(() => 'right').join());
    if (lanes) assert.equal(resumed.questions.map(({ lane }) => lane).join(), lanes);
    const plan = planOf(session);
    if (openQuestion(resumed)) answerRightly(session);
    assert.equal(planOf(await sit(options)), plan);
  }
});

test('a stored attempt opens with questions that no draw would give', async () => {
  const options = { algorithms: 'astar,bfs' };
  const record = { attempt: 3, asked: 'adds,1,8,adds,3,8,adds,40,8', answers: [null], position: 1 };
  stored.set('knight-moves:predict|to 5,5|astar,bfs|', JSON.stringify(record));
  const session = await sit(options);
  assert.equal(planOf(session), 'astar adds 1, astar adds 3, bfs adds 40');
  const { score, total, attempt } = finish(session);
  assert.deepEqual([score, total, attempt], [2, 3, 3]);
});

test('progress is taken up where it was left, by the same exercise only', async () => {
  const session = await sit({});
  answerRightly(session);
  session.exercising.next();
  session.exercising.reveal();
  const again = await sit({});
  assert.deepEqual(answerOf(exerciseOf(again)), answerOf(exerciseOf(session)));
  assert.deepEqual(
    [outcomesOf(again), again.state.clock],
    [['right', 'shown'], session.state.clock],
  );
  for (const other of [{ to: '5,6' }, { seed: 'x' }, { algorithms: 'bfs' }, { window: false }]) {
    assert.deepEqual(outcomesOf(await sit(other)), []);
  }
});

test('damaged or stale progress is replaced, with a word, and still counts as an attempt', async () => {
  for (const mode of ['predict', 'solve']) {
    stored.clear();
    const session = await sit({ mode });
    session.choose([2, 1]);
    const [[key, text]] = stored;
    const changed = (change) => JSON.stringify({ ...JSON.parse(text), ...change });
    const damage = [
      ...['', 'null', '[]', '{"attempt":-3}', '{"attempt":"1"}'].map((bad) => [bad, 1]),
      [text.slice(0, -5), 2],
      ...['another quiz', 'next,9999,8', 'total,2,5', 'next,2,3'].map((asked) => [
        changed({ asked }),
        2,
      ]),
      [changed({ answers: [['x'], 7], route: [[0, 0], 7] }), 2],
      [changed({ position: 99, route: [[9, 9]] }), 2],
      [changed({ answers: Array(99).fill(null), ending: 'won' }), 2],
    ];
    for (const [bad, expected] of damage) {
      stored.set(key, bad);
      const { attempt, answers, route, isReset } = exerciseOf(await sit({ mode }));
      assert.deepEqual([attempt, answers ?? route.slice(1), isReset], [expected, [], !!bad], bad);
    }
  }
});

test('with storage denied, progress lasts as long as the page', async () => {
  useStorage(() => assert.fail('denied'));
  const session = await sit({ to: '3,7', seed: 'ask' });
  session.exercising.name('Ana');
  session.exercising.reveal();
  session.requests.sleep();
  await session.requests.settled();
  assert.deepEqual(outcomesOf(session), ['shown']);
  session.exercising.next();
  assert.equal(exerciseOf(session).saveStatus, 'unsaved');
});

test('a wrong claim of no route reads as wrong, and is reported once', async () => {
  const session = await sit({ mode: 'solve', to: '4,2' });
  session.exercising.claim();
  await session.requests.settled();
  assert.equal(
    session.scores[0].text,
    'knight-moves, solve (to 4,2): 0 of 1 right. You said that there is no route, but there is one of 2 moves. Seed: none. Attempt 1.',
  );
  const reloaded = await sit({ mode: 'solve', to: '4,2' });
  assert.deepEqual([exerciseOf(reloaded).review.correct, reloaded.scores], [false, []]);
});

test('a click that is no answer and no move is explained, and costs nothing', async () => {
  const quiz = await sit({});
  for (const key of ['stray-not-waiting', 'stray-not-a-move']) {
    quiz.choose([5, 5]);
    assert.deepEqual([exerciseOf(quiz).hint.key, answerOf(exerciseOf(quiz))], [key, undefined]);
    answerRightly(quiz);
    quiz.exercising.next();
  }
  const sides = await sit({ algorithms: 'bidirectional' });
  for (const end of [sides.state.options.from, sides.state.options.to]) {
    sides.choose(end);
    assert.deepEqual([exerciseOf(sides).hint.key, outcomesOf(sides)], ['quiz-use-buttons', []]);
  }
  const route = await sit({ mode: 'solve', blocked: '2,1 3,3' });
  const hintAt = (square) => route.choose(square) ?? exerciseOf(route).hint?.key;
  assert.deepEqual([hintAt([2, 1]), hintAt([1, 1])], ['solve-blocked', 'solve-no-move']);
  assert.equal(hintAt([1, 2]), undefined);
});

test('every outlined choice is whole in the picture', async () => {
  const problems = [{ to: '5,5' }, { to: '-3,2' }, { to: '30,4' }, { to: 'h8', board: '8x8' }];
  const cut = [];
  for (const problem of problems) {
    for (const seed of [1, 2, 3, 4]) {
      const session = await sit({ ...problem, seed, algorithms: 'bfs bidirectional dfs astar' });
      for (const _ of exerciseOf(session).questions) {
        const { x, y, width, height } = cameraOf(session.state);
        for (const { square } of openQuestion(exerciseOf(session)).choices) {
          if (!square) continue;
          const [across, up] = [Math.abs(square[0] - x), Math.abs(square[1] - y)];
          if (2 * across + 1 > width || 2 * up + 1 > height) cut.push(`${problem.to}: ${square}`);
        }
        answerRightly(session);
        session.exercising.next();
        await session.requests.settled();
      }
    }
  }
  assert.deepEqual(cut, []);
});
