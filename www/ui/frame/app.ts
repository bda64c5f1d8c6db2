// The whole element, from the state.

import { html, nothing } from 'lit-html';
import { COLOURS } from '../../draw/palette.ts';
import { isFigure, lanesOf, toolOf } from '../../model/state.ts';
import { atOf } from '../../model/timeline.ts';
import { swatchOf } from '../host/surroundings.ts';
import { cost } from '../panels/cost.ts';
import { editor } from '../panels/editor.ts';
import { nameOf } from '../parts.ts';
import type { Template, View } from '../view.ts';
import { brief } from './brief.ts';
import { captions } from './captions.ts';
import { header } from './header.ts';
import { notice } from './notice.ts';
import { stage } from './stage.ts';
import { transport } from './transport.ts';

/** Each has a transition, so it reports when the host page changes its colour. */
const swatches = COLOURS.map((name) => html`<i .style=${swatchOf(name)}></i>`);

/**
 * The part that is there even while the element sleeps. It can take the focus, so that Tab finds it.
 * A page's translator would replace the text nodes that each step writes to, and is kept out.
 */
export function shell(view?: View): Template {
  const { state, layout, words } = view ?? {};
  // A figure that Tab has just woken keeps the focus, or it would fall out of the page's order.
  const hasFocus = view?.host.matches(':focus-within');
  const isEmpty = !state?.race && !state?.notice;
  return html`<i class="probe"></i><div class="box"><div class="app ${state?.options.theme}" part="frame" translate="no"
    lang=${words?.locale ?? nothing} role="group" aria-label=${words?.say('app') ?? 'knight-moves'} aria-busy=${state?.phase === 'solving'}
    tabindex=${state && isFigure(state) ? (hasFocus ? -1 : nothing) : 0} ?data-paper=${!!view?.paper} ?data-empty=${isEmpty} data-tool=${state ? toolOf(state) : nothing}
    data-controls=${state?.options.controls ?? nothing} data-width=${layout?.width ?? nothing} data-height=${layout?.height ?? nothing}
    ?data-crowded=${layout?.isCrowded} data-aside=${layout?.aside ?? nothing} .style=${`--zoom:${layout?.zoom ?? 1};--scheme:${view?.hostScheme ?? 'light dark'}`}>${view ? app(view) : nothing}<div id="swatches">${swatches}</div></div></div>`;
}

function app(view: View): Template {
  const { state, words, layout } = view;
  const { race, exercise, progress } = state;
  const isOpen = (panel: 'editor' | 'cost'): boolean =>
    !!race && !exercise && state.options.panels.includes(panel);
  const bar = html`<progress aria-label=${words.say('working')} .value=${progress ?? 0}></progress>`;
  const isBriefFirst = state.options.controls === true && layout.width !== 'narrow';

  return html`${progress === undefined ? nothing : bar}${header(view)}${notice(view)}
    ${race && isBriefFirst ? brief(view) : nothing}
    ${isOpen('editor') ? editor(view) : nothing}${isOpen('cost') ? cost(view) : nothing}
    ${race ? html`${stage(view)}${captions(view)}${isBriefFirst ? nothing : brief(view)}${transport(view)}` : nothing}
    <p class="unseen" role="status" aria-live="polite">${announcement(view)}</p>`;
}

/** What a screen reader is told. It stays the same during play, so that it does not flood. */
function announcement(view: View): string {
  const { state, words } = view;
  if (state.progress !== undefined) return words.say('working');
  if (state.cursor) return words.say('status-cursor', { square: nameOf(view, state.cursor) });
  if (state.exercise) return '';
  if (state.clock.playing) return words.say('status-playing');
  const sentences = lanesOf(state).flatMap(({ name, run }) =>
    run ? words.say('status-step', { name, narration: run.frame(atOf(state, run)).narration }) : [],
  );
  return sentences.join(' ');
}
