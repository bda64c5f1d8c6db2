// One element's state, to read, and the named actions that are the only way to change it.

import type { Square } from '../base/geometry.ts';
import type { Message } from '../base/messages.ts';
import { type State, toolOf } from '../model/state.ts';
import { followState } from './analyses.ts';
import { Editing } from './editing.ts';
import { Exercising } from './exercising.ts';
import { JobRunner } from './job-runner.ts';
import { Playback } from './playback.ts';
import { Requests } from './requests.ts';
import { type Emit, Store } from './store.ts';
import { Viewing } from './viewing.ts';

export class Session {
  readonly #store: Store;
  readonly playback: Playback;
  readonly requests: Requests;
  readonly editing: Editing;
  readonly viewing: Viewing;
  readonly exercising: Exercising;

  /** `say` words the events that carry a sentence. */
  constructor(emit: Emit, say: (message: Message) => string) {
    const store = new Store(emit);
    const jobs = new JobRunner(store);
    this.#store = store;
    this.playback = new Playback(store);
    this.requests = new Requests(store, jobs, this.playback);
    this.editing = new Editing(store, this.requests, this.playback);
    this.viewing = new Viewing(store, this.requests);
    this.exercising = new Exercising(store, jobs, this.playback, say);
    followState(store, jobs);
  }

  get state(): State {
    return this.#store.state;
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: (state: State) => void): () => void {
    return this.#store.subscribe(listener);
  }

  /** A click, a tap or Enter on a square. Beyond the board's edge there is none. */
  choose(square: Square): void {
    if (this.state.race?.board.barrier(square) === 'off-board') return;
    const actions = {
      answer: () => this.exercising.click(square),
      target: () => this.editing.setTarget(square),
      start: () => this.editing.moveStart(square),
      block: () => this.editing.toggleBlocked(square),
      mud: () => this.editing.toggleMud(square),
      inspect: () => this.viewing.inspect(square),
    };
    actions[toolOf(this.state)]();
  }
}
