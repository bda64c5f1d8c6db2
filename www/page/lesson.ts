// Puts a lesson in its language, and fills in its numbers. An <output> names a result in data-of and
// the search in the rest. With `for`, it starts from the problem of that figure.

import { render } from 'lit-html';
import type { KnightMovesElement, SearchOptions, search } from '../api.d.ts';
import { pick } from '../base/equal.ts';
import { message, say } from '../base/messages.ts';
import { LANGUAGES } from '../engine/dialects.ts';
import { nextTask } from '../engine/jobs.ts';
import { languageSwitch, setLanguage } from './language.ts';
import { rememberedLanguage, rememberLanguage } from './programming-language.ts';

declare const KnightMoves: { search: typeof search };

setLanguage(new URLSearchParams(location.search).get('lang'));
render(languageSwitch(), document.getElementById('site') as HTMLElement);

// The listings are all in the reader's programming language.
const listings = document.querySelectorAll<KnightMovesElement>('knight-moves[language]');
function showListings(): void {
  const language = rememberedLanguage(LANGUAGES);
  if (language) for (const listing of listings) listing.language = language;
}
showListings();
for (const listing of listings) {
  // `input` leaves the shadow tree, but comes before the `change` that sets the option.
  listing.addEventListener('input', (event) => {
    const { value } = event.composedPath()[0] as HTMLSelectElement;
    if (!LANGUAGES.some((id) => id === value)) return;
    rememberLanguage(value);
    showListings();
  });
}

// A square stays on one line.
const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
for (let text = texts.nextNode() as Text | null; text; text = texts.nextNode() as Text | null) {
  text.data = text.data.replace(/, (?=−?\w+\))/g, ',\u00a0');
}

function problemOf(id: string): Partial<SearchOptions> {
  const figure = id && document.querySelector<KnightMovesElement>(`#${id}`);
  return figure
    ? pick(figure, ['to', 'from', 'leaper', 'board', 'blocked', 'costs', 'estimate'])
    : {};
}

async function fillIn(): Promise<void> {
  for (const output of document.querySelectorAll('output')) {
    const { of, ...own } = output.dataset;
    const options = { ...problemOf(output.htmlFor.value), ...own };
    // These are part of the text, not news for a screen reader to announce.
    output.ariaLive = 'off';
    await nextTask();
    const run = await KnightMoves.search({ algorithm: 'bfs', ...options } as SearchOptions);
    const value = run[of as 'moves' | 'fewest' | 'cost' | 'expanded'] ?? Infinity;
    output.value = say(message('verbatim', { value }), { locale: document.documentElement.lang });
    run.free();
  }
}
void fillIn();
