// The moves that the current step tried, each with its verdict, to be walked through one by one.

import { html, nothing } from 'lit-html';
import { same } from '../../base/geometry.ts';
import type { Frame } from '../../engine/index.ts';
import { isFigure } from '../../model/state.ts';
import { sliderOf } from '../../model/timeline.ts';
import { following } from '../fitted.ts';
import { iconButton, pointer } from '../parts.ts';
import type { Template, View } from '../view.ts';

export function moves(view: View, { tried, shown }: Frame): Template {
  const { session, state, words } = view;
  const { tries } = state.clock;
  const [short, long] = state.options.leaper;
  const isEmpty = !tried.length;
  const goTo = (tries?: number) => (): void =>
    session.playback.jump(sliderOf(state).step, isEmpty ? undefined : tries);
  const next = tries === undefined ? 1 : tries < tried.length ? tries + 1 : undefined;
  const previous = tries === undefined ? tried.length : tries > 1 ? tries - 1 : undefined;

  const rows = tried.map(({ jump, square, name, line, verdict }, index) => {
    const [point, isCurrent] = [pointer(view, square), tries === index + 1];
    const className = `entry ${index < shown ? line : 'waiting'} ${same(square, state.pointed?.square) ? 'lit' : ''}`;
    const legs = jump.map((leg) => (leg < 0 ? `−${-leg}` : `+${leg}`)).join(' ');
    const content = html`<small>${legs}</small> <span>${name}</span> <b>${index < shown ? words.say(verdict) : '…'}</b>`;
    if (isFigure(state)) return html`<li><span class=${className}>${content}</span></li>`;
    return html`<li><button class=${className} aria-current=${isCurrent} @click=${goTo(isCurrent ? undefined : index + 1)}
      @pointerenter=${point} @pointerleave=${point}>${content}</button></li>`;
  });
  const steppers = html`<span class="last"></span>${iconButton('back', words.say('previous-move'), goTo(previous), isEmpty)}${iconButton('forward', words.say('next-move'), goTo(next), isEmpty)}`;
  return html`<div class="panel moves" part="moves" .style=${`--count:${short && short !== long ? 8 : 4}`}>
    <div class="heading"><b>${words.say('moves')}</b>${isFigure(state) ? nothing : steppers}</div>
    ${isEmpty ? html`<p class="note">${words.say('moves-none')}</p>` : html`<ol ${following('[aria-current=true]', [tried, tries])}>${rows}</ol>`}
  </div>`;
}
