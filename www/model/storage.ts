// Text that outlasts the page or, where the browser denies storage, lasts as long as it.

const PREFIX = 'knight-moves:';
const unsaved = new Map<string, string>();

export function recall(key: string): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? '';
  } catch {
    return '';
  }
}

export function keep(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
