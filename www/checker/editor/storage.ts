// Her drafts in the browser's storage, which every tab shares. This is a stored format.

import { browserStorage } from '../../base/storage.ts';
import { FIRST_TASK } from '../tasks/tasks.ts';

export interface Saved {
  id: string;
  code: string;
  /** The task that it is for, once that is known. */
  task: string | null;
  /** The file of the example that it is an edit of. Her own solutions have none. */
  example: string | null;
}

const KEY = 'knight-moves-drafts';
/** Release 0.1 kept one solution here, as plain text. */
const OLD_KEY = 'knight-moves-code';
/** Of her own solutions to one task, so many of the latest are kept. */
const KEPT = 10;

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
  return isMigrated ? drafts : [{ id, code, task: FIRST_TASK.id, example: null }, ...drafts];
}

/** Takes the place of the draft with the same id. An empty one is removed. */
export function save(draft: Saved): void {
  const isSame = (other: Saved): boolean =>
    other.id === draft.id ||
    (other.example === draft.example &&
      other.code === draft.code &&
      (other.task ?? draft.task) === draft.task);
  const drafts = [draft, ...savedDrafts().filter((other) => !isSame(other))].filter(({ code }) =>
    code.trim(),
  );
  const surplus = drafts.filter(({ task, example }) => !example && task === draft.task).slice(KEPT);
  const isStored = browserStorage.set(
    KEY,
    JSON.stringify(drafts.filter((one) => !surplus.includes(one))),
  );
  if (isStored && browserStorage.get(OLD_KEY)) browserStorage.set(OLD_KEY, '');
}
