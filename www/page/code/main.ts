// Your code: judges a learner's own solution, and plays it on the board.

import { render } from 'lit-html';
import type { Square } from '../../base/geometry.ts';
import { locales } from '../../base/locales.ts';
import { Check } from './check.ts';
import { Draft } from './draft.ts';
import { play } from './player.ts';
import { faultOf } from './report.ts';
import type { Trace } from './trace.ts';
import { page } from './view.ts';
import { text } from './words.ts';

export { addLocale } from '../../index.ts';

const draft = new Draft(text('code-editor'), redraw, onCheck);
let check: Check | null = null;
let player = document.createElement('knight-moves');
let played: Trace | undefined;
let timer = 0;

function draw(): void {
  clearTimeout(timer);
  timer = 0;
  document.title = text('code-title');
  const watched = check?.watched;
  if (watched && typeof watched.trace === 'object' && watched.trace !== played) {
    played = watched.trace;
    play(player, watched.target, played);
  }
  const shown = played ? player : null;
  render(page({ draft, check, player: shown, onCheck, onPick }), document.body);
}

/** Judging waits for the page between targets, so the page draws less often meanwhile. */
function redraw(): void {
  timer ||= window.setTimeout(draw, check?.phase === 'judging' ? 100 : 0);
}

function reveal(id: string): void {
  draw();
  document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
}

async function onCheck(): Promise<void> {
  check?.end();
  const started = new Check(draft.language, draft.editor.code, redraw);
  check = started;
  played = undefined;
  player = document.createElement('knight-moves');
  draft.editor.blame(null);
  reveal('verdict');

  const detail = await started.run();
  if (!detail) return;
  if (started.code === draft.editor.code) {
    draft.editor.blame(faultOf(started.judgement, started.shown)?.line ?? null);
  }
  draw();
  dispatchEvent(new CustomEvent('knight-verdict', { detail }));
  // Any course page may frame this one. It hears the verdict, never the code.
  if (parent !== window) parent.postMessage({ type: 'knight-verdict', ...detail }, '*');
}

async function onPick(target: Square): Promise<void> {
  await check?.watch(target);
  await (played && player.ready);
  // Someone who is moving about the board by keyboard must not lose sight of it.
  if (!document.querySelector('.results :focus-visible')) reveal('watch');
}

locales.listeners.add(redraw);
draw();
