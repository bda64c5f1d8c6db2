// What the page's address asks for.

import { type Message, message } from '../base/messages.ts';
import { isOn, parametersOf } from '../page/read-link.ts';
import { TASKS } from './engine.ts';
import { LANGUAGES } from './language.ts';

const ALIASES: Record<string, string> = {
  js: 'javascript',
  ts: 'typescript',
  py: 'python',
  'c++': 'cpp',
  c: 'cpp',
  'c#': 'csharp',
};

export function settingsOf(query: string, isFramed: boolean) {
  const parameters = parametersOf(query);
  const faults: Message[] = [];
  function choice<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const given = parameters.get(name)?.trim().toLowerCase();
    const found = values.find((value) => value === (ALIASES[given ?? ''] ?? given));
    if (given && !found)
      faults.push(message('code-bad-setting', { name, values: values.join(', ') }));
    return found;
  }

  const chosen = choice('task', ['auto', ...TASKS]);
  const task = chosen === 'auto' ? undefined : chosen;
  return {
    task,
    isFramed,
    isTaskFixed: isFramed && !!task,
    language: choice('language', LANGUAGES),
    theme: choice('theme', ['auto', 'light', 'dark'] as const) ?? 'auto',
    embed: isOn(parameters.get('embed')),
    faults,
  };
}

export type Settings = ReturnType<typeof settingsOf>;
