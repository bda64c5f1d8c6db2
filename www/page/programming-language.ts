// The programming language that the reader last chose, on any page of the site.

import { browserStorage } from '../base/storage.ts';

const KEY = 'knight-moves:language';

/** Each page offers its own languages, and a JavaScript listing is also TypeScript. */
export function rememberedLanguage<Id extends string>(offered: readonly Id[]): Id | undefined {
  const stored = browserStorage.get(KEY);
  const wanted = stored === 'typescript' ? [stored, 'javascript'] : [stored];
  return wanted.flatMap((id) => offered.filter((one) => one === id))[0];
}

export function rememberLanguage(id: string): void {
  browserStorage.set(KEY, id);
}
