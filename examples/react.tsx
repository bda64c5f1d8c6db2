// React 19 passes props to a custom element as properties, and on… props as event listeners.
// Bundle this with any bundler, for instance: npx esbuild examples/react.tsx --bundle

import 'knight-moves';
import type { KnightEvents, SquareInput } from 'knight-moves';
import { type ReactNode, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'knight-moves': {
        to: SquareInput;
        algorithms: string;
        'onknight-solve': (event: CustomEvent<KnightEvents['knight-solve']>) => void;
      };
    }
  }
}

function Demo(): ReactNode {
  const [to, setTo] = useState<SquareInput>([5, 5]);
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
        onknight-solve={({ detail }) => setMoves(detail.results.bfs?.moves)}
      />
    </main>
  );
}

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <Demo />
  </StrictMode>,
);
