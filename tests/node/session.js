// An element's session without a browser.

import { load } from './load.js';

export const www = await load(
  'base/messages.ts',
  'control/session.ts',
  'engine/index.ts',
  'page/packing.ts',
  'page/read-link.ts',
  ...['camera', 'exercise', 'key', 'options', 'presets', 'state', 'timeline'].map(
    (name) => `model/${name}.ts`,
  ),
);

const frames = new Map();
let [lastFrame, now] = [0, 0];
Object.assign(globalThis, {
  matchMedia: () => ({ matches: false }),
  requestAnimationFrame: (callback) => frames.set(++lastFrame, callback) && lastFrame,
  cancelAnimationFrame: (id) => frames.delete(id),
});

/** Lets so many animation frames pass. */
export function passFrames(count) {
  for (let frame = 0; frame < count; frame++) {
    now += 16;
    for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
  }
}

export async function assign(session, options) {
  for (const entry of Object.entries(options)) session.requests.assign(...entry);
  await session.requests.settled();
}

/** A session that has been given these attributes. `events` lists what it has emitted. */
export async function openSession(options = {}) {
  const events = [];
  const session = new www.Session((type, detail) => events.push({ type, ...detail }), www.say);
  await assign(session, options);
  return Object.assign(session, { events });
}

export const openLink = (query) => openSession(Object.fromEntries(www.fromQuery(query).given));
