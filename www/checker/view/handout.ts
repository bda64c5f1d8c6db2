// For a language that does not run here: the driver, how to run it, and a box for what it prints.

import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { message } from '../../base/messages.ts';
import type { Desk } from '../desk.ts';
import { driverFor } from '../driver/driver.ts';
import type { DriverFit } from '../driver/signatures.ts';
import { tidy } from '../editor/language.ts';
import { callingMenu, line } from './parts.ts';
import { formName } from './report.ts';
import { text } from './words.ts';

/** A frame may have no clipboard. The text is then left selected, for her to copy. */
function copy({ target }: Event): void {
  const box = document.querySelector<HTMLTextAreaElement>('#driver');
  box?.select();
  navigator.clipboard?.writeText(box?.value ?? '').then(
    () => (target as HTMLElement).classList.add('is-done'),
    () => box?.focus(),
  );
}

function steps(desk: Desk, fit: DriverFit, fits: DriverFit[]): TemplateResult {
  const { open, language } = desk.draft;
  const { text: driver, usage } = driverFor(tidy(open.code), language, fit);
  const name = message(`code-language-${language}`);
  return html`<div class="as">${line(message('code-driver-calls', { form: formName(fit) }))}
      ${callingMenu(fits, fit, (chosen) => desk.callAs(chosen))}</div>
    <div class="step">
      ${line(usage ? message('code-driver-save', { file: usage.file }) : message('code-driver-write', { language: name }))}
      ${keyed(driver, html`<button @click=${copy}>${text('code-driver-copy')}</button>`)}
    </div>
    <textarea id="driver" readonly wrap="off" translate="no" aria-label=${text('code-driver')} .value=${driver}></textarea>
    <div class="step">
      ${line('code-driver-run')}${usage ? html`<code translate="no">${usage.command} > output.txt</code>` : nothing}
    </div>`;
}

export function handout(desk: Desk): TemplateResult {
  const { fits, fit } = desk.driving;
  const title = text(
    message('code-driver-title', { language: message(`code-language-${desk.draft.language}`) }),
  );
  const read = ({ target }: Event): void => {
    const { value } = target as HTMLTextAreaElement;
    if (value.trim()) desk.read(value);
  };
  return html`<section class="handout" aria-label=${title}>
    ${keyed(title, html`<h2>${title}</h2>`)}
    ${fit ? steps(desk, fit, fits) : line('code-driver-no-function')}
    <textarea aria-label=${text('code-driver-output')} placeholder=${text('code-driver-paste')} wrap="off" spellcheck="false" @input=${read}></textarea>
  </section>`;
}
