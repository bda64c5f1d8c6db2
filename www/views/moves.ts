// The moves that the current step tried, each with its verdict, to be walked through one by one.

import { html } from 'lit-html';
import { same } from '../engine.ts';
import type { Frame } from '../race.ts';
import type { Session } from '../session.ts';
import { iconButton, pointer, type View } from './parts.ts';

export function moves({ store, playback }: Session, { tried, shown }: Frame): View {
  const { tries } = store;
  const goTo = (tries?: number) => () => playback.jump(store.dial.step, tries);
  const next = tries === undefined ? 1 : tries < tried.length ? tries + 1 : undefined;
  const previous = tries === undefined ? tried.length : tries > 1 ? tries - 1 : undefined;
  const rows = tried.map(({ jump, square, name, line, verdict }, index) => {
    const point = pointer(store, square);
    return html`<li><button class="entry ${index < shown ? line : 'waiting'} ${same(square, store.pointed) ? 'lit' : ''}"
      aria-current=${tries === index + 1} @click=${goTo(tries === index + 1 ? undefined : index + 1)}
      @pointerenter=${point} @pointerleave=${point}><small>${jump.map((leg) => (leg < 0 ? `−${-leg}` : `+${leg}`)).join(' ')}</small> <span>${name}</span> <b>${index < shown ? verdict : '…'}</b></button></li>`;
  });
  const isEmpty = !tried.length;
  return html`<div class="panel moves" part="moves">
    <div class="heading"><b>Tried moves</b><span class="icons last">
      ${iconButton('back', 'Previous move', goTo(isEmpty ? undefined : previous), isEmpty)}
      ${iconButton('forward', 'Next move', goTo(isEmpty ? undefined : next), isEmpty)}
    </span></div>
    ${isEmpty ? html`<p class="note">This step tries no moves.</p>` : html`<ol>${rows}</ol>`}
  </div>`;
}
