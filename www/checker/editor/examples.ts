// The programs in the menu: a starter, our own solutions, and classic mistakes.

import { listings } from 'inline:assets';
import { type Message, message } from '../../base/messages.ts';
import type { Task } from '../engine.ts';
import type { Language } from '../language.ts';

const EXTENSIONS: Partial<Record<Language, string>> = {
  javascript: 'js',
  typescript: 'ts',
  python: 'py',
  ruby: 'rb',
  rust: 'rs',
  csharp: 'cs',
  kotlin: 'kt',
  other: 'txt',
};

export const extensionOf = (language: Language): string => EXTENSIONS[language] ?? language;

export const STARTER = 'starter';
export const WITH_STARTER: Language[] = [
  'python',
  'javascript',
  'typescript',
  'cpp',
  'java',
  'ruby',
];
export const SOLUTIONS = ['bfs', 'bidirectional', 'dfs', 'astar', 'formula'];
export const MISTAKES = ['late', 'unvisited', 'clamped', 'signs', 'base'];

export function exampleName(id: string): Message {
  return SOLUTIONS.includes(id)
    ? message(`algorithm-${id}`, { memo: 'on' })
    : message(`code-example-${id}`);
}

/** Its path under examples/. */
export const exampleFile = (task: Task, id: string, language: Language): string =>
  `${task}/${id}.${language === 'typescript' ? 'js' : extensionOf(language)}`;

export const exampleId = (file: string): string => file.split(/[/.]/)[1] ?? '';

/** Empty if there is no such example. */
export function exampleCode(file: string): string {
  const [task, id = '', extension = ''] = file.split(/[/.]/);
  const listing = task === 'infinite' ? listings[id]?.[extension] : undefined;
  // A listing labels its lines for the code panel.
  return (listing ?? EXAMPLES[file] ?? '').replace(/^ *(#|\/\/) @\w+\n/gm, '');
}
