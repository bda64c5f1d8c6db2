// Check, Stop, and the menus under the editor.

import { html, nothing, type TemplateResult } from 'lit-html';
import { type Message, message } from '../../base/messages.ts';
import type { Draft } from '../editor/draft.ts';
import {
  exampleCode,
  exampleFile,
  exampleId,
  exampleName,
  extensionOf,
  MISTAKES,
  SOLUTIONS,
  STARTER,
} from '../editor/examples.ts';
import type { Saved } from '../editor/storage.ts';
import { TASKS } from '../engine.ts';
import { LANGUAGES } from '../language.ts';
import type { Workbench } from '../workbench.ts';
import { chosenIn, line, option } from './parts.ts';
import { text } from './words.ts';

/** Enough of a draft to know it by: the name of its function, and its length. */
function earlierName({ code }: Saved): Message {
  const names = code.match(/\w*(knight|move|step)\w*(?= *(\(|= *(\(|function)))/gi);
  return message('code-draft-earlier', {
    name: names?.[0] ?? '…',
    lines: code.trim().split('\n').length,
  });
}

function programs(workbench: Workbench): TemplateResult {
  const { open, own, edits, example, isEdited, task = 'infinite', language } = workbench.draft;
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
  return html`<select aria-label=${text('code-examples')} @change=${(event: Event) => workbench.change((draft) => choose(chosenIn(event), draft))}>
    ${own.map((one, index) => (index ? saved(one, earlierName(one)) : saved(one, 'code-example-own', '')))}
    ${edits.map((one) => saved(one, message('code-draft-edited', { name: exampleName(exampleId(one.example ?? '')) })))}
    ${examples([STARTER])} ${group('code-solutions', examples(SOLUTIONS))} ${group('code-mistakes', examples(MISTAKES))}
  </select>`;
}

function languages(workbench: Workbench): TemplateResult {
  const { chosen, recognised } = workbench.draft;
  const choose = (event: Event): void =>
    workbench.chooseLanguage(LANGUAGES.find((id) => id === chosenIn(event)) ?? null);
  return html`<select aria-label=${text('code-language')} @change=${choose}>
    ${option('', message('code-recognised', { language: message(`code-language-${recognised}`) }), !chosen)}
    ${LANGUAGES.map((id) => option(id, `code-language-${id}`, id === chosen))}
  </select>`;
}

function tasks(workbench: Workbench): unknown {
  if (workbench.settings.isTaskFixed) return nothing;
  const { task } = workbench.draft;
  const choose = (event: Event): void => {
    workbench.change((draft) => draft.chooseTask(TASKS.find((id) => id === chosenIn(event))));
    workbench.clear();
  };
  return html`<select aria-label=${text('code-tasks')} @change=${choose}>
    ${option('auto', 'code-task-name-auto', !task)}
    ${TASKS.map((one) => option(one, `code-task-name-${one}`, one === task))}
  </select>`;
}

/** Deleting can be undone until something is typed. */
function remover(workbench: Workbench): unknown {
  const { open, own, edits, removed } = workbench.draft;
  const undo = html`<button @click=${() => workbench.change((draft) => draft.restore())}>${text('code-draft-restore')}</button>`;
  const remove = (): void => {
    workbench.change((draft) => draft.remove());
    workbench.clear();
  };
  const isSaved = [...own, ...edits].some(({ id }) => id === open.id);
  return html`<button ?hidden=${!isSaved} title=${text('code-draft-delete-title')} @click=${remove}>${text('code-draft-delete')}</button>${removed ? undo : nothing}`;
}

/** Where the browser keeps nothing, the code can still be taken away. */
export function unsaved({ draft: { isUnsaved, open, language } }: Workbench): unknown {
  if (!isUnsaved) return nothing;
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(open.code.toWellFormed())}`;
  return html`<div class="unsaved sentences" role="alert">
    ${line('code-unsaved')}<a href=${file} download="solution.${extensionOf(language)}">${text('code-download')}</a>
  </div>`;
}

export function toolbar(workbench: Workbench): TemplateResult {
  const stop = (): void => {
    workbench.check?.stop();
    document.getElementById('check')?.focus();
  };
  return html`<div class="toolbar">
    <button id="check" title=${text('code-check-keys')} @click=${() => workbench.run()}>${text('code-check')}</button>
    <button ?hidden=${!workbench.check?.isBusy} @click=${stop}>${text('code-stop')}</button>
    <span class="menus">${programs(workbench)}${languages(workbench)}${tasks(workbench)}</span>
    ${remover(workbench)}
  </div>`;
}
