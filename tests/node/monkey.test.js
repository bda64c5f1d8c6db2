// Seeded random use of a session. After each action its state must be what a fresh one would have.
// tests/browser/monkey.test.js does the same for what is drawn.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { attribute } from '../monkey.js';
import { assign, openSession, passFrames, www } from './session.js';

const square = fc.tuple(fc.integer({ min: -9, max: 12 }), fc.integer({ min: -9, max: 12 }));
const stride = fc.constantFrom('step', 'level', 'moment');

/** Each action, and what it is given. */
const ACTIONS = {
  attribute: [(session, pair) => session.requests.assign(...pair), attribute],
  click: [(session, at) => session.choose(at), square],
  tool: [
    ({ viewing }, tool) => viewing.useTool(tool),
    fc.constantFrom('target', 'start', 'block', 'mud', 'inspect'),
  ],
  drag: [({ editing }, at) => editing.dragEnd('to', at), square],
  zoom: [({ viewing }, factor) => viewing.zoom(factor), fc.constantFrom(0.5, 2)],
  forward: [({ playback }, by) => playback.advance(true, by), stride],
  back: [({ playback }, by) => playback.advance(false, by), stride],
  clock: [
    ({ playback }, press) => playback[press](),
    fc.constantFrom('toggle', 'toStart', 'toEnd'),
  ],
  wait: [(_, frames) => passFrames(frames), fc.integer({ min: 1, max: 20 })],
  remove: [({ requests }) => requests.sleep(), fc.constant()],
};
const action = fc.oneof(
  ...Object.entries(ACTIONS).map(([name, [, argument]]) => ({
    weight: name === 'attribute' ? 6 : 1,
    arbitrary: fc.tuple(fc.constant(name), argument),
  })),
);

const INKS = new Proxy({}, { get: () => [0, 0, 0] });
const NEAR = { min: [-6, -6], max: [6, 6] };

function viewOf({ state }) {
  const lanes = www.lanesOf(state).map(({ id, objection, run }) => {
    const at = run && www.atOf(state, run);
    return run ? [id, run.result, run.frame(at), run.layer(at).marks(NEAR, INKS)] : objection;
  });
  return {
    options: { ...state.options, autoplay: false },
    step: state.clock.step,
    camera: www.cameraOf(state),
    paths: state.options.paths && state.paths?.count,
    lanes,
  };
}

for (const seed of [1, 2, 3]) {
  test(`a monkey with seed ${seed}`, async () => {
    const session = await openSession({ autoplay: true, speed: 100 });
    const bursts = fc.array(action, { minLength: 1, maxLength: 2 });
    for (const [index, burst] of fc
      .sample(bursts, { seed, numRuns: 150, unbiased: true })
      .entries()) {
      for (const [name, argument] of burst) ACTIONS[name][0](session, argument);
      await session.requests.settled();

      session.playback.pause();
      // The camera is no option, and nor are the panes that a brush holds in place.
      session.viewing.fit();
      session.viewing.useTool(session.state.tool);
      await assign(session, { step: session.requests.current('step') });
      const values = www.NAMES.map((name) => [name, session.requests.current(name)]);
      const fresh = await openSession({ ...Object.fromEntries(values), autoplay: false });
      assert.deepEqual(viewOf(session), viewOf(fresh), `after ${index}: ${JSON.stringify(burst)}`);
      fresh.requests.sleep();
      session.playback.play();
    }
    session.requests.sleep();
  });
}
