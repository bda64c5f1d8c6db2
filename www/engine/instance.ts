// Instances of the WebAssembly module. Their memory never shrinks, but it is collected with them:
// so small work shares one, and large work gets one of its own.

import link from 'inline:bindings';
import gzipped from 'inline:module';
import { gunzipSync } from 'fflate';
import { type Message, message } from '../base/messages.ts';
import { Crash, Refusal } from './refusal.ts';

type Bindings = ReturnType<typeof link>;

/** A shared instance that has grown past this many bytes is left to those who still use it. */
const OUTGROWN = 48 << 20;

let module: WebAssembly.Module | undefined;
let shared: Instance | undefined;

export class Instance {
  readonly #bindings = link();
  readonly #memory: WebAssembly.Memory;
  /** A trap abandons Rust halfway through a call, so no new work may begin after one. */
  hasTrapped = false;

  constructor() {
    try {
      // Not `DecompressionStream`: printing and the element's getters cannot wait for a promise.
      module ??= new WebAssembly.Module(gunzipSync(gzipped));
      this.#memory = this.#bindings.initSync({ module }).memory;
    } catch (cause) {
      throw new Refusal(null, message(module ? 'error-memory' : 'error-webassembly'), { cause });
    }
  }

  /** The instance for small work. None starts until one is needed. */
  static get shared(): Instance {
    const isUsable = shared && !shared.hasTrapped && shared.#memory.buffer.byteLength <= OUTGROWN;
    if (!shared || !isUsable) shared = new Instance();
    return shared;
  }

  /** Calls into Rust. Its errors, which are plain data, and its traps are thrown as Refusals. */
  call<Result>(work: (wasm: Bindings) => Result): Result {
    try {
      return work(this.#bindings);
    } catch (thrown) {
      if (thrown instanceof WebAssembly.RuntimeError) {
        this.hasTrapped = true;
        console.error(thrown);
        throw new Crash(thrown);
      }
      if (thrown instanceof Error) throw thrown;
      const { option, reason } = thrown as { option: string | null; reason: Message };
      throw new Refusal(option, reason);
    }
  }
}

/** Asks the shared instance something that leaves nothing behind in it. Throws a Refusal. */
export function ask<Result>(question: (wasm: Bindings) => Result): Result {
  return Instance.shared.call(question);
}
