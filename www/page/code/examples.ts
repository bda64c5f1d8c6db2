// The programs in the menu: a starter, our own listings, and classic mistakes.

import { listings } from 'inline:assets';
import { type Message, message } from '../../base/messages.ts';
import type { Runnable } from './protocol.ts';

const EXTENSIONS: Record<Runnable, string> = { javascript: 'js', typescript: 'js', python: 'py' };

export const STARTER = 'starter';
export const SOLUTIONS = ['bfs', 'bidirectional', 'dfs', 'astar', 'formula'];
export const MISTAKES = ['late', 'unvisited', 'clamped', 'signs', 'base'];

export function exampleName(id: string): Message {
  return SOLUTIONS.includes(id)
    ? message(`algorithm-${id}`, { memo: 'on' })
    : message(`code-example-${id}`);
}

export function exampleCode(id: string, language: Runnable): string {
  const extension = EXTENSIONS[language];
  const code = listings[id]?.[extension] ?? EXAMPLES[`${id}.${extension}`] ?? '';
  // A listing labels its lines for the code panel.
  return code.replace(/^ *(#|\/\/) @\w+\n/gm, '');
}
