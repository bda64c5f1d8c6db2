// The front end's rules, with the real engine and no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './load.js';

const model = await load(
  'base/messages.ts',
  'engine/index.ts',
  ...'camera changes exercise key layout options resolve state timeline transition verdict'
    .split(' ')
    .map((name) => `model/${name}.ts`),
);
const { finish, INITIAL, NO_CHANGES, say, solve, withValue } = model;

const changesOf = (values, changed) =>
  Object.entries(values).reduce(
    (all, [name, value]) => withValue(all, name, value, changed),
    NO_CHANGES,
  );

const solveLineup = (lineup) => solve(lineup, lineup.algorithms);

/** The state after some changes, with their faults and what the clock is to do. */
function resolve(state, changes, solver = solveLineup) {
  const resolution = finish(model.resolve(state, changes, solver));
  const playback = { wasPlaying: true, mayAutoplay: true };
  const { change, at, play } = model.transition(state, changes, resolution, playback);
  const faults = change.notice?.faults ?? [];
  return { ...state, ...change, faults, at, play, isRefused: !!resolution.fault };
}

/** The state of an element that was given these attributes. */
function shown(values = {}) {
  const state = resolve(INITIAL, changesOf(values));
  assert.deepEqual(state.faults, []);
  return at(state, state.at.step);
}

const at = (state, step) => ({ ...state, clock: { ...state.clock, step } });
const errorsOf = ({ faults }) => faults.map(({ refusal }) => refusal.message);

test('options are read as people write them, and written in one way', () => {
  for (const [name, written, forms] of [
    [
      'range',
      '3-12',
      ['3-12', '3 – 12', '3..12', '3 to 12', '[3, 12]', '3 12', '３－１２', [3, 12]],
    ],
    ['range', '1000-end', ['1,000-END', '1000–end', [1000, 'end']]],
    [
      'view',
      '-2,-2 6,6',
      [
        '-2,-2 6,6',
        '(6, 6) (−2, −2)',
        '-2,6 6,-2',
        [
          [-2, -2],
          [6, 6],
        ],
      ],
    ],
    ['hide', 'title,axes', ['title axes', 'Title, AXES', ['title', 'axes']]],
    ['controls', 'steps', ['steps', ' Steps']],
    ['controls', 'false', ['off', false]],
    ['seed', 'Ana María', [' Ana María ']],
  ]) {
    for (const form of forms)
      assert.equal(model.write(model.parse(name, form), name), written, form);
  }
  for (const [name, value, cause] of [
    ['range', '12-3', /ends before it starts/],
    ['range', '1,200', /not two steps/],
    ['range', '3', /not two steps/],
    ['hide', 'legend', /Use one of board, title, counts, axes/],
    ['view', '1,1', /^view: /],
    ['seed', 'x'.repeat(1001), /1,000 characters/],
  ]) {
    assert.throws(() => model.parse(name, value), { message: cause });
  }
});

test('a refused problem leaves the one on screen, and the rest of the changes apply', () => {
  const before = shown({ to: '7,2' });
  const after = resolve(
    before,
    changesOf({ to: '9000,0', board: '8x8', theme: 'dark', speed: 'soon' }),
  );
  assert.deepEqual(
    [after.isRefused, after.options.to, after.options.theme],
    [true, [7, 2], 'dark'],
  );
  assert.deepEqual(
    errorsOf(after).map((text) => text.split(':')[0]),
    ['speed', 'to'],
  );
});

test('with nothing on screen, the default target is tried, and then the default problem', () => {
  const fallback = (values) => resolve(INITIAL, changesOf(values)).options;
  assert.deepEqual(fallback({ to: '9000,9000', leaper: 'camel' }), {
    ...INITIAL.options,
    leaper: [1, 3],
  });
  assert.deepEqual(fallback({ to: '9,9', board: '3x3' }), INITIAL.options);
});

test("an author's value that only clashed is tried again, and a learner's is not", () => {
  const before = shown({ to: '20,20' });
  const boardAfter = (changed) => {
    const refused = resolve(before, changesOf({ board: '8x8' }, changed));
    return resolve({ ...before, ...refused }, changesOf({ to: 'b2' })).options.board;
  };
  assert.deepEqual([boardAfter(), boardAfter('board')], [[8, 8], null]);
});

test('what only a search could refuse is not tried twice', () => {
  const tried = [];
  const after = resolve(shown({ memo: false }), changesOf({ to: '50,50' }), (lineup) => {
    tried.push(lineup.to);
    return solveLineup(lineup);
  });
  assert.deepEqual(tried.map(String), ['50,50', '5,5']);
  assert.deepEqual(after.options.to, [5, 5]);
  assert.match(errorsOf(after).join('|'), /^memo: [^|]+$/);
});

test('a new problem starts over, and anything else keeps its step', () => {
  const before = shown({ step: 9 });
  const begin = (values, pendingPlayback = {}) => {
    const { at, play } = resolve({ ...before, pendingPlayback }, changesOf(values));
    return [at.step, play];
  };
  assert.deepEqual(begin({ to: '2,1' }), [0, 'no']);
  assert.deepEqual(begin({ to: '2,1', autoplay: true, step: 1 }), [1, 'carry-on']);
  assert.deepEqual(begin({ theme: 'dark' }), [9, 'carry-on']);
  assert.deepEqual(begin({ to: '9000,0', board: '8x8' }, { step: 0, play: true }), [9, 'carry-on']);
});

function stops(state, stride, forward) {
  const { start, end } = model.sliderOf(state);
  const all = [forward ? start : end];
  while (all.at(-1) !== (forward ? end : start)) {
    all.push(model.nextStop(at(state, all.at(-1)), stride, forward));
  }
  return forward ? all : all.reverse();
}

test('a stride stops at the same steps both ways', () => {
  for (const values of [
    {},
    { to: '15,15', memo: false },
    { to: '9,-2', algorithms: 'dfs astar bfs' },
    { to: '0,0' },
  ]) {
    const state = shown(values);
    for (const stride of ['level', 'moment']) {
      assert.deepEqual(
        stops(state, stride, true),
        stops(state, stride, false),
        JSON.stringify(values),
      );
    }
  }
  assert.deepEqual(stops(shown({ algorithms: 'bfs' }), 'level', true).slice(0, 4), [0, 1, 2, 10]);
});

test('a range holds the stops, and captions set them', () => {
  assert.deepEqual(stops(shown({ range: '3-12' }), 'level', true), [3, 10, 12]);
  assert.deepEqual(model.sliderOf(shown({ range: '40-end' })), { start: 40, end: 61, step: 40 });
  assert.deepEqual(model.sliderOf(shown({ range: '70-90' })), { start: 61, end: 61, step: 61 });
  const walkthrough = { ...shown(), captions: [4, 9, Infinity] };
  assert.deepEqual(stops(walkthrough, 'caption', false), [0, 4, 9, 61]);
  assert.deepEqual(
    [3, 4, 60, 61].map((step) => model.captionOf(at(walkthrough, step))),
    [-1, 0, 1, 2],
  );
});

test('the verdict comes when all have ended, and says who did least', () => {
  const verdict = (values, step = Infinity) => {
    const text = model.verdictOf(shown(values).race.lanes, step);
    return text && say(text);
  };
  assert.equal(verdict({ to: '9,6' }, 96), undefined);
  assert.equal(verdict({ algorithms: 'bfs' }), undefined);
  assert.equal(
    verdict({ to: '9,6' }),
    '5 moves. BFS always works: 97 squares. Two ends do less: 19. DFS + memo takes 39 calls, and holds only on the open board.',
  );
  assert.equal(
    verdict({ to: '0,0', algorithms: 'bfs astar' }),
    '0 moves. BFS and A* tie, at 1 square each.',
  );
});

test('the key lists only what the view can show', () => {
  assert.deepEqual(model.shortKey(shown()), ['frontier', 'now', 'done', 'back-frontier']);
  const recursion = model.fullKey(shown({ spotlight: 'dfs', memo: false }));
  assert.deepEqual(recursion, ['open-call', 'now', 'done', 'base-case', 'start', 'target', 'path']);
  const board = model.fullKey(shown({ board: '8x8', blocked: 'c2', algorithms: 'bfs' }));
  assert.deepEqual([board.includes('wall'), board.includes('window')], [true, false]);
});

test('the camera frames the real target, all shortest paths, or the view that was asked for', () => {
  const holds = ({ x, y, width, height }, [px, py]) =>
    Math.abs(px - x) < width / 2 && Math.abs(py - y) < height / 2;
  const turned = model.cameraOf(shown({ to: '-30,-9' }));
  assert.deepEqual([holds(turned, [-30, -9]), holds(turned, [30, 9])], [true, false]);

  const far = shown({ to: '300,0', paths: true });
  assert.ok(holds(model.cameraOf({ ...far, paths: finish(far.race.shortestPaths()) }), [150, -75]));
  const cropped = model.cameraOf(shown({ to: '30,30', view: '-2,-2 6,6' }));
  assert.deepEqual([holds(cropped, [6, -2]), holds(cropped, [8, 2])], [true, false]);
});

test('zooming keeps its fixed point, and has limits', () => {
  const camera = { x: 0, y: 0, width: 20, height: 10 };
  assert.deepEqual(model.zoomed(camera, 2, [4, 2]), { x: 2, y: 1, width: 10, height: 5 });
  assert.equal(model.zoomed(camera, 1e9).width, 4);
});

test('the layout follows the room', () => {
  const [race, explained] = [shown(), shown({ spotlight: 'bfs' })];
  const layout = (state, width, height) => model.layoutOf(state, { width, height });
  assert.deepEqual(
    [layout(race, 85, 48).columns, layout(race, 27, 48).columns, layout(race, 27).columns],
    [3, 0, 0],
  );
  assert.equal(layout(race, 40, 26).columns, 3);
  assert.deepEqual(
    [layout(explained, 85, 48).aside, layout(explained, 85, 48).hasTabs],
    ['spread', false],
  );
  assert.deepEqual(
    [layout(explained, 27, 48).hasTabs, layout(explained, 27).hasTabs],
    [true, false],
  );
  assert.deepEqual([layout(race, 46, 26).zoom, layout(race, 11, 17).zoom < 0.6], [1, true]);
});

test('a far target goes to the formula, and the searches come back after it', () => {
  const before = shown({ algorithms: 'bfs astar' });
  const far = resolve(before, changesOf({ to: '1000000000,7' }, 'to'));
  assert.deepEqual([far.faults, far.options.algorithms], [[], ['formula']]);
  assert.match(
    say(model.standInRemark(far)),
    /500,000,001 moves.*BFS .* 880,000,000,000,000,000 squares/,
  );
  const after = (values, changed) => resolve({ ...before, ...far }, changesOf(values, changed));
  assert.deepEqual(after({ theme: 'dark' }).replacedAlgorithms, ['bfs', 'astar']);
  assert.deepEqual(after({ to: '3,3' }, 'to').options.algorithms, ['bfs', 'astar']);
  assert.deepEqual(after({ leaper: 'camel' }, 'leaper').options, far.options);

  assert.deepEqual(resolve(before, changesOf({ to: '1000000000,7' })).options, far.options);
  assert.equal(after({ algorithms: 'bfs' }, 'algorithms').isRefused, true);
  assert.equal(
    resolve(shown({ leaper: 'camel' }), changesOf({ to: '9000,9000' }, 'to')).isRefused,
    true,
  );
});

test('the map has the true distance of every square in view, whatever the problem', async () => {
  const inks = new Proxy({}, { get: () => [255, 255, 255] });
  const view = { min: [-9, -9], max: [9, 9] };
  for (const values of [
    {},
    { from: '2,-1', blocked: '2,1 1,2 4,0 0,0' },
    { leaper: '3,4' },
    { leaper: 'camel' },
    { board: '3x3', to: '2,1' },
    { board: '1x7', to: '0,4', leaper: '0,2' },
  ]) {
    const { race, options } = shown(values);
    const marks = finish(race.distances(view)).marks(view, inks);
    const drawn = new Map(marks.map(({ square, value }) => [`${square}`, value]));
    const { from, leaper, board, blocked } = options;
    for (let i = 0; i < 19 * 19; i++) {
      const to = [(i % 19) - 9, Math.floor(i / 19) - 9];
      const run = race.board.barrier(to)
        ? undefined
        : await model.search({ algorithm: 'bfs', from, to, leaper, board, blocked });
      assert.equal(
        drawn.get(`${to}`),
        run?.moves ?? undefined,
        `${to} in ${JSON.stringify(values)}`,
      );
      run?.free();
    }
    assert.equal(
      marks.filter(({ state }) => state === 'exception').length,
      Object.keys(values).length ? 0 : 8,
    );
  }
  const far = { min: [1e9, 7], max: [1e9, 7] };
  assert.equal(finish(shown().race.distances(far)).marks(far, inks)[0].value, 500_000_001);
});

test('a search that does not apply gives up its pane, unless it is all there is', () => {
  const ids = (values) =>
    [model.lanesOf, model.absentLanesOf].map((lanes) =>
      lanes(shown({ board: '8x8', ...values }))
        .map(({ id }) => id)
        .join(),
    );
  assert.deepEqual(ids({}), ['bfs,bidirectional', 'dfs']);
  assert.deepEqual(ids({ spotlight: 'bfs' }), ['bfs', '']);
  assert.deepEqual(ids({ algorithms: 'dfs' }), ['dfs', '']);
});

test('a far target to solve by hand opens close enough to click', () => {
  const { width, height } = model.cameraOf(shown({ to: '300,0', mode: 'solve' }));
  assert.ok(Math.max(width, height) < 12);
});

test("the map of distances takes the place of the formula's bounds", () => {
  const key = (distances) => model.fullKey(shown({ algorithms: 'formula', distances }));
  assert.deepEqual([key(false).includes('bound'), key(true).includes('bound')], [true, false]);
});

test('a count of paths that is refused names the limit that was passed', async () => {
  const run = await model.search({ algorithm: 'bfs', leaper: [32, 33], to: [1, 0] });
  assert.throws(() => run.shortestPaths, /of 65 moves .* routes of up to 62 moves\.$/);
});
