// The listing, with this step's lines marked and its variables beside them.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { DIALECTS } from '../code/dialects.ts';
import { highlight } from '../code/highlight.ts';
import type { Frame, Solved } from '../race.ts';
import type { Session } from '../session.ts';
import { copyButton, select, type View } from './parts.ts';

const LANGUAGES = Object.entries(DIALECTS).map(([id, { name }]): [string, string] => [id, name]);
/** A list of thousands of obstacles is cut to this on screen. The copy is whole. */
const LONGEST_LINE = 400;

export function code(session: Session, _id: string, solved: Solved, frame: Frame): View {
  const { store } = session;
  const { language } = store.options;
  const blocks = solved.source.listing(language);

  const lines = blocks.map(({ label, text }, index) => {
    const isFirst = blocks.findIndex((block) => block.label === label) === index;
    const isRunning = label === frame.line;
    const values = isFirst ? frame.variables.filter(({ line }) => line === label) : [];
    return html`<div class="block ${isRunning ? 'running' : frame.lines.includes(label) ? 'ran' : ''}" data-line=${label}
      aria-current=${isRunning ? 'step' : nothing} ${guard([isRunning, blocks], () => ref(isRunning && isFirst ? follow : undefined))}>${values.map(
        ({ text }) => html`<var>${text}</var>`,
      )}${guard([text], () => text.split('\n').map(sourceLine))}</div>`;
  });
  const source = `${blocks.map(({ text }) => text).join('\n')}\n`;
  return html`<div class="panel code" part="code">
    <div class="row">${select('Language', language, LANGUAGES, (language) => session.change({ language }))}${copyButton(store, 'Copy code', source)}</div>
    <div class="scroll" tabindex="0" role="group" aria-label="Code">${lines}</div>
  </div>`;
}

/** A long line wraps with a hanging indent, so that its depth still shows. */
function sourceLine(line: string): View {
  const shown = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} …` : line;
  return html`<code .style=${`--hang:${Math.max(0, line.search(/\S/)) + 3}ch`}>${highlight(shown)}</code>`;
}

/** Scrolls the listing, and never the host page, to the running line. */
function follow(block?: Element): void {
  if (!(block instanceof HTMLElement)) return;
  // An observer first reports between layout and paint, so measuring there forces no layout.
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    const box = block.parentElement;
    if (!box) return;
    const top = block.offsetTop - box.scrollTop;
    if (top < 0 || top + block.offsetHeight > box.clientHeight * 0.7) {
      box.scrollTop = block.offsetTop - box.clientHeight / 4;
    }
  });
  observer.observe(block);
}
