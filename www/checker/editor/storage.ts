// The learner's drafts in the browser's storage, which every tab shares. This is a stored format.

import { browserStorage } from '../../base/storage.ts';
import type { Language } from '../language.ts';

export interface Saved {
  id: string;
  code: string;
  /** The task that it is for, once that is known. */
  task: string | null;
  /** The file of the example that it is an edit of. The learner's own solutions have none. */
  example: string | null;
  /** What it was last recognised as. Drafts that were stored without it are read again. */
  language?: Language;
}

const KEY = 'knight-moves-drafts';
/** Release 0.1 kept one solution here, as plain text. */
const OLD_KEY = 'knight-moves-code';

function stored(): Saved[] {
  try {
    const drafts: Saved[] = JSON.parse(browserStorage.get(KEY));
    return drafts.filter((draft) => typeof draft?.code === 'string');
  } catch {
    return [];
  }
}

/** The latest first. */
export function savedDrafts(): Saved[] {
  const [drafts, code] = [stored(), browserStorage.get(OLD_KEY)];
  const isMigrated = !code || drafts.some((draft) => draft.code === code);
  const id = `old-${drafts.length}`;
  return isMigrated ? drafts : [{ id, code, task: 'infinite', example: null }, ...drafts];
}

/** Takes the place of the draft with the same id. An empty one is removed. False if storage refuses. */
export function save(draft: Saved): boolean {
  const isSame = (other: Saved): boolean =>
    other.id === draft.id ||
    (other.example === draft.example &&
      other.code === draft.code &&
      (other.language ?? draft.language) === draft.language &&
      (other.task ?? draft.task) === draft.task);
  const drafts = [draft, ...savedDrafts().filter((other) => !isSame(other))].filter(({ code }) =>
    code.trim(),
  );
  const isStored = browserStorage.set(KEY, JSON.stringify(drafts));
  if (isStored && browserStorage.get(OLD_KEY)) browserStorage.set(OLD_KEY, '');
  return isStored;
}
