// Where the page's exercises keep their progress: in the browser, unless the page names another place.

import { browserStorage, isInForeignFrame } from '../base/storage.ts';
import type { Attempt, SaveStatus } from './exercise.ts';

export interface ProgressStore {
  readonly status: SaveStatus;
  /** Who is answering, if the store knows. Nobody is then asked for a name. */
  readonly learner?: string;
  /** Empty if there is nothing under the key. */
  get(key: string): string;
  /** `answered` is the attempt, when what has changed is that it has one more answer. */
  set(key: string, text: string, answered?: Attempt): void;
  handIn?(): void;
}

class BrowserStore implements ProgressStore {
  #isRefused = false;

  get status(): SaveStatus {
    return this.#isRefused ? 'unsaved' : isInForeignFrame() ? 'unsure' : 'kept';
  }

  get(key: string): string {
    return browserStorage.get(key);
  }

  set(key: string, text: string): void {
    this.#isRefused = !browserStorage.set(key, text);
  }
}

export let progressStore: ProgressStore = new BrowserStore();

/** To be called before any exercise is shown. */
export function keepProgressIn(store: ProgressStore): void {
  progressStore = store;
}
