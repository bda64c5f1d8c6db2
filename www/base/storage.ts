// Text that outlasts the page. The browser's storage throws in a sandboxed frame and when it is
// full; what it refuses is then kept for as long as the page lasts.

class Storage {
  readonly #unsaved = new Map<string, string>();
  /** The browser tells every page of a change but the one that made it. */
  readonly #changes = new EventTarget();

  constructor(private readonly area: 'localStorage' | 'sessionStorage') {}

  /** Empty if there is nothing under the key. */
  get(key: string): string {
    try {
      return this.#unsaved.get(key) ?? globalThis[this.area].getItem(key) ?? '';
    } catch {
      return '';
    }
  }

  /** Returns false if the text will last only as long as the page. */
  set(key: string, text: string): boolean {
    queueMicrotask(() => this.#changes.dispatchEvent(new Event('storage')));
    try {
      globalThis[this.area].setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
    }
    return !this.#unsaved.has(key);
  }

  /** Calls back after anything is stored, in this page or another of the same site. */
  watch(listener: () => void, signal: AbortSignal): void {
    for (const source of [this.#changes, globalThis]) {
      source.addEventListener('storage', listener, { signal });
    }
  }
}

export const browserStorage = new Storage('localStorage');
export const tabStorage = new Storage('sessionStorage');

/** In a frame of another site, Safari accepts what is stored and later forgets it. */
export function isInForeignFrame(): boolean {
  try {
    return globalThis.top?.origin !== globalThis.origin;
  } catch {
    return true;
  }
}
