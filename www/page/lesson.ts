// Fills in the lesson's numbers. An <output> names a result in data-of and the search in the rest.

import type { SearchOptions, search } from '../api.d.ts';

declare const KnightMoves: { search: typeof search };

for (const output of document.querySelectorAll('output')) {
  const { of, ...options } = output.dataset;
  // These are part of the text, not news for a screen reader to announce.
  output.ariaLive = 'off';
  KnightMoves.search({ algorithm: 'bfs', ...options } as SearchOptions).then((run) => {
    output.value = (run[of as 'moves' | 'expanded'] ?? Infinity).toLocaleString('en');
    run.free();
  });
}
