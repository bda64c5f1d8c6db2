// The one owner of an element's state. It never leaves control/.

import type { KnightEvents } from '../api.d.ts';
import type { Fault } from '../model/notice.ts';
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

  /** Adds a fault to the notice on screen, and tells the host page. */
  refuse(fault: Fault, change: Partial<State> = {}): void {
    const { notice } = this.#state;
    const faults = [...(notice?.kind === 'refused' ? notice.faults : []), fault];
    this.update({ ...change, notice: { kind: 'refused', faults } });
    this.emit('knight-error', { message: fault.refusal.message });
  }

  subscribe(listener: (state: State) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
