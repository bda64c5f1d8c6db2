// The one owner of an element's state. It never leaves control/.

import type { KnightEvents } from '../api.d.ts';
import { INITIAL, type State } from '../model/state.ts';

export type Emit = <Name extends keyof KnightEvents>(
  name: Name,
  detail: KnightEvents[Name],
) => void;

export class Store {
  #state = INITIAL;
  readonly #listeners = new Set<(state: State) => void>();

  constructor(readonly emit: Emit) {}

  get state(): State {
    return this.#state;
  }

  update(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener(this.#state);
  }

  subscribe(listener: (state: State) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
