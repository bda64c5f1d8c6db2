// One file being made at a time, with its progress, until it is saved or cancelled.

import type { Slicing } from '../../engine/jobs.ts';
import { download, type Opening } from '../dialog.ts';

export class Saving {
  /** The name of the file that is being made, and how far that has got. */
  current?: { name: string; share: number };
  hasFailed = false;
  readonly #opening: Opening;
  #stop?: AbortController;

  constructor(opening: Opening) {
    this.#opening = opening;
    opening.signal.addEventListener('abort', () => this.cancel());
  }

  cancel(): void {
    this.#stop?.abort();
  }

  async save(name: string, make: (slicing: Slicing) => Promise<Blob>): Promise<void> {
    if (this.current) return;
    const { session, refresh } = this.#opening;
    const { race } = session.state;
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    // The runs that it reads are freed when a new race comes.
    const unsubscribe = session.subscribe((state) => state.race === race || this.cancel());
    const onProgress = (share: number): void => {
      this.current = { name, share };
      refresh();
    };
    this.hasFailed = false;
    onProgress(0);
    try {
      const file = await make({ signal, onProgress });
      if (!signal.aborted) download(name, file);
    } catch (error) {
      this.hasFailed = !signal.aborted;
      if (this.hasFailed) throw error;
    } finally {
      unsubscribe();
      this.current = undefined;
      refresh();
    }
  }
}
