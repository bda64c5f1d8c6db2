// The controls of the clock.

import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { count } from '../count.ts';
import type { Session } from '../session.ts';
import { iconButton, select, type View } from './parts.ts';

const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000];

export function transport(session: Session): View {
  const { store, playback } = session;
  const { options, dial, playing } = store;
  const [{ speed }, { step, end }] = [options, dial];
  const [atStart, atEnd] = [step === 0, step === end];
  const speeds = [...new Set(speed === 'auto' ? SPEEDS : [...SPEEDS, speed])].sort((a, b) => a - b);
  const choices = speeds.map((rate): [string, string] => [String(rate), `${count(rate)} / s`]);
  const onSlide = (event: Event): void =>
    playback.jump((event.target as HTMLInputElement).valueAsNumber);

  return html`<div class="transport row" part="controls">
    <div class="icons">
      ${iconButton('start', 'Go to start', () => playback.jump(0), atStart)}
      ${iconButton('levelBack', 'Previous level', () => playback.skip(false, false), atStart)}
      ${iconButton('back', 'Step back', () => playback.advance(-1), atStart)}
      ${iconButton(playing ? 'pause' : 'play', playing ? 'Pause' : 'Play', () => playback.toggle())}
      ${iconButton('forward', 'Step forward', () => playback.advance(1), atEnd)}
      ${iconButton('levelForward', 'Next level', () => playback.skip(true, false), atEnd)}
      ${iconButton('end', 'Go to end', () => playback.jump(end), atEnd)}
    </div>
    <div class="scrubber">
      <input type="range" aria-label="Step" min="0" max=${end} .value=${live(String(step))} @input=${onSlide}>
      <span class="position" .style=${`min-width:${2 * count(end).length + 2}ch`}>${count(step)} / ${count(end)}</span>
    </div>
    <div class="icons">
      ${iconButton('momentBack', 'Previous key moment', () => playback.skip(false, true), atStart)}
      ${iconButton('momentForward', 'Next key moment', () => playback.skip(true, true), atEnd)}
    </div>
    ${select('Speed', String(speed), [['auto', 'Auto'], ...choices], (speed) => session.change({ speed }))}
  </div>`;
}
