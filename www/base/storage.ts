// Text that outlasts the page. The browser's storage throws in a sandboxed frame and when it is
// full; what it refuses is then kept for as long as the page lasts.

class Storage {
  readonly #unsaved = new Map<string, string>();

  constructor(private readonly area: 'localStorage' | 'sessionStorage') {}

  /** Empty if there is nothing under the key. */
  get(key: string): string {
    try {
      return this.#unsaved.get(key) ?? globalThis[this.area].getItem(key) ?? '';
    } catch {
      return '';
    }
  }

  set(key: string, text: string): void {
    try {
      globalThis[this.area].setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
    }
  }
}

export const browserStorage = new Storage('localStorage');
export const tabStorage = new Storage('sessionStorage');
