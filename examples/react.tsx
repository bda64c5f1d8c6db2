// React 19 passes props to a custom element as properties, and on… props as event listeners.
// A server writes props as attributes and drops any that is a list or `false`, so options are text.
// Render <Demo /> in the browser, or on a server and then hydrate it.

import 'knight-moves';
import type { KnightEvents } from 'knight-moves';
import { type ReactNode, useState } from 'react';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'knight-moves': {
        to: string;
        algorithms: string;
        window: string;
        'onknight-solve': (event: CustomEvent<KnightEvents['knight-solve']>) => void;
      };
    }
  }
}

export function Demo(): ReactNode {
  const [to, setTo] = useState('7, 2');
  const [moves, setMoves] = useState<number | null>();
  return (
    <main>
      <button type="button" onClick={() => setTo('20, 0')}>
        Go farther
      </button>
      <h1>{moves} moves</h1>
      <knight-moves
        to={to}
        algorithms="bfs dfs"
        window="false"
        onknight-solve={({ detail }) => setMoves(detail.results.bfs?.moves)}
      />
    </main>
  );
}
