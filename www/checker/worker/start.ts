// How a worker begins. The frame has left the port and the supplies in `self.delivery`.

import { Forbidden } from '../sandbox/policy.ts';
import type { Supplies, WorkerMessage } from '../sandbox/protocol.ts';
import { type Host, type Runtime, serve } from './serve.ts';
import { measureSlowness } from './slowness.ts';

declare const delivery: { port: MessagePort; supplies: Supplies };

interface Prepared {
  create(host: Host): Runtime;
  snapshot?: Uint8Array<ArrayBuffer>;
}

export async function start(prepare: (supplies: Supplies) => Promise<Prepared>): Promise<void> {
  const { port, supplies } = delivery;
  const send: (message: WorkerMessage) => void = port.postMessage.bind(port);
  // With these, code could flood the frame with messages, multiply itself, or leave unheard.
  // And WebKit opens caches even for a frame with no origin.
  for (let scope: object | null = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of ['delivery', 'postMessage', 'Worker', 'close', 'caches']) {
      Reflect.deleteProperty(scope, name);
    }
  }
  try {
    const { create, snapshot } = await prepare(supplies);
    const answer = serve(create, send);
    port.onmessage = ({ data }) => answer(data);
    send({ type: 'ready', snapshot, slowness: measureSlowness() });
  } catch (error) {
    const needs = error instanceof Forbidden ? error.message : undefined;
    send({ type: 'failed', text: String(error), needs });
  }
}
