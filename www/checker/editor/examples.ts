// The programs in the menu: a starter, our own solutions, and classic mistakes.

import { listings } from 'inline:assets';
import { type Message, message } from '../../base/messages.ts';
import { FIRST_TASK, type Task } from '../tasks/tasks.ts';
import type { Language } from './language.ts';

const EXTENSIONS: Partial<Record<Language, string>> = {
  javascript: 'js',
  typescript: 'js',
  python: 'py',
  ruby: 'rb',
  rust: 'rs',
};

export const STARTER = 'starter';
export const SOLUTIONS = ['bfs', 'bidirectional', 'dfs', 'astar', 'formula'];
export const MISTAKES = ['late', 'unvisited', 'clamped', 'signs', 'base'];

export function exampleName(id: string): Message {
  return SOLUTIONS.includes(id)
    ? message(`algorithm-${id}`, { memo: 'on' })
    : message(`code-example-${id}`);
}

/** Its path under examples/. */
export const exampleFile = (task: Task, id: string, language: Language): string =>
  `${task.id}/${id}.${EXTENSIONS[language] ?? language}`;

export const exampleId = (file: string): string => file.split(/[/.]/)[1] ?? '';

/** Empty if there is no such example. */
export function exampleCode(file: string): string {
  const [task, id = '', extension = ''] = file.split(/[/.]/);
  const listing = task === FIRST_TASK.id ? listings[id]?.[extension] : undefined;
  // A listing labels its lines for the code panel.
  return (listing ?? EXAMPLES[file] ?? '').replace(/^ *(#|\/\/) @\w+\n/gm, '');
}
