// Check, Stop, and the menus under the editor.

import { html, nothing, type TemplateResult } from 'lit-html';
import { type Message, message } from '../../base/messages.ts';
import type { Desk } from '../desk.ts';
import type { Draft } from '../editor/draft.ts';
import {
  exampleCode,
  exampleFile,
  exampleId,
  exampleName,
  MISTAKES,
  SOLUTIONS,
  STARTER,
} from '../editor/examples.ts';
import { LANGUAGES } from '../editor/language.ts';
import type { Saved } from '../editor/storage.ts';
import { FIRST_TASK, TASKS, taskNamed } from '../tasks/tasks.ts';
import { chosenIn, option } from './parts.ts';
import { text } from './words.ts';

/** Enough of a draft to know it by: the name of its function, and its length. */
function earlierName({ code }: Saved): Message {
  const names = code.match(/\w*(knight|move|step)\w*(?= *(\(|= *(\(|function)))/gi);
  return message('code-draft-earlier', {
    name: names?.[0] ?? '…',
    lines: code.trim().split('\n').length,
  });
}

function programs(desk: Desk): TemplateResult {
  const { open, own, edits, example, isEdited, task = FIRST_TASK, language } = desk.draft;
  const saved = (one: Saved, name: Message | string, value = one.id): TemplateResult =>
    option(value, name, one.id === open.id);
  const examples = (ids: string[]): TemplateResult[] =>
    ids
      .filter((id) => id === STARTER || exampleCode(exampleFile(task, id, language)))
      .map((id) => option(id, exampleName(id), id === example && !isEdited));
  const group = (key: string, options: TemplateResult[]): unknown =>
    options.length ? html`<optgroup label=${text(key)}>${options}</optgroup>` : nothing;
  const choose = (value: string, draft: Draft): void => {
    const found = value ? [...own, ...edits].find(({ id }) => id === value) : own[0];
    if (found) draft.openSaved(found);
    else draft.openExample(value || STARTER);
  };
  return html`<select aria-label=${text('code-examples')} @change=${(event: Event) => desk.change((draft) => choose(chosenIn(event), draft))}>
    ${own.map((one, index) => (index ? saved(one, earlierName(one)) : saved(one, 'code-example-own', '')))}
    ${edits.map((one) => saved(one, message('code-draft-edited', { name: exampleName(exampleId(one.example ?? '')) })))}
    ${examples([STARTER])} ${group('code-solutions', examples(SOLUTIONS))} ${group('code-mistakes', examples(MISTAKES))}
  </select>`;
}

function languages(desk: Desk): TemplateResult {
  const { chosen, recognised } = desk.draft;
  const choose = (event: Event): void =>
    desk.change((draft) =>
      draft.chooseLanguage(LANGUAGES.find((id) => id === chosenIn(event)) ?? null),
    );
  return html`<select aria-label=${text('code-language')} @change=${choose}>
    ${option('', message('code-recognised', { language: message(`code-language-${recognised}`) }), !chosen)}
    ${LANGUAGES.map((id) => option(id, `code-language-${id}`, id === chosen))}
  </select>`;
}

function tasks(desk: Desk): unknown {
  if (desk.settings.isTaskFixed) return nothing;
  const { task } = desk.draft;
  const choose = (event: Event): void => {
    desk.change((draft) => draft.chooseTask(taskNamed(chosenIn(event))));
    desk.clear();
  };
  return html`<select aria-label=${text('code-tasks')} @change=${choose}>
    ${option('auto', 'code-task-name-auto', !task)}
    ${TASKS.map((one) => option(one.id, `code-task-name-${one.id}`, one === task))}
  </select>`;
}

export function toolbar(desk: Desk): TemplateResult {
  const stop = (): void => {
    desk.check?.stop();
    document.getElementById('check')?.focus();
  };
  return html`<div class="toolbar">
    <button id="check" title=${text('code-check-keys')} @click=${() => desk.run()}>${text('code-check')}</button>
    <button ?hidden=${!desk.check?.isBusy} @click=${stop}>${text('code-stop')}</button>
    <span class="menus">${programs(desk)}${languages(desk)}${tasks(desk)}</span>
  </div>`;
}
