// The catalogues that have been added. A language's script may load before the main one or after
// it, and the main one may load twice, so they all share one list.

interface Locales {
  added: [tag: string, text: string][];
  /** Told when one has been added. */
  listeners: Set<() => void>;
}

const SHARED = Symbol.for('knight-moves.locales');
const everywhere = globalThis as { [SHARED]?: Locales };
everywhere[SHARED] ??= { added: [], listeners: new Set() };

export const locales: Locales = everywhere[SHARED];

export function register(tag: string, text: string): void {
  locales.added.push([tag.toLowerCase(), text]);
  for (const listener of locales.listeners) listener();
}
