// Your code: judges a learner's own solution, and plays it on the board.

import { render } from 'lit-html';
import { locales } from '../base/locales.ts';
import { browserStorage } from '../base/storage.ts';
import { Desk } from './desk.ts';
import { isOutput } from './driver/output.ts';
import type { Summary } from './judge/judge.ts';
import { settingsOf } from './settings.ts';
import type { Case } from './tasks/cases.ts';
import type { Trace } from './trace/trace.ts';
import { page } from './view/page.ts';
import { play } from './view/player.ts';
import { text } from './view/words.ts';

export { addLocale } from '../index.ts';

const settings = settingsOf(location.search, parent !== window);
const desk = new Desk(settings, { onChange: redraw, onStart, onVerdict });
let player = newPlayer();
let played: Trace | undefined;
let timer = 0;

function newPlayer() {
  return Object.assign(document.createElement('knight-moves'), {
    theme: settings.theme,
    panels: ['legend'],
    controls: 'steps',
  });
}

function draw(): void {
  clearTimeout(timer);
  timer = 0;
  document.title = text('code-title');
  const { watched, form } = desk.check ?? {};
  if (form && typeof watched?.trace === 'object' && watched.trace !== played) {
    played = watched.trace;
    play(player, watched, played, form.way);
  }
  render(page({ desk, player: played ? player : null, onPick }), document.body);
}

/** Judging waits for the page between cases, so the page draws less often meanwhile. */
function redraw(): void {
  timer ||= window.setTimeout(draw, desk.check?.phase === 'judging' ? 100 : 0);
}

/** Where the results are under the editor, this brings them into the window. */
function reveal(id: string): void {
  draw();
  document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
}

function onStart(): void {
  if (!desk.check?.watched) [played, player] = [undefined, newPlayer()];
  reveal('reading');
}

function onVerdict(detail: Summary): void {
  draw();
  dispatchEvent(new CustomEvent('knight-verdict', { detail }));
  // Any course page may frame this one. It hears the verdict, never the code.
  if (parent !== window) parent.postMessage({ type: 'knight-verdict', ...detail }, '*');
}

async function onPick(asked: Case): Promise<void> {
  await desk.check?.watch(asked);
  // Someone who is moving about the board by keyboard must not lose sight of it.
  if (!document.querySelector('.results :focus-visible')) reveal('watch');
}

/** A driver's output is judged wherever it is pasted, so it never takes the place of her code. */
function onPaste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text') ?? '';
  if (!isOutput(pasted)) return;
  event.preventDefault();
  event.stopPropagation();
  desk.read(pasted);
}

Object.assign(document.documentElement.dataset, { theme: settings.theme });
document.documentElement.classList.toggle('embed', settings.embed);
addEventListener('paste', onPaste, { capture: true });
browserStorage.watch(() => desk.change((draft) => draft.refresh()), new AbortController().signal);
locales.listeners.add(redraw);
draw();
