// Your code: judges a learner's own solution, and plays it on the board.

import { render } from 'lit-html';
import { locales } from '../base/locales.ts';
import { browserStorage } from '../base/storage.ts';
import { languageSwitch } from '../page/language.ts';
import { type Case, isOutput, type Replay } from './engine.ts';
import type { Summary } from './judge/judgement.ts';
import { settingsOf } from './settings.ts';
import { page } from './view/page.ts';
import { play } from './view/player.ts';
import { text } from './view/words.ts';
import { Workbench } from './workbench.ts';

export { addLocale } from '../index.ts';

const settings = settingsOf(location.search, parent !== window);
const workbench = new Workbench(settings, { onChange: redraw, onStart, onVerdict });
let player = newPlayer();
let played: Replay | undefined;
let timer = 0;

function newPlayer() {
  return Object.assign(document.createElement('knight-moves'), {
    theme: settings.theme,
    panels: ['legend'],
    controls: 'steps',
  });
}

function speak(tag: string): void {
  const parameters = new URLSearchParams(location.search);
  parameters.set('lang', tag);
  location.search = `${parameters}`;
}

function draw(): void {
  clearTimeout(timer);
  timer = 0;
  document.title = text('code-title');
  const { watched, convention } = workbench.check ?? {};
  if (convention && typeof watched?.trace === 'object' && watched.trace !== played) {
    played = watched.trace;
    play(player, played, convention);
  }
  render(
    page({ workbench, player: played ? player : null, onPick }),
    document.getElementById('page') as HTMLElement,
  );
  render(languageSwitch(speak), document.getElementById('site') as HTMLElement);
}

/** Judging waits for the page between cases, so the page draws less often meanwhile. */
function redraw(): void {
  timer ||= window.setTimeout(draw, workbench.check?.phase === 'judging' ? 100 : 0);
}

/** Where the results are under the editor, this brings them into the window. */
function reveal(id: string): void {
  draw();
  document.getElementById(id)?.scrollIntoView({ block: 'nearest' });
}

function onStart(): void {
  if (!workbench.check?.watched) [played, player] = [undefined, newPlayer()];
  reveal('reading');
}

function onVerdict(detail: Summary): void {
  draw();
  dispatchEvent(new CustomEvent('knight-verdict', { detail }));
  // Any course page may frame this one. It hears the verdict, never the code.
  if (parent !== window) parent.postMessage({ type: 'knight-verdict', ...detail }, '*');
}

async function onPick(asked: Case): Promise<void> {
  await workbench.check?.watch(asked);
  // Someone who is moving about the board by keyboard must not lose sight of it.
  if (!document.querySelector('.results :focus-visible')) reveal('watch');
}

/** A driver's output is judged wherever it is pasted, so it never takes the place of the code. */
function onPaste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text') ?? '';
  if (!isOutput(pasted)) return;
  event.preventDefault();
  event.stopPropagation();
  workbench.read(pasted);
}

Object.assign(document.documentElement.dataset, { theme: settings.theme });
document.documentElement.classList.toggle('embed', settings.embed);
addEventListener('paste', onPaste, { capture: true });
browserStorage.watch(
  () => workbench.change((draft) => draft.refresh()),
  new AbortController().signal,
);
locales.listeners.add(redraw);
draw();
