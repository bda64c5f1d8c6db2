// The menu of what is needed less often: longer strides, the camera, and ways to look closer.

import { html, nothing } from 'lit-html';
import { sliderOf } from '../../model/timeline.ts';
import { button, checkbox, type Icon, iconButton, select, slot } from '../parts.ts';
import type { Template, View } from '../view.ts';
import { menu } from './menu.ts';

const SPEEDS = [1, 10, 100];

export function speed({ session, state, words }: View): Template {
  const { speed } = state.options;
  const rates = [...new Set(speed === 'auto' ? SPEEDS : [...SPEEDS, speed])].sort((a, b) => a - b);
  const choices = rates.map((rate): [string, string] => [
    String(rate),
    words.say('speed-rate', { rate }),
  ]);
  choices.unshift(['auto', words.say('speed-auto')]);
  return select(words.say('speed'), String(speed), choices, (speed) =>
    session.requests.change({ speed }),
  );
}

function toggleFullScreen(host: HTMLElement): void {
  const isFull = host.matches(':fullscreen');
  // Refusal needs no message: the view simply stays as it is.
  (isFull ? host.ownerDocument.exitFullscreen() : host.requestFullscreen()).catch(() => {});
}

export function more(view: View): Template {
  return menu(view, 'more', () => entries(view), 'more');
}

function entries(view: View): Template {
  const { host, session, state, words, layout, children } = view;
  const { playback, viewing } = session;
  const { start, step, end } = sliderOf(state);
  type Half = [icon: Icon, key: string, act: () => void, isSpent?: boolean];
  const pair = (key: string, ...halves: Half[]): Template =>
    html`<div class="pairing"><span>${words.say(key)}</span>${halves.map(([name, label, act, isSpent]) => iconButton(name, words.say(label), act, isSpent))}</div>`;
  const stride = (kind: 'level' | 'moment'): Template =>
    pair(
      `stride-${kind}`,
      ['back', `previous-${kind}`, () => playback.advance(false, kind), step === start],
      ['forward', `next-${kind}`, () => playback.advance(true, kind), step === end],
    );
  const entry = (key: string, act: () => void): Template =>
    button(
      words.say(key),
      () => {
        viewing.openMenu();
        act();
      },
      'plain',
    );

  const clock = html`${pair(
    'stride-whole',
    ['start', 'go-start', () => playback.toStart(), step === start],
    ['end', 'go-end', () => playback.toEnd(), step === end],
  )}${stride('level')}${stride('moment')}${layout.width === 'narrow' ? speed(view) : nothing}<hr>`;
  const inspect = checkbox(words.say('click-inspects'), state.tool === 'inspect', (isOn) =>
    viewing.useTool(isOn ? 'inspect' : 'target'),
  );
  const tools = html`<hr>${state.options.locked ? nothing : inspect}${checkbox(words.say('switch-distances'), state.options.distances, (distances) => session.requests.change({ distances }))}<button class="plain" data-focus="cost" @click=${() => viewing.togglePanel('cost')}>${words.say('compare')}</button>`;

  return html`${state.exercise ? nothing : clock}
    ${pair('zoom', ['zoomOut', 'zoom-out', () => viewing.zoomOut()], ['zoomIn', 'zoom-in', () => viewing.zoomIn()])}
    ${entry('zoom-fit', () => viewing.fit())}
    ${host.ownerDocument.fullscreenEnabled ? entry('full-screen', () => toggleFullScreen(host)) : nothing}
    ${state.exercise ? nothing : tools}${slot(children.more)}`;
}
