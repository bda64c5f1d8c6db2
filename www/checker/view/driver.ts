// For a language that does not run here: the driver, how to run it, and a box for what it prints.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { message } from '../../base/messages.ts';
import type { Invocation } from '../call/program.ts';
import { driverFor, hasDriver } from '../driver/driver.ts';
import type { Workbench } from '../workbench.ts';
import { callLine } from './call-line.ts';
import { copyButton, line } from './parts.ts';
import { text } from './words.ts';

function steps({ program }: Workbench, invocation: Invocation): TemplateResult {
  const { text: driver, usage } = driverFor(program, invocation);
  return html`<div class="step">
      ${line(usage ? message('code-driver-save', { file: usage.file }) : 'code-driver-write')}
      ${keyed(driver, copyButton('code-driver-copy', '#driver'))}
    </div>
    <textarea id="driver" readonly wrap="off" translate="no" aria-label=${text('code-driver')} .value=${driver}></textarea>
    <div class="step">
      ${line('code-driver-run')}${usage?.commands.map((command) => html`<code translate="no">${command}</code>`)}
      ${program.language === 'cpp' ? line('code-driver-windows', 'quiet') : nothing}
    </div>`;
}

export function driver(workbench: Workbench): TemplateResult {
  const { program, draft } = workbench;
  const [invocation] = workbench.invocations;
  const isOther = program.language === 'other';
  const title = text(
    !invocation || isOther
      ? 'code-verdict-unjudged'
      : message('code-driver-title', { language: message(`code-language-${program.language}`) }),
  );
  const obstacle = draft.choice.line
    ? 'code-bad-line'
    : (program.obstacle ?? 'code-driver-no-function');
  const read = ({ target }: Event): void => {
    const { value } = target as HTMLTextAreaElement;
    if (value.trim()) workbench.read(value);
  };
  const origins = hasDriver(program.language) ? invocation?.origins : undefined;
  return html`<section class="driver" aria-label=${title}>
    ${keyed(title, html`<h2>${title}</h2>`)}
    ${isOther ? line('code-driver-other') : nothing} ${invocation ? nothing : line(obstacle)}
    ${callLine(workbench, invocation?.line, invocation?.convention, origins)}
    ${invocation ? steps(workbench, invocation) : nothing}
    <textarea aria-label=${text('code-driver-output')} placeholder=${text('code-driver-paste')} wrap="off" spellcheck="false" @input=${read}></textarea>
  </section>`;
}
