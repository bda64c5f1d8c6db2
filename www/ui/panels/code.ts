// The listing, with this step's lines marked and its variables beside them.

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { equal } from '../../base/equal.ts';
import { message } from '../../base/messages.ts';
import {
  dialectOf,
  type Frame,
  LANGUAGES,
  type ListingChoice,
  type Run,
  variablesIn,
} from '../../engine/index.ts';
import { isFigure } from '../../model/state.ts';
import { copyButton, select } from '../parts.ts';
import type { Template, View, Words } from '../view.ts';
import { highlight } from './highlight.ts';

/** A list of thousands of obstacles is cut to this on screen. The copy is whole. */
const LONGEST_LINE = 400;

type Listing = ReturnType<Run['program']> & {
  choice: ListingChoice;
  words: Words;
  blocks: ReturnType<Run['listing']>;
};
const listings = new WeakMap<Run, Listing>();

function listingOf(run: Run, choice: ListingChoice, words: Words): Listing {
  const known = listings.get(run);
  if (known?.words === words && equal(known.choice, choice)) return known;
  const blocks = run.listing(choice, words.locale);
  const listing = { choice, words, blocks, ...run.program(choice, words.locale) };
  listings.set(run, listing);
  return listing;
}

export function code(view: View, run: Run, frame: Frame): Template {
  const { session, state, words } = view;
  const { language, returns } = state.options;
  const { blocks, text, warning } = listingOf(run, { language, returns }, words);
  const windowNote = run.windowNote
    ? html`<p class="note">${words.say(run.windowNote)}</p>`
    : nothing;
  const variables = variablesIn(blocks, frame.variables);
  const lines = blocks.map(({ label, text }, index) => {
    const isFirst = blocks.findIndex((block) => block.label === label) === index;
    const isRunning = label === frame.line;
    const values = isFirst ? variables.filter(({ line }) => line === label) : [];
    return html`<div class="block ${isRunning ? 'running' : frame.lines.includes(label) ? 'ran' : ''}" data-line=${label}
      aria-current=${isRunning ? 'step' : nothing} ${guard([isRunning, blocks], () => (isRunning && isFirst ? ref((block) => block && follow(block as HTMLElement)) : nothing))}>${values.map(
        (variable) => html`<var>${valueText(variable, words)}</var>`,
      )}${guard([text], () => text.split('\n').map(sourceLine))}${label === 'allowed' ? windowNote : nothing}</div>`;
  });
  const languages = LANGUAGES.map((id): [string, string] => [id, dialectOf(id, words.locale).name]);
  const answers = ['moves', 'route'].map((id): [string, string] => [
    id,
    words.say(`returns-${id}`),
  ]);
  const answer = run.canReturnRoute
    ? select(words.say('select-returns'), returns, answers, (returns) =>
        session.requests.change({ returns }),
      )
    : nothing;
  const tools = html`<div class="row">${select(words.say('language'), language, languages, (language) => session.requests.change({ language }))}${answer}${copyButton(view, words.say('copy-code'), text)}</div>`;
  const { notation, origin } = state.options;
  const numbers = notation === 'rowcol' || origin ? message('code-own-numbers') : null;
  const remarks = [run.fold, numbers, warning].map((remark) =>
    remark ? html`<p class="note">${words.prose(remark)}</p>` : nothing,
  );

  return html`<div class="panel code" part="code">${isFigure(state) ? nothing : tools}${remarks}
    <div class="scroll" tabindex=${isFigure(state) ? nothing : 0} role="group" aria-label=${words.say('tab-code')}>${lines}</div>
  </div>`;
}

/** Where the code works on a mirror image, it says which value is the code's and which the board's. */
export function valueText({ text, onBoard }: Frame['variables'][0], words: Words): string {
  return onBoard ? words.say('variable-mirrored', { text, onBoard }) : text;
}

/** A long line wraps with a hanging indent, so that its depth still shows. */
function sourceLine(line: string): Template {
  const shown = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} …` : line;
  return html`<code .style=${`--hang:${Math.max(0, line.search(/\S/)) + 3}ch`}>${highlight(shown)}</code>`;
}

/** Scrolls the listing, and never the host page, to the running line. */
function follow(block: HTMLElement): void {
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
